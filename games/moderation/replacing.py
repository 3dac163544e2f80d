"""Replacing a name or a title: its author can't use it again, and it goes wherever they did.

The bar commits with the audit entry. The games follow, one transaction for each, and any server
finishes them after a crash.
"""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from games.models import Block, Game, Player
from games.moderation import names, subjects
from games.moderation.context import ModerationContext
from games.moderation.models import Action, Report
from games.moderation.subjects import Named
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, BarredName
from spyn_api.db.folding import bar_key, bar_keys, fold, named
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task


@dataclass(frozen=True)
class Offence:
    """A name as it is now, or as it was reported: it may have been changed since."""

    name: Named
    current: Named | None  # what stands in its place now

    @classmethod
    def of(cls, current: Named | None, report: Report | None) -> "Offence":
        now = cls(current or Named("", None), current)
        if report is None or not report.name:
            return now
        reported = cls(Named(report.name, report.account_id), current)
        # A report falls on the holder if the name has no author, but a bar must not.
        return now if reported.stands else reported

    @property
    def stands(self) -> bool:
        return self.current is not None and fold(self.current.text) == fold(self.name.text)

    def is_dealt_with(self) -> bool:
        name = self.name
        if not name.text or self.stands:
            return not name.text
        barred = BarredName.objects.filter(folded_name__in=bar_keys(name.text))
        can_return = _authors(name).exclude(pk__in=barred.values("account")).exists()
        return not (can_return or names.players_called(name).exists() or names.games_titled(name))


def in_name(player: Player, report: Report | None) -> Offence:
    about_it = report if report and report.player_id == player.pk else None
    return Offence.of(names.name_of(player), about_it)


def in_title(game: Game, report: Report | None) -> Offence:
    about_it = report if report and (report.game_id, report.player_id) == (game.pk, None) else None
    return Offence.of(names.title_of(game), about_it)


def in_subject(kind: str, key: str, report: Report | None) -> Offence:
    about_it = report and (report.subject_kind, report.subject_key) == (kind, key)
    return Offence.of(subjects.describe(kind, key), report if about_it else None)


def replace_name(
    moderation: ModerationContext, offence: Offence, game: Game, player: Player, new_name: str
) -> None:
    name, plain = offence.name, names.plain_name(player.number)
    if offence.stands and (new_name or plain) == player.name:
        return
    is_authors = name.author_id is not None and player.account_id == name.author_id
    with write_transaction():
        given = subjects.replace_at_seat(player, new_name) if offence.stands else ""
        _bar(name, new_name if new_name and is_authors else plain)
        entry = _record(
            moderation, Action.Kind.REPLACE_NAME, name, given or new_name or plain, game=game
        )
    this = Player.objects.filter(pk=player.pk, folded_name=fold(name.text))
    _rename(moderation.actor, name, this, new_name)
    if is_authors:  # the moderator's choice suits their other seats, but not other people's
        own = names.players_called(name).filter(account=name.author_id)
        _rename(moderation.actor, name, own, new_name)
    remove_elsewhere.finish(entry.pk)


def replace_title(
    moderation: ModerationContext, offence: Offence, game: Game, new_title: str
) -> None:
    title = offence.name
    if new_title == title.text:
        return
    with write_transaction():
        _bar(title, names.plain_name(1))
        entry = _record(moderation, Action.Kind.REPLACE_TITLE, title, new_title, game=game)
    names.overwrite_title(title, new_title or None, moderation.actor, game.series_id)
    remove_elsewhere.finish(entry.pk)


def replace_subject(moderation: ModerationContext, offence: Offence, kind: str, key: str) -> None:
    name = offence.name
    with write_transaction():
        new_name = subjects.registered[kind].replace(key) if offence.stands else ""
        if new_name == name.text:
            return
        _bar(name, names.plain_name(1))
        about = {"subject_kind": kind, "subject_key": key}
        entry = _record(moderation, Action.Kind.REPLACE_NAME, name, new_name, **about)
    remove_elsewhere.finish(entry.pk)


def _authors(name: Named) -> QuerySet[Account]:
    return Account.objects.filter(pk=name.author_id or 0, deleted_at=None)


def _bar(name: Named, account_name: str) -> None:
    for author in _authors(name).select_for_update(no_key=True):
        BarredName.objects.get_or_create(account=author, folded_name=bar_key(name.text))
        for block in Block.objects.filter(blocked=author, player=None):  # of purged players
            if fold(block.name) == fold(name.text):
                Block.objects.filter(pk=block.pk).update(name=account_name)
        # A new seat takes the account's name by default, so that one must go too, and be allowed.
        if author.folded_name == fold(name.text):
            _authors(name).update(**named(account_name))
            BarredName.objects.filter(
                account=author, folded_name__in=bar_keys(account_name)
            ).delete()


def _record(
    moderation: ModerationContext, kind: Action.Kind, name: Named, new: str, **about: object
) -> Action:
    about |= {"account_id": name.author_id, "name": name.text, "new_name": new}
    entry = moderation.record(kind, **about)
    remove_elsewhere.begin(entry.pk)
    return entry


def _rename(actor: Actor, name: Named, players: QuerySet[Player], new_name: str = "") -> None:
    """The author's own seats and bots are locked. Any other holder may choose another name."""
    lock = Q(account=name.author_id or 0) | Q(holder=None)
    names.overwrite(players, new_name, actor=actor, lock=lock)


@task("moderation.remove_elsewhere")
def remove_elsewhere(entry_id: int) -> None:
    """Each step finds what is left to do, so an interrupted run can start again."""
    entry = Action.objects.get(pk=entry_id)
    name = Named(entry.name, entry.account_id)
    actor = Actor(entry.moderator_id or 0, moderating=True)
    _rename(actor, name, names.players_called(name))
    names.overwrite_title(name, None, actor)
    with write_transaction():
        names.formerly_called(name).delete()
    if name.author_id:
        subjects.replace_everywhere(name.author_id, name.text)
