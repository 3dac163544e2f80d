"""The shapes of answers, for the schema. `games.shapes` builds the answers themselves.

A set that will grow is a documented string, so that an SDK generated today reads new members.
"""

from typing import Any

from rest_framework import serializers as s


class Shape(s.Serializer[Any]):
    pass


def _integers(help_text: str, **kwargs: Any) -> s.ListField:
    return s.ListField(child=s.IntegerField(), help_text=help_text, **kwargs)


def _nullable_integer(help_text: str, **kwargs: Any) -> s.IntegerField:
    return s.IntegerField(allow_null=True, help_text=help_text, **kwargs)


class Rules(Shape):
    """The targeting and the house rules."""

    targeting = s.CharField(
        help_text="Whom an attack hits: the `next` living seat, or one you `choose`."
    )
    hit_faces = s.BooleanField(
        help_text="An attack by N earns a bonus throw, in which each N adds N."
    )
    bonus_chaining = s.BooleanField(help_text="The bonus goes on while it hits.")
    overflow_carry = s.BooleanField(
        help_text="Damage beyond the target's life goes on to the next seat."
    )


class Player(Shape):
    """A person or a bot, in a seat."""

    id = s.IntegerField(help_text="Never reused, and kept through rematches.")
    seat = s.IntegerField(help_text="The place in the order of play, from 0.")
    name = s.CharField(help_text="The current name. Show it as text, never as markup.")
    life = _nullable_integer("Null while the game waits.")
    starting_life = _nullable_integer("Null while the game waits.")
    alive = s.BooleanField(help_text="False once the player is out.")
    wins = s.IntegerField(help_text="Rounds won in this series, this game included.")
    bot = s.CharField(
        allow_null=True, help_text="`easy`, `normal` or `perfect`; null for a person."
    )
    holder = _nullable_integer("The same for seats that one account holds; null for a bot.")
    mine = s.BooleanField(help_text="Whether the caller holds this seat.")


class IfStand(Shape):
    """What standing on the current total would do."""

    effect = s.CharField(help_text="`attack`, `neutral` or `self_damage`.")
    amount = s.IntegerField(help_text="The total's distance from 30.")


class CurrentTurn(Shape):
    """The turn being played."""

    number = s.IntegerField(help_text="Counts from 1.")
    seat = s.IntegerField(help_text="Whose turn it is.")
    phase = s.CharField(help_text="`roll`, `decide` or `bonus`.")
    faces = _integers("The six dice, or the bonus dice; empty before their first throw.")
    kept = _integers("The positions that the next throw leaves alone.")
    total = _nullable_integer("Null in phase `roll`; in `bonus`, the total stood on.")
    hit_face = _nullable_integer("In `bonus`, the face that hits.")
    hits = s.IntegerField(help_text="The hits of this turn's bonus throws so far.")
    target = _nullable_integer("In `bonus`, the seat that will be hit.")
    targets = _integers("The seats that an attack must choose among; empty if there is no choice.")
    actions = s.ListField(
        child=s.CharField(), help_text="The legal moves: `roll`, `reroll`, `stand`, `score`."
    )
    if_stand = IfStand(allow_null=True, help_text="What standing would do; null outside `decide`.")
    deadline = s.DateTimeField(allow_null=True, help_text="When the server plays the turn out.")


class Fairness(Shape):
    """What it takes to check every die, once the game is over."""

    commitment = s.CharField(help_text="The SHA-256 of the server's seed, in hex.")
    client_seed = s.CharField(allow_blank=True, help_text="The players' seeds, joined with `:`.")
    server_seed = s.CharField(allow_null=True, help_text="Hex; null until the game is over.")


class Game(Shape):
    """A game. `code`, `host`, `actions` and each player's `mine` depend on the caller."""

    id = s.UUIDField(help_text="Anyone who knows it may read and watch the game.")
    code = s.CharField(allow_null=True, help_text="To join with; null for all but host and seated.")
    status = s.CharField(help_text="`waiting`, `playing`, `finished` or `cancelled`.")
    version = s.IntegerField(help_text="The `seq` of the last event.")
    dice = s.CharField(help_text="`server` or `table`.")
    created_at = s.DateTimeField(help_text="When the game was created.")
    host = s.BooleanField(help_text="Whether the caller is the host.")
    actions = s.ListField(
        child=s.CharField(),
        help_text="What else the caller may do now: `join`, `seed`, `start`, `resign`, `undo`, "
        "`rematch`, `cancel`. Each is the last segment of its path.",
    )
    rematch = s.UUIDField(allow_null=True, help_text="The next game, unless it was cancelled.")
    imported = s.BooleanField(help_text="Whether the game came from `importGame`.")
    listed = s.BooleanField(help_text="Whether the lobby shows it, and anyone may join.")
    max_players = s.IntegerField(
        allow_null=True, help_text="The most seats that it takes; null for the server's limit."
    )
    turn_seconds = s.IntegerField(
        allow_null=True, help_text="The time for a turn; null for no clock."
    )
    bot_delay_ms = s.IntegerField(help_text="The pause before each move of a bot.")
    advice = s.BooleanField(help_text="Whether advice is given during play.")
    rules = Rules(help_text="The rules in force.")
    player_count = s.IntegerField(help_text="How many are seated.")
    players = Player(many=True, help_text="By seat. In a list of games, the first eight.")
    turn = CurrentTurn(allow_null=True, help_text="Null unless playing.")
    winner = _nullable_integer("The winner's seat; null unless finished.")
    fairness = Fairness(allow_null=True, help_text="Null in a table game.")


class Throw(Shape):
    """The dice after one throw."""

    faces = _integers("All six.")
    kept = _integers("The positions that weren't thrown.")


class Damage(Shape):
    """One seat's loss of life."""

    seat = s.IntegerField(help_text="Who lost it.")
    amount = s.IntegerField(help_text="The life really lost.")
    life = s.IntegerField(help_text="What is left.")


class _TurnHistory(Shape):
    number = s.IntegerField(help_text="Counts from 1.")
    seat = s.IntegerField(help_text="Whose turn it was.")
    throws = Throw(many=True, help_text="Empty if only the total was entered.")
    bonus_throws = Throw(many=True, help_text="Empty unless the turn earned a bonus.")
    target = s.IntegerField(
        allow_null=True, help_text="The seat attacked; null if there was no attack."
    )
    hits = s.IntegerField(help_text="The hits of all bonus throws.")
    damage = Damage(many=True, help_text="The life lost, in order.")
    resigned = _integers("The seats that resigned during this turn.")
    timed_out = s.BooleanField(help_text="Whether the turn's clock ran out.")


class Turn(_TurnHistory):
    """A turn that has ended."""

    total = _nullable_integer("Null in a turn that was cut short.")


class RestoredTurn(_TurnHistory):
    """The turn that an undo has gone back to."""

    phase = s.CharField(help_text="`roll`, `decide` or `bonus`.")
    stood_on = s.IntegerField(allow_null=True, help_text="In `bonus`, the total stood on.")
    hit_face = s.IntegerField(allow_null=True, help_text="In `bonus`, the face that hits.")
    deadline = s.DateTimeField(allow_null=True, help_text="Null: a table game has no clock.")


class Life(Shape):
    """A life that an undo gave back."""

    seat = s.IntegerField(help_text="Whose life it is.")
    life = s.IntegerField(help_text="The life that the seat has again.")


class Event(Shape):
    """One entry of a game's log. Each optional field names the types that have it."""

    seq = s.IntegerField(help_text="Runs 1, 2, 3 without gaps.")
    move = s.IntegerField(help_text="The `seq` of the first event of the same request.")
    type = s.CharField(
        help_text="`created`, `configured`, `joined`, `left`, `renamed`, `reordered`, `seeded`, "
        "`started`, `turn_started`, `rolled`, `bonus_rolled`, `stood`, `damaged`, `resigned`, "
        "`eliminated`, `timed_out`, `finished`, `cancelled`, `undone` or `rematched`. "
        "More will be added: skip those that you don't know."
    )
    at = s.DateTimeField(help_text="When it happened.")
    seat = _nullable_integer("Null where no one player is meant.")
    player = _nullable_integer("A player's `id`; null where no one player is meant.")

    dice = s.CharField(required=False, help_text="`created`.")
    rules_version = s.IntegerField(required=False, help_text="`created`.")
    commitment = s.CharField(required=False, allow_null=True, help_text="`created`.")
    rules = Rules(required=False, help_text="`created`, `configured`.")
    listed = s.BooleanField(required=False, help_text="`created`, `configured`.")
    max_players = _nullable_integer("`created`, `configured`.", required=False)
    turn_seconds = _nullable_integer("`created`, `configured`.", required=False)
    bot_delay_ms = s.IntegerField(required=False, help_text="`created`, `configured`.")
    advice = s.BooleanField(required=False, help_text="`created`, `configured`.")
    name = s.CharField(required=False, help_text="`joined`, `left`, `renamed`: the current name.")
    bot = s.CharField(required=False, allow_null=True, help_text="`joined`.")
    players = _integers("`reordered`, `started`: ids by seat.", required=False)
    client_seed = s.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        help_text="`seeded`: this one alone. `started`: all of them; null in a table game.",
    )
    lives = _integers("`started`: by seat.", required=False)
    first_seat = s.IntegerField(required=False, help_text="`started`.")
    life_faces = s.ListField(
        child=s.ListField(child=s.IntegerField()),
        required=False,
        help_text="`started`, with server dice: six faces a seat.",
    )
    number = s.IntegerField(required=False, help_text="`turn_started`.")
    deadline = s.DateTimeField(required=False, allow_null=True, help_text="`turn_started`.")
    faces = _integers("`rolled`, `bonus_rolled`: all six.", required=False)
    kept = _integers("`rolled`, `bonus_rolled`: the positions not thrown.", required=False)
    hits = s.IntegerField(
        required=False, help_text="`bonus_rolled`: so far. `stood`, from `score`."
    )
    total = s.IntegerField(required=False, help_text="`stood`.")
    target = _nullable_integer("`stood`.", required=False)
    hit_face = _nullable_integer("`stood`.", required=False)
    amount = s.IntegerField(required=False, help_text="`damaged`: the life really lost.")
    life = s.IntegerField(required=False, help_text="`damaged`: what is left.")
    by = s.IntegerField(required=False, help_text="`damaged`: the attacker, or the seat itself.")
    reason = s.CharField(
        required=False,
        help_text="`resigned`: `player`, `clock` or `moderator`. "
        "`cancelled`: `host`, `moderator`, `expired` or `log_full`.",
    )
    new_target = s.IntegerField(
        required=False, help_text="`resigned`, by the target of a pending bonus: who replaces them."
    )
    winner = s.IntegerField(required=False, help_text="`finished`: a seat.")
    server_seed = s.CharField(required=False, allow_null=True, help_text="`finished`, `cancelled`.")
    undoes = _integers("`undone`: the `seq`s withdrawn.", required=False)
    restored_lives = Life(many=True, required=False, help_text="`undone`: the lives given back.")
    restored_turn = RestoredTurn(
        required=False, allow_null=True, help_text="`undone`: null if the game waits again."
    )
    game = s.UUIDField(required=False, help_text="`rematched`: the new game.")


class Result(Shape):
    """The answer to a change."""

    game = Game(help_text="The game after the request.")
    events = Event(many=True, help_text="The events that the request added.")


class Page(Shape):
    next = s.URLField(allow_null=True, help_text="The next page; null on the last.")


class GamePage(Page):
    """A page of games."""

    results = Game(many=True, help_text="Newest first.")


class EventPage(Page):
    """A page of a game's log."""

    results = Event(many=True, help_text="Oldest first.")
    game = Game(required=False, help_text="With `game=true`: the game as a stranger sees it.")


class TurnPage(Page):
    """A page of ended turns."""

    results = Turn(many=True, help_text="Oldest first.")
