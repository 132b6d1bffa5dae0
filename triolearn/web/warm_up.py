"""What is slow to load is loaded while a class gathers. Otherwise thirty pages would all load it at once."""

from functools import cache
from threading import Thread

from triolearn.answer_reader import Wanted, doubt
from triolearn.answer_reader.typeset import typeset
from triolearn.pages import routes
from triolearn.pages.parts import prose
from triolearn.puzzles.pack import stock
from triolearn.text import all_of, languages, speaking, written_number

_AN_ANSWER = "it is two * C(5, 2) + 3! = 26 tiles"  # Reading one compiles some hundreds of patterns.


@cache
def for_a_class() -> None:
    Thread(target=_load, name="warming up", daemon=True).start()


def _load() -> None:
    routes.maker_at("class")
    stock()
    for code in languages.codes():
        with speaking(languages.language(code)):
            prose(all_of([languages.own_name(code), written_number(0.5, 1)]))
    typeset(_AN_ANSWER, Wanted("count"))
    doubt(_AN_ANSWER, Wanted("count"), lambda _mended: False)
