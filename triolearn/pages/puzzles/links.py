"""A visitor's packs, and the addresses of what is in them."""

from typing import NoReturn

from triolearn.pages.page import address, go
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.packs import STOCK, Pack, Packs
from triolearn.puzzles.puzzle import Puzzle

ALL_PUZZLES = address("puzzles", map=1)
OWN_PACK = address("make", list=1)


def packs_of(visitor: Visitor) -> Packs:
    return Packs(visitor.puzzles(), visitor.today())


def puzzle_address(pack: Pack, puzzle: Puzzle) -> str:
    return address("puzzles", pack=pack.id != STOCK and pack.id, kind=pack.kind, puzzle=puzzle.id)


def map_address(pack: Pack) -> str:
    return address("puzzles", pack=pack.id != STOCK and pack.id, kind=pack.kind, map=1)


def go_to_fresh(visitor: Visitor, level: int) -> NoReturn:
    visitor.may_start("pack")
    pack = packs_of(visitor).fresh(level)
    go(puzzle_address(pack, pack.up_next()))
