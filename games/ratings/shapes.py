"""Profiles and the leaderboard, as served."""

from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from games.ratings.rating import PROVISIONAL_GAMES, Estimate
from spyn_api.http.shapes import NextPage, Timestamp


@dataclass(frozen=True, slots=True)
class Rating:
    """Strength by the results of rated games."""

    value: Annotated[int, "It starts at 1500. A player 100 points ahead wins about 63% of duels."]
    deviation: Annotated[int, "How unsure the value is, as one standard deviation."]
    games: Annotated[int, "The rated games played."]
    provisional: Annotated[bool, "True until ten rated games are played."]


def show_rating(estimate: Estimate) -> Rating:
    games = estimate.games
    return Rating(estimate.value, round(estimate.deviation), games, games < PROVISIONAL_GAMES)


@dataclass(frozen=True, slots=True)
class Skill:
    """Strength with the dice left out, over the last 50 duels played without advice."""

    duels: Annotated[int, "How many duels it covers."]
    giveaway: Annotated[
        float,
        "The chance of winning that own choices lost, summed over a duel, on average. "
        "0 is perfect. Dice can give back what was lost, so it can pass 1.",
    ]
    margin: Annotated[float | None, "Half of the mean's 95% interval; null for one duel."]


@dataclass(frozen=True, slots=True)
class Profile:
    """An account's record."""

    id: Annotated[int, "The account's id."]
    name: Annotated[str, "The account's name."]
    created_at: Annotated[Timestamp, "When the account was made."]
    games: Annotated[int, "Finished games with server dice in which it held one seat."]
    wins: Annotated[int, "How many of those it won."]
    rating: Annotated[Rating | None, "Null before the first rated game."]
    skill: Annotated[Skill | None, "Null before the first duel without advice."]


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """A game in an account's record."""

    game: Annotated[
        UUID | None,
        "The game's id, for the account itself and its app, since an id opens the whole game. "
        "Null for others, and once the game is purged.",
    ]
    ended_at: Annotated[Timestamp, "When the game finished."]
    player_count: Annotated[int, "How many played."]
    rivals: Annotated[
        list[str], "The others' names. Empty if `game` is null, or more than eight played."
    ]
    place: Annotated[int, "1 for the winner."]
    rated: Annotated[bool, "Whether the game was rated."]
    rating: Annotated[int | None, "The rating after a rated game; otherwise null."]
    rating_change: Annotated[int | None, "What a rated game added to the rating; otherwise null."]
    giveaway: Annotated[float | None, "What was given away, if the game counts for skill."]


@dataclass(frozen=True, slots=True)
class HistoryPage:
    """A page of an account's games."""

    results: Annotated[list[HistoryEntry], "The latest to end first."]
    next: NextPage


@dataclass(frozen=True, slots=True)
class LeaderboardEntry:
    """A line of the leaderboard."""

    rank: Annotated[int, "From 1, by the rating before it is rounded."]
    account: Annotated[int, "The account's id."]
    name: Annotated[str, "The account's name."]
    rating: Annotated[Rating, "Its rating."]
    ref: Annotated[str | None, "With `app=true`, the app's own id for this user."]


@dataclass(frozen=True, slots=True)
class LeaderboardPage:
    """A page of the leaderboard."""

    results: Annotated[list[LeaderboardEntry], "The best first."]
    next: NextPage
