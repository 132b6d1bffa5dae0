"""Packs and links, for the pages about puzzles."""

import secrets
from collections.abc import Mapping
from datetime import date
from random import Random
from urllib.parse import urlencode, urljoin

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.play.puzzle.progress import daily_pack_id, daily_puzzle
from triolearn.puzzles.generator import fresh
from triolearn.puzzles.pack import read_pack, stock, write_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.web import visitor

STOCK = "stock"
DRAFT = "editor", "draft"

Progress = Mapping[tuple[str, str], date | None]


def puzzles_in(pack: str) -> dict[str, Puzzle]:
    if pack == STOCK:
        return stock()
    document = visitor.saved_puzzles().pack(pack)
    if document is None:
        raise TriolearnError("no_such_pack")
    return {puzzle.id: puzzle for puzzle in read_pack(document)}


def solved_in(pack: str, progress: Progress) -> set[str]:
    return {name for (in_pack, name), day in progress.items() if day and in_pack == pack}


def is_generated(pack: str) -> bool:
    return pack.startswith(("daily-", "fresh-"))


def query(pack: str, **more: str) -> dict[str, str]:
    return ({} if pack == STOCK else {"pack": pack}) | more


def link(pack: str, base: str | None = None, /, **more: str) -> str:
    """The whole address, for sharing."""
    return urljoin(base or st.context.url or "", "puzzles?" + urlencode(query(pack, **more)))


def go_to(pack: str, name: str) -> None:
    st.query_params.from_dict(query(pack, puzzle=name))


def go_to_map(pack: str) -> None:
    st.query_params.from_dict(query(STOCK if is_generated(pack) else pack, map="1"))


def go_to_fresh(level: int) -> None:
    visitor.may_start("pack")
    puzzle = fresh(level, Random())
    go_to(visitor.saved_puzzles().add_pack(write_pack([puzzle]), f"fresh-{secrets.token_hex(8)}"), puzzle.id)


def go_to_daily(level: int) -> None:
    saved, today = visitor.saved_puzzles(), visitor.today()
    pack = daily_pack_id(today, level)
    if saved.pack(pack) is None:
        saved.add_pack(write_pack([daily_puzzle(today, level)]), pack)
    go_to(pack, next(iter(puzzles_in(pack))))
