"""What becomes of an account's leagues when it is deleted."""

from django.db.models import Q

from games.leagues import access, names, tables
from games.leagues.models import League, Member
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction


def erase_from_leagues(account_id: int) -> None:
    """Its own name goes, and its results stay. The names that it typed for others are theirs."""
    for league_id in League.objects.filter(organiser=account_id).values_list("pk", flat=True):
        with write_transaction():
            league = access.try_lock(league_id)
            if league and league.organiser_id == account_id:
                league.organiser_id = _heir(league)
                league.save(update_fields=["organiser"])
                tables.hand_over(league, account_id)
    own = Q(account=account_id) | Q(named_by=account_id, own_name=True)
    for member in Member.objects.filter(own):
        names.erase(member, lock=member.account_id == account_id)
        # Only now, so that a deletion that was interrupted finds the member again.
        with write_transaction():
            access.try_lock(member.league_id)
            row = Member.objects.filter(pk=member.pk)
            row.filter(account=account_id).update(account=None, claimed_at=None, active=False)
            row.update(own_name=False)
    Member.objects.filter(named_by=account_id).update(named_by=None)
    League.objects.filter(named_by=account_id).update(named_by=None)
    League.objects.filter(creator=account_id).update(creator=None)


def _heir(league: League) -> int | None:
    """The league's app, or else the active member who claimed their name first."""
    members = league.members.filter(account__isnull=False).order_by("-active", "claimed_at")
    candidates = [league.app_id, *members.values_list("account", flat=True)]
    accounts = Account.objects.in_bulk([candidate for candidate in candidates if candidate])
    return next((pk for pk in candidates if pk and accounts[pk].is_active), None)
