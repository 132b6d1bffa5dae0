"""The copies that people get, and what the released ones still call."""

import json
from fractions import Fraction

import nbformat
import pytest
import sympy

from tests.released.test_offered import offered
from triolearn import TriolearnError, shipped, tile_set, widgets
from triolearn.course.handout import copy_lessons, copy_solutions


def test_a_check_takes_python_values_too():
    for answer in 56, 8 * 7 * 6 / 6, sympy.binomial(8, 3), Fraction(112, 2):
        assert widgets.lesson(1).check("box", answer).correct
    for answer in None, ..., True, float("nan"), 10**5000, [56, 57], print:
        assert not widgets.lesson(1).check("box", answer).correct
    assert widgets.lesson(1).check("zero-and-one", tile_set(1)).correct
    assert widgets.lesson(5).check("nobody", 28823 / 178398).correct
    assert widgets.lesson(2).check("formula", sympy.binomial(sympy.Symbol("n") + 2, 3)).correct
    assert "doubles(1) stopped with ZeroDivisionError" in repr(widgets.lesson(1).check("doubles", doubles))
    with pytest.raises(TriolearnError, match='no part called "bxo"'):
        widgets.lesson(1).check("bxo", 56)
    with pytest.raises(TriolearnError, match="no lesson 99"):
        widgets.lesson(99)


def doubles(n):
    return n / 0


def test_a_student_gets_copies_but_never_over_their_work(tmp_path):
    folder = tmp_path / "año 1"
    folder.mkdir()
    released = [folder / f"{stem}.ipynb" for stem in offered("notebooks")]
    for path in released:
        path.write_text("last year's work")
    copies = copy_lessons(folder)
    assert [copy.read_bytes() for copy in copies] == [(shipped.NOTEBOOKS / copy.name).read_bytes() for copy in copies]
    assert sorted(folder.iterdir()) == sorted(released + copies)
    copies[0].write_text("my work")
    copy_lessons(folder)
    assert {path.read_text() for path in [copies[0], *released]} == {"my work", "last year's work"}
    with pytest.raises(TriolearnError, match="could not be written"):
        copy_lessons(copies[0])


def test_a_teacher_gets_the_solutions_in_a_folder_of_their_own(tmp_path):
    copies = copy_solutions(tmp_path)
    assert list(tmp_path.iterdir()) == [tmp_path / "solutions"]
    solved = next(copy for copy in copies if "why-that-many" in copy.name).read_text("utf-8")
    nbformat.validate(json.loads(solved))
    assert "sympy.binomial(n + k - 1, k)" in solved
