"""What is slow to load is loaded while a class gathers. Otherwise thirty pages would all load it at once."""

from functools import cache
from threading import Thread

from triolearn.answer_reader.number_words import with_digits
from triolearn.pages import routes
from triolearn.puzzles.pack import stock


@cache
def for_a_class() -> None:
    Thread(target=_load, name="warming up", daemon=True).start()


def _load() -> None:
    routes.maker_at("class")
    stock()
    with_digits("one")
