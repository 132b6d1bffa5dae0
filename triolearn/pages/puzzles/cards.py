"""Puzzles and packs as cards, for the map and for home."""

from triolearn.drawing.shapes import Scene
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, picture, progress, text
from triolearn.pages.puzzles.links import map_address, packs_of, puzzle_address
from triolearn.pages.puzzles.pictures import emblem, puzzle_picture
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.packs import Pack, Packs
from triolearn.play.puzzle.progress import LEVELS, daily_puzzle
from triolearn.puzzles import words
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, ngettext


def daily_card(visitor: Visitor) -> Part:
    """Today's puzzle at the lowest level that is not solved yet."""
    packs = packs_of(visitor)
    solved = packs.levels_solved_today()
    level = next((level for level in LEVELS if level not in solved), LEVELS[-1])
    puzzle = daily_puzzle(visitor.today(), level)
    return card(
        _("Today's puzzle"),
        address("puzzles", daily=level),
        text(words.task_of(puzzle)),
        progress(len(solved), len(LEVELS), streak_words(packs)),
        image=drawn(visitor, puzzle_picture(puzzle)),
    )


def unfinished_card(visitor: Visitor) -> Part | None:
    found = packs_of(visitor).half_finished()
    return found and puzzle_card(visitor, *found)


def puzzle_card(visitor: Visitor, pack: Pack, puzzle: Puzzle) -> Part:
    """As the next step."""
    is_begun = puzzle.id in pack.progress and puzzle.id not in pack.solved
    facts = _("{kind} · level {level}").format(kind=words.kind_name(puzzle.goal.type), level=puzzle.level)
    return card(
        _("Go on with your puzzle") if is_begun else _("Next puzzle"),
        puzzle_address(pack, puzzle),
        text(words.task_of(puzzle)),
        text(facts, "quiet"),
        image=drawn(visitor, puzzle_picture(puzzle)),
    )


def pack_card(visitor: Visitor, pack: Pack, title: str) -> Part:
    scene = emblem(pack.kind) if pack.kind else puzzle_picture(next(iter(pack.puzzles.values())))
    return card(title, map_address(pack), pack_progress(pack), image=drawn(visitor, scene))


def pack_progress(pack: Pack) -> Part:
    solved, count = len(pack.solved), len(pack.puzzles)
    return progress(solved, count, _("Solved: {solved} of {count}").format(solved=solved, count=count))


def streak_words(packs: Packs) -> str:
    days = packs.streak()
    return ngettext("Your streak: {days} day", "Your streak: {days} days", days).format(days=days)


def drawn(visitor: Visitor, scene: Scene) -> Part:
    return picture(scene, visitor.preferences.pips)
