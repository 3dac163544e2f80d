import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.leagues.name_lists import read_names
from spyn_api.refusal import Refusal

NAMES = ["Íñigo", "María José", "O’Neil"]
SHEET = "Liga del Ancla;;\n;;\nNº;Nombre;Teléfono\n1;Íñigo;600\n;;\n2;María José;601\n3;O’Neil;\n"


def names(content):
    return [entry.name for entry in read_names(content)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_sheet_is_read_however_it_was_saved(encoding, delimiter, newline):
    assert names(SHEET.replace(";", delimiter).replace("\n", newline).encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana\n\n  Leo   Ruiz \n", ["Ana", "Leo Ruiz"]),
        ("Ana;;\nLeo;;\n", ["Ana", "Leo"]),
        (",Ana\n,Leo\n", ["Ana", "Leo"]),
        ('"Ruiz, Ana"\nLeo\n', ["Ruiz, Ana", "Leo"]),
        ("Nombre\nRuiz, Ana\nLeo\n", ["Ruiz, Ana", "Leo"]),
        ("Spring, 2027\n\nNAME:\nAna\n", ["Ana"]),
        ("Nombre;Cuota\nRuiz, Ana;2,50\n", ["Ruiz, Ana"]),
        ("Names\nTeam,Name\nReds,Ana\n", ["Ana"]),
        ("Player, Name\n7, Ana\n", ["Ana"]),
        ("Jugador;Pagado\nAna;sí\n", ["Ana"]),
        ("Players\nAna\nPlayer\n", ["Ana", "Player"]),
        ("Ana\nPlayer\nLeo\n", ["Ana", "Player", "Leo"]),
        ("Name,Paid\nAna,2\nTOTAL:,2\n", ["Ana"]),
        ("```csv\nAna\n```\n", ["Ana"]),
        ("sep=|\nName|Paid\nAna|yes\n", ["Ana"]),
        ('Name,Notes\nAna,"late,\nalways"\nName,Notes\nLeo\n,lost\n', ["Ana", "Leo"]),
        ('Ana "Dice" Ruiz\n', ['Ana "Dice" Ruiz']),
    ],
)
def test_lists_as_people_keep_them(text, expected):
    assert names(text.encode()) == expected


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b"Ana,600\nLeo,601\n", "unclear_column", "line 1"),
        (b"Ana\nRuiz, Leo\n", "unclear_column", "line 2"),
        (b"Name\nAna;600\n", "unclear_column", "line 2"),
        (b"Name,Paid\nRuiz, Ana,yes\n", "unclear_column", "line 2"),
        (b"Name,Nombre\nAna,Leo\n", "unclear_column", "more than one column"),
        (b"Players\nAna,Leo\n", "unclear_column", "line 2"),
        (b'Ana\n"Leo\nEva\n', "unreadable_list", "line 2"),
        (b"Nombre\n;\n", "unreadable_list", "no names"),
        (b"", "unreadable_list", "no names"),
        (b"PK\x03\x04", "unreadable_list", "Save it as CSV"),
        (b"Ana\x81", "unreadable_list", "encoding"),
        pytest.param(b"a\n" * 20_001, "unreadable_list", "20000 lines", id="long"),
    ],
)
def test_a_list_in_doubt_is_refused_with_the_cause(content, code, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        read_names(content)
    assert refusal.value.code == code


@given(
    st.lists(
        st.sampled_from([b"Name", b"Ana", b"sep=", *(bytes([c]) for c in b'",;\t\r\n\0 \xff')])
    )
)
def test_anything_gives_names_or_a_refusal(pieces):
    try:
        found = names(b"".join(pieces))
    except Refusal:
        return
    assert found
    assert all(name == name.strip() != "" for name in found)
