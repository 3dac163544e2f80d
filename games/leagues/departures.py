"""What becomes of an account's leagues when it is deleted."""

from django.db.models import F, Q

from games.leagues import access, leagues, names
from games.leagues.models import Adjustment, League, Member, Round, Sitting, Table
from games.models import Player
from games.moderation.names import overwrite
from spyn_api.db.transaction import write_transaction


def erase_from_leagues(account_id: int) -> None:
    """Its own name goes, and its results stay. The names that it typed for others are theirs."""
    for league_id in League.objects.filter(organiser=account_id).values_list("pk", flat=True):
        with write_transaction():
            league = access.try_lock(league_id)
            if league and league.organiser_id == account_id:
                leagues.hand_over(league, _heir(league))
    own = Q(account=account_id) | Q(named_by=account_id, own_name=True)
    for member in Member.objects.filter(own):
        names.erase(member, lock=False)
        # Only now, so that a deletion that was interrupted finds the member again.
        with write_transaction():
            access.try_lock(member.league_id)
            row = Member.objects.filter(pk=member.pk)
            released = {"account": None, "claimed_at": None, "deputy": False, "name_locked": False}
            row.filter(account=account_id).update(active=False, **released)
            row.filter(named_by=account_id).update(own_name=False)
    _restore_seats_names(account_id)
    Member.objects.filter(named_by=account_id).update(named_by=None)
    League.objects.filter(named_by=account_id).update(named_by=None)
    for model in Round, Table, Adjustment:
        model.objects.filter(written_by=account_id).update(written_by=None)
    League.objects.filter(creator=account_id).update(creator=None)


def _heir(league: League) -> int | None:
    """The league's app, or else a deputy, or else the active member who claimed a name first."""
    members = league.members.exclude(account=None).order_by("-deputy", "-active", "claimed_at")
    candidates = [league.app_id, *members.values_list("account", flat=True)]
    able = access.lock_able(candidates)
    return next((pk for pk in candidates if pk in able), None)


def _restore_seats_names(account_id: int) -> None:
    """A seat at which the account typed another name gets its member's again."""
    at_seat = "table__game__series__players__"
    typed = Sitting.objects.filter(
        table__round__isnull=False,
        **{f"{at_seat}number": F("player"), f"{at_seat}named_by": account_id},
    )
    for player, name, right in typed.values_list(f"{at_seat}pk", f"{at_seat}name", "member__name"):
        if name != right:
            overwrite(Player.objects.filter(pk=player), right, lock=Q(name_locked=True))
