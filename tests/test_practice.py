import subprocess
import sys
from math import comb

import pytest

from triolearn import TriolearnError, practice
from triolearn.text import speaking
from triolearn.text.languages import language


def test_it_is_loaded_only_when_it_is_used():
    code = "import sys, triolearn; print('triolearn.course' in sys.modules, triolearn.practice.skills()[0])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False listing\n"


def test_a_question_is_repeatable_and_marks_numbers_and_working():
    question = next(q for seed in range(99) if "quiz team" in (q := practice.question("combinations", seed, 2)).text)
    k, n = (int(word) for word in question.text.split() if word.isdigit())
    assert question.answer == comb(n, k)
    assert type(question.answer) is int
    assert question.working.endswith(f"= {comb(n, k)}.")
    assert all(question.check(right).correct for right in (comb(n, k), f"C({n},{k})", f"{comb(n, k)} teams"))
    wrong = question.check(f"P({n},{k})")
    assert not wrong.correct
    assert wrong.message.endswith("?")
    assert "Counted more than once" in wrong._repr_html_()
    assert not any(question.check(odd).correct for odd in (None, "", [], 10**5000, object(), "<b>"))
    assert practice.question("combinations", 5, 2) == practice.question("combinations", 5, level=2)


def test_a_notebook_shows_the_words_and_the_picture_but_not_the_answer():
    question = practice.question("permutations", 1, 3)
    shown = question._repr_html_()
    assert question.text in shown
    assert "<svg" in shown
    assert str(question.answer) not in shown.partition("<svg")[0] + repr(question)


def test_one_question_follows_its_readers_language():
    question = practice.question("listing", -(10**5000))
    english = question.text
    with speaking(language("eu")):
        assert question.text != english


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("combination", 1), "unknown_skill"),
        ((["listing"], 1), "unknown_skill"),
        (("listing", "one"), "bad_seed"),
        (("listing", None), "bad_seed"),
        (("listing", 1, 0), "bad_argument"),
        (("listing", 1, True), "bad_argument"),
        (("listing", 1, "2"), "bad_argument"),
    ],
)
def test_a_slip_gets_a_sentence(arguments, reason):
    with pytest.raises(TriolearnError) as refusal:
        practice.question(*arguments)
    assert refusal.value.reason == reason
    assert str(refusal.value).endswith(".")
