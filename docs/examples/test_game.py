"""A test suite such as yours. Start `make sandbox`, then run `pytest test_game.py`."""

import os

import httpx
import pytest
from spyn_sdk import AuthenticatedClient, Client
from spyn_sdk import models as m
from spyn_sdk.api.accounts import create_account
from spyn_sdk.api.games import create_game, get_game
from spyn_sdk.api.leagues import create_league, create_round, get_league, get_standings, join_league
from spyn_sdk.api.lobby import join_game, ready, start
from spyn_sdk.api.play import roll, stand
from spyn_sdk.api.watching import list_events
from spyn_sdk.events import narrow

URL = os.environ.get("SPYN_URL", "http://127.0.0.1:8000")


def sandbox(action, **body):
    httpx.post(f"{URL}/api/v1/sandbox/{action}", json=body, timeout=60).raise_for_status()


def guest(name):
    account = create_account.sync(client=Client(URL), body=m.CreateAccountRequest(name))
    return AuthenticatedClient(URL, account.token)


@pytest.fixture
def players():
    sandbox("reset")
    return guest("Ana"), guest("Leo")


def duel(ana, leo, faces, **options):
    game = create_game.sync(client=ana, body=m.CreateGameRequest(**options)).game
    join_game.sync(client=leo, body=m.JoinRequest(code=game.code))
    sandbox("dice", game=str(game.id), faces=faces)
    return start.sync(game.id, client=ana).game


def test_six_sixes_beat_six_life(players):
    ana, leo = players
    game = duel(ana, leo, faces=[6] * 6 + [1] * 6 + [6] * 6)  # Ana's life, Leo's, Ana's throw
    roll.sync(game.id, client=ana)
    assert stand.sync(game.id, client=ana).game.winner == 0


def test_the_server_plays_a_missed_turn(players):
    ana, leo = players
    game = duel(ana, leo, faces=[6] * 12, turn_seconds=3600)
    sandbox("clock", seconds=3600)
    events = map(narrow, list_events.sync(game.id, client=leo).results)
    assert [event.seat for event in events if isinstance(event, m.TimedOutEvent)] == [0]
    assert get_game.sync(game.id, client=leo).turn.seat == 1


def test_whoever_turns_up_at_a_leagues_table_wins(players):
    ana, leo = players
    league = create_league.sync(client=ana, body=m.CreateLeagueRequest("Fridays", dice="server"))
    for player in players:
        join_league.sync(client=player, body=m.JoinLeagueRequest(league.code))
    create_round.sync(league.id, client=ana, body=m.CreateRoundRequest())
    ready.sync(get_league.sync(league.id, client=leo).table.game, client=leo)
    sandbox("clock", seconds=600)
    standings = get_standings.sync(league.id, client=leo).results
    assert [(row.name, row.points) for row in standings] == [("Leo", 10), ("Ana", 0)]
