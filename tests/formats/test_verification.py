import copy
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.formats.export import BadEventError, Limits, load
from games.formats.verification import verify
from games.rules.refusal import Refusal

LIMITS = Limits(players=1000, bots=16, events=10_000, log_bytes=10**6)
ONLINE = json.loads((Path(__file__).parents[1] / "fixtures/0.1/export.json").read_bytes())
RULES = {"targeting": "next", "hit_faces": False, "bonus_chaining": False, "overflow_carry": False}


def document(*moves):
    events = []
    for move in moves:
        place = {"move": len(events) + 1, "at": "2026-01-31T20:15:00Z"}
        events += [{"seq": seq, **place, **event} for seq, event in enumerate(move, place["move"])]
    players = [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Eva"}]
    return copy.deepcopy({"format": 1, "players": players, "events": events})


def event(type_, seat=None, **fields):
    return {"type": type_, "seat": seat, "player": None if seat is None else seat + 1, **fields}


CREATE = [
    event("created", dice="table", rules=RULES, rules_version=1, commitment=None),
    *(event("joined", seat, bot=None) for seat in (0, 1)),
]
START = [
    event("started", players=[1, 2], lives=[20, 9], first_seat=0, client_seed=None),
    event("turn_started", 0, number=1, deadline=None),
]
ROLL = [event("rolled", 0, faces=[6, 6, 6, 6, 6, 3], kept=[])]
STAND = [
    event("stood", 0, total=33, target=1, hit_face=None),
    event("damaged", 1, amount=3, life=6, by=0),
    event("turn_started", 1, number=2, deadline=None),
]
SCORE = [
    event("stood", 1, total=30, target=None, hit_face=None, hits=0),
    event("turn_started", 0, number=3, deadline=None),
]
RESTORED = {"number": 2, "seat": 1}
UNDO = [event("undone", undoes=[10, 11], restored_lives=[], restored_turn=RESTORED)]
RESIGN = [
    event("resigned", 1, reason="player"),
    event("eliminated", 1),
    event("finished", 0, winner=0, server_seed=None),
]
REMATCH = [event("rematched", game="0b0f6c1e-0000-4000-8000-000000000000")]
TABLE = document(CREATE, START, ROLL, STAND, SCORE, UNDO, RESIGN, REMATCH)


def check(sent, limits=LIMITS):
    raw = sent if isinstance(sent, bytes) else json.dumps(sent).encode()
    return verify(load(raw, limits), limits)


def fault(sent, limits=LIMITS):
    with pytest.raises(BadEventError) as caught:
        check(sent, limits)
    return caught.value.seq, str(caught.value.reason)


def changed(original, number, /, **fields):
    sent = copy.deepcopy(original)
    sent["events"][number - 1].update(fields)
    return sent


def first(type_):
    return next(event for event in ONLINE["events"] if event["type"] == type_)


def test_a_true_log_gives_its_game():
    state = check(TABLE).replay.state
    assert (state.lives, state.winner) == ((20, 0), 0)


def test_whole_numbers_may_have_a_point():
    pointed = json.loads(json.dumps(TABLE), parse_int=float)
    assert repr(check(pointed).entries) == repr(check(TABLE).entries)


@pytest.mark.parametrize(
    ("seq", "fields", "cause"),
    [
        (1, {"max_players": 1}, "max_players"),
        (1, {"max_players": 1001}, "max_players"),
        (1, {"bot_delay_ms": -1}, "bot_delay_ms"),
        (1, {"turn_seconds": 60}, "turn clock"),
        (1, {"rules": {"bonus_chaining": True}}, "hit_faces"),
        (1, {"rules": {"double_damage": True}}, "rules.double_damage"),
        (1, {"rules": {"targeting": "all"}}, "rules.targeting"),
        (1, {"commitment": "ab"}, "commitment"),
        (1, {"dice": "server"}, "commitment"),
        (1, {"rules_version": 2}, "version 2 of the rules"),
        (1, {"move": 0}, "move"),
        (2, {"bot": "easy"}, "server dice only"),
        (2, {"player": 7}, "not in players"),
        (3, {"player": 1}, "joined before"),
        (3, {"seat": 2**70}, "seat"),
        (4, {"lives": [37, 9]}, "lives"),
        (4, {"lives": [20]}, "one life for each seat"),
        (4, {"first_seat": 2}, "first_seat"),
        (4, {"players": [2, 1]}, "players is [2,1], where the rules give [1,2]"),
        (5, {"at": "2026-01-31T20:15:01Z"}, "same time"),
        (6, {"at": "2026-01-31T20:15:00"}, "field at"),
        (6, {"at": "0001-01-01T00:00:00+10:00"}, "field at"),
        (6, {"at": "yesterday"}, "field at"),
        (6, {"faces": [7, 6, 6, 6, 6, 2]}, "faces"),
        (6, {"faces": [6, 6, 6, 6, 6]}, "faces"),
        (6, {"faces": [True, 6, 6, 6, 6, 6]}, "faces.0"),
        (6, {"faces": [5.5, 6, 6, 6, 6, 6]}, "faces.0"),
        (6, {"seq": "6"}, "field seq"),
        (6, {"kept": [0]}, "haven't been thrown"),
        (6, {"kept": [-1]}, "kept"),
        (6, {"seat": 1, "player": 2}, "seat is 1"),
        (6, {"type": "cheated"}, "field type"),
        (6, {"type": "bonus_rolled", "hits": 0}, "where the rules give rolled"),
        (6, {"note": "lucky"}, "field note"),
        (6, {"seq": 7}, "missing, repeated or out of order"),
        (6, {"move": 4}, "same move"),
        (7, {"total": 34}, "total is 34, where the rules give 33"),
        (7, {"target": 0}, "yourself"),
        (8, {"life": 7}, "life is 7"),
        (9, {"move": 9}, "lacks an event of type turn_started"),
        (10, {"total": 37}, "total"),
        (10, {"hits": -1}, "hits"),
        (10, {"hits": 1}, "bonus throw"),
        (12, {"undoes": [7, 8, 9]}, "undoes"),
        (12, {"restored_lives": [{"seat": 1, "life": 36}]}, "restored_lives"),
        (12, {"move": 10}, "same move"),
        (13, {"reason": "clock"}, "reason"),
        (15, {"winner": 1}, "winner"),
        (15, {"server_seed": "00" * 32}, "server_seed"),
        (16, {"game": "<script>"}, "game"),
    ],
)
def test_an_impossible_event_is_named_with_its_cause(seq, fields, cause):
    found, said = fault(changed(TABLE, seq, **fields))
    assert found == seq
    assert cause in said


@pytest.mark.parametrize(
    ("moves", "seq", "cause"),
    [
        ([START], 1, "created"),
        ([CREATE, CREATE], 4, "created"),
        ([CREATE, ROLL], 4, "hasn't started"),
        ([CREATE[:2], [event("renamed", player=2)]], 3, "player"),
        ([CREATE, UNDO], 4, "No move is left"),
        ([CREATE, [event("configured", rules=RULES)]], 4, "changes nothing"),
        ([CREATE, [event("reordered", players=[2, 1])]], 4, "seat"),
        ([CREATE, [event("seeded", client_seed="a")]], 4, "no seed"),
        ([CREATE, START, STAND[1:]], 6, "Nothing before it"),
        ([CREATE, START, [event("timed_out", 0)]], 6, "No clock"),
        ([CREATE, START, REMATCH], 6, "no winner"),
        ([CREATE, START, RESIGN[:2]], 7, "lacks an event of type finished"),
        ([CREATE, START, RESIGN, ROLL], 9, "is over"),
        ([CREATE, START, [event("cancelled", reason="expired", server_seed=None)]], 6, "reason"),
    ],
)
def test_an_impossible_order_of_moves_is_named(moves, seq, cause):
    found, said = fault(document(*moves))
    assert found == seq
    assert cause in said


@pytest.mark.slow
def test_any_one_die_changed_in_a_server_game_is_found():
    throws = [event for event in ONLINE["events"] if "faces" in event]
    assert len(throws) > 12
    for index, throw in enumerate(throws):
        faces = [
            face % 6 + 1 if at == index % 6 else face for at, face in enumerate(throw["faces"])
        ]
        seq, said = fault(changed(ONLINE, throw["seq"], faces=faces))
        assert seq == throw["seq"]
        assert "the seeds give" in said


def test_life_dice_that_keep_their_total_are_found():
    started = first("started")
    turned = [faces[1:] + faces[:1] for faces in started["life_faces"]]
    assert fault(changed(ONLINE, started["seq"], life_faces=turned))[0] == started["seq"]


@pytest.mark.parametrize("seed", [None, "", "00" * 32, "zz" * 32, "abc"])
def test_a_seed_that_is_withheld_or_false_is_found(seed):
    seq = first("finished")["seq"]
    found, said = fault(changed(ONLINE, seq, server_seed=seed))
    assert found == seq
    assert "committed to" in said


def test_a_changed_client_seed_is_found():
    sent = changed(ONLINE, first("seeded")["seq"], client_seed="other")
    assert fault(sent)[0] == first("started")["seq"]


def test_a_turn_cannot_time_out_early_or_be_left_unplayed():
    seq = first("timed_out")["seq"]
    early = changed(ONLINE, seq, at=first("started")["at"])
    assert fault(early) == (seq, "The turn's deadline had not passed.")
    assert "unplayed" in fault(ONLINE | {"events": ONLINE["events"][:seq]})[1]


def test_the_limits_hold():
    assert "SPYN_MAX_PLAYERS" in fault(ONLINE, replace(LIMITS, players=3))[1]
    assert "SPYN_MAX_BOTS" in fault(ONLINE, replace(LIMITS, bots=0))[1]
    assert "SPYN_MAX_LOG_BYTES" in fault(TABLE, replace(LIMITS, log_bytes=300))[1]
    assert "larger" in fault(changed(TABLE, 6, kept=[0] * 20_000), replace(LIMITS, players=2))[1]
    check(TABLE, replace(LIMITS, events=16, players=2))
    with pytest.raises(Refusal, match="15 events at most"):
        check(TABLE, replace(LIMITS, events=15))


@pytest.mark.parametrize("player", [0, -1, 2**31])
def test_an_id_out_of_range_is_refused(player):
    sent = changed(TABLE, 2, player=player)
    sent["players"][0]["id"] = player
    assert fault(sent)[0] == 2


@pytest.mark.parametrize(
    ("sent", "code", "cause"),
    [
        (b"", "malformed_json", "line 1"),
        (b'{\n"format": 1,\n"players": [,', "malformed_json", "line 3"),
        ('{"name": "Íñigo"}'.encode("cp1252"), "malformed_json", "UTF-8"),
        (b'{"events":' + b"[" * 100_000, "malformed_json", "line 1"),
        ([], "invalid_export", "format"),
        ({"id": "a game"}, "invalid_export", "format"),
        ({"format": 2, "moves": []}, "unsupported_format", "format 2"),
        (TABLE | {"events": []}, "invalid_export", "events"),
        (TABLE | {"events": {}}, "invalid_export", "events"),
        (TABLE | {"colour": "x"}, "invalid_export", "colour"),
        (TABLE | {"players": [{"id": 1}]}, "invalid_export", "players.0.name"),
        (TABLE | {"players": TABLE["players"] * 2}, "invalid_export", "once"),
    ],
    ids=range(12),
)
def test_what_is_not_an_export_is_refused_with_its_cause(sent, code, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        check(sent)
    assert caught.value.code == code


ODD = [None, True, -1, 0, 1, 2, 7, 2**64, 1.5, "", "\x00", "\ud800", "server", [], [9], [[]], {}]


@settings(max_examples=400)
@given(st.booleans(), st.data())
@pytest.mark.slow
def test_no_change_to_a_log_makes_it_crash(table, data):
    original = TABLE if table else ONLINE | {"events": ONLINE["events"][:25]}
    event = data.draw(st.sampled_from(original["events"]))
    other = data.draw(st.sampled_from(TABLE["events"] + ONLINE["events"][:25]))
    sent = copy.deepcopy(original)
    if data.draw(st.booleans()):
        edit = event | {data.draw(st.sampled_from([*event])): data.draw(st.sampled_from(ODD))}
    else:
        edit = other | {name: event[name] for name in ("seq", "move", "at")}
    sent["events"][event["seq"] - 1] = edit
    try:
        verified = check(sent)
    except (BadEventError, Refusal):
        return
    assert verified.replay.version == len(sent["events"])
