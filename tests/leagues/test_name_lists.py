import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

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
        ("First Name,Last Name\nAna,Ruiz\nAna,Gil\nLeo,\n", ["Ana Ruiz", "Ana Gil", "Leo"]),
        ("Apellidos;Nombre\nRuiz;Ana\nGil;Ana\n", ["Ana Ruiz", "Ana Gil"]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Gil\nLeo;Paz;\n", ["Ana Ruiz Gil", "Leo Paz"]),
        ("Name,Surname\nAna Ruiz,Ruiz\nVirgil,Gil\n", ["Ana Ruiz", "Virgil Gil"]),
        ("1. Ana\n2. Leo\n3.\n", ["Ana", "Leo"]),
        ("Friday:\n1.\u2060 \u2060Ana\n2)Leo\n3 - Eva\n4 Tom", ["Ana", "Leo", "Eva", "Tom"]),
        ("Who is in?\n1. Ana\n2. Leo\n3.", ["Ana", "Leo"]),
        ("Ana\n50 Cent\n21 Savage", ["Ana", "50 Cent", "21 Savage"]),
        ("Nombre;Apellido paterno;Apellido materno\nAna;Ruiz;Gil\n", ["Ana Ruiz Gil"]),
        ("Nombre;1er apellido;2º apellido\nAna;Ruiz;Gil\n", ["Ana Ruiz Gil"]),
        ("• Ana\n- Leo\n* Eva-María\n", ["Ana", "Leo", "Eva-María"]),
        ("50 Cent\nAna\n", ["50 Cent", "Ana"]),
        ("50 Cent\n", ["50 Cent"]),
        ("7\n12\n", ["7", "12"]),
        ("\u202aAna\u202c\n\u200e\n", ["Ana"]),
        ("Timestamp,Your name\n1/2/2027,Ana\n", ["Ana"]),
        ("Participants\nAna\n", ["Ana"]),
        ("Rank,Name,Points\n1,'@leo,3\n2,'t Hooft,1\n", ["@leo", "'t Hooft"]),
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
        ("Ana\nJosé Muñoz".encode("mac_roman"), "unreadable_list", "Line 2 reads as JosŽ"),
        ("José Muñoz".encode("cp850"), "unreadable_list", "another encoding"),
        ("Iñaki".encode("mac_roman"), "unreadable_list", "another encoding"),
        ("Raúl".encode("mac_roman"), "unreadable_list", "another encoding"),
        ("Tomás".encode("cp850"), "unreadable_list", "another encoding"),
        ("Łukasz".encode("cp1250"), "unreadable_list", "another encoding"),
        (b"Ana\x81", "unreadable_list", "encoding"),
        pytest.param(b"a\n" * 20_001, "unreadable_list", "20000 lines", id="long"),
    ],
)
def test_a_list_in_doubt_is_refused_with_the_cause(content, code, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        read_names(content)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("name", "encoding", "declared"),
    [
        ("Łukasz", "cp1250", "windows-1250"),
        ("Łukasz", "utf-8", "windows-1250"),
        ("José Muñoz", "mac_roman", "macintosh"),
        ("José Muñoz", "cp1252", "utf-8"),
        ("María\n", "cp1252", ""),
        ("Mª José – O’Neil", "cp1252", ""),
        ("Ana\nLeo", "utf-16-le", ""),
    ],
)
def test_bytes_that_are_not_unicode_are_read_by_their_charset(name, encoding, declared):
    assert [
        entry.name for entry in read_names(name.encode(encoding), declared)
    ] == name.splitlines()


def workbook(cells, elsewhere="Notes, on a sheet that wasn't open"):
    book, file = Workbook(), io.BytesIO()
    book.active.title, book.active["A1"] = "Socios", elsewhere
    book.active = book.create_sheet()
    for place, value in cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def test_a_workbook_is_read_from_its_open_sheet():
    header = {"A1": "Liga", "B3": "Nombre", "C3": "Apellidos", "D3": "Cuota"}
    rows = {"B4": "Íñigo", "C4": "de la\nFuente", "D4": 2.5, "B6": 7, "B7": " ", "XFD9000": "x"}
    assert names(workbook(header | rows)) == ["Íñigo de la Fuente", "7"]


def test_a_cover_sheet_is_not_taken_for_the_names():
    with pytest.raises(Refusal, match="The sheet Socios has a column of names"):
        names(workbook({"A1": "Exported on Monday"}, elsewhere="Nombre"))
    assert names(workbook({"A1": "Players", "A2": "Ana"}, elsewhere="Nombre")) == ["Ana"]
    assert names(workbook({"A1": "Ana"})) == ["Ana"]


def test_a_workbook_that_unpacks_to_too_much_is_refused_unread():
    file = io.BytesIO(workbook({"A1": "Ana"}))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/large.xml", b" " * 6_000_000)
    with pytest.raises(Refusal, match="names alone"):
        read_names(file.getvalue())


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
