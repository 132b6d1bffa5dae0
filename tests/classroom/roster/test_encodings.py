"""However a list was saved, its letters come out the same."""

import unicodedata

import pytest

from tests.classroom.roster.test_roster import CLASS, names, table


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "mac_roman", "cp850", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_line_ends(encoding, end):
    assert names(table("{s};{g}", "Nom;Prénom").replace("\n", end).encode(encoding)) == CLASS


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("lines", [["Иван Петров", "Ольга Ким"], ["王伟", "李娜"], ["محمد علي"], ["Jo"]])
def test_utf_16_needs_no_mark_in_any_script(lines, encoding):
    assert names("\r\n".join(lines).encode(encoding)) == lines


def test_a_stray_zero_does_not_make_utf_16():
    assert names(table("{g}\0,{s}", "Name,Surname").encode()) == CLASS


def test_accents_are_composed_and_mended():
    text = table("{s};{g}", "Nom;Prénom")
    assert names(unicodedata.normalize("NFD", text)) == CLASS
    assert names(text.encode().decode("cp1252")) == CLASS
    assert names(text.encode() + "Muñoz;José".encode("cp1252")) == [*CLASS, "José Muñoz"]


@pytest.mark.parametrize(
    "name", ["Ma\u2019ayan O\u2019Neil", "Ann Lee\u2013Smith", "Šárka Cœur", "JOSÉ ÍÑIGO", "Gal·la"]
)
def test_windows_1252_is_not_taken_for_another_encoding(name):
    assert names(name.encode("cp1252")) == [name]
