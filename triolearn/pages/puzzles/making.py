"""Make: the puzzle editor, and the visitor's own pack."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from triolearn.files import parse_json
from triolearn.pages.controls import board, button, choice, upload
from triolearn.pages.page import Page, Part, Parts, go
from triolearn.pages.parts import group, heading, link, notice, text
from triolearn.pages.puzzles.cards import drawn
from triolearn.pages.puzzles.links import OWN_PACK, packs_of, puzzle_address
from triolearn.pages.puzzles.maps import share
from triolearn.pages.puzzles.pictures import puzzle_picture
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.editor import Editor
from triolearn.play.puzzle.packs import Pack
from triolearn.play.sandbox.layout import read_layout
from triolearn.play.sandbox.puzzle import puzzle_from
from triolearn.puzzles.goals import KINDS, MOST_MOVES
from triolearn.puzzles.pack import read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name, task_of
from triolearn.text import _

_LISTED = 30
_JUST_SAVED = "saved a puzzle"


def page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    return OwnPackPage(visitor, query) if "list" in query else EditorPage(visitor, query)


class EditorPage(Page):
    place = "puzzles"
    layout = "board"

    def open(self) -> None:
        if "layout" not in self.query:
            self._editor = packs_of(self.visitor).editor()
            return
        # A layout from the sandbox has a draft of its own, so the usual one is left as it was.
        layout = read_layout(self.query["layout"])
        slot = self.visitor.setting(f"draft {layout.digest}").slot
        self._editor = Editor(slot)
        if layout.board and not slot.read()[0]:
            self._editor.start_from(puzzle_from(layout))

    def title(self) -> str:
        return _("Make")

    def tools(self) -> Parts:
        return link(_("Your pack"), OWN_PACK), button("save", _("Save"), self._save, primary=True)

    def parts(self) -> Parts:
        table = board("board", self._editor, self.visitor)  # First, since it takes in another tab's changes.
        kind = self._editor.draft["type"]
        yield group(
            "goal",
            self._goal("type", _("Goal"), KINDS, kind_name),
            self._goal("count", _("Hexagons"), (1, 2, 3)) if kind == "hexagon" else None,
            self._goal("moves", _("Moves"), range(1, MOST_MOVES + 1)) if kind not in ("fill", "count") else None,
            button("clear", _("Clear"), partial(self._editor.start_from, None)),
        )
        yield table

    def _goal(self, name: str, label: str, options: Iterable[Any], shown: Callable[[Any], str] = str) -> Part:
        offered, chosen = {each: shown(each) for each in options}, self._editor.draft[name]
        return choice(f"goal_{name}", label, offered, chosen, lambda to: self._editor.set_goal(**{name: to}), "select")

    def _save(self) -> None:
        packs = packs_of(self.visitor)
        packs.keep_as_own([*packs.own_puzzles(), self._editor.finished()])
        self.visitor.memory[_JUST_SAVED] = True
        go(OWN_PACK)


class OwnPackPage(Page):
    place = "puzzles"

    def open(self) -> None:
        self._has_just_saved = self.visitor.memory.pop(_JUST_SAVED, False)
        self._start = 0
        self._removing: str | None = None

    def title(self) -> str:
        return _("Your pack")

    def parts(self) -> Parts:
        pack = packs_of(self.visitor).own()
        yield heading(self.title())
        yield notice(_("Saved to your pack."), "right") if self._has_just_saved else None
        add = upload("pack_file", _("Add the puzzles from a pack file"), self._add)
        yield group("row", link(_("Make a puzzle"), "make", primary=True), add)
        if not (pack and pack.puzzles):
            yield text(_("Puzzles that you save appear here, with a link to share."), "quiet")
            return
        yield share(self.visitor, pack)
        latest_first = list(pack.puzzles.values())[::-1]
        starts = {at: str(at + 1) for at in range(0, len(latest_first), _LISTED)}
        start = min(self._start, max(starts))
        if len(starts) > 1:
            yield choice("start", _("From puzzle"), starts, start, partial(setattr, self, "_start"), "select")
        yield from (self._entry(pack, puzzle) for puzzle in latest_first[start : start + _LISTED])

    def _entry(self, pack: Pack, puzzle: Puzzle) -> Part:
        name = puzzle.id
        if name == self._removing:  # Cancel has the key of Remove, so the focus stays and a double tap is safe.
            last = [
                button(f"remove {name}", _("Cancel"), partial(self._ask_about, None)),
                button(f"for good {name}", _("Remove it for good"), partial(self._remove, name)),
            ]
        else:
            last = [button(f"remove {name}", _("Remove"), partial(self._ask_about, name))]
        edit = button(f"edit {name}", _("Edit a copy"), partial(self._edit, puzzle))
        return group(
            "box own-puzzle",
            drawn(self.visitor, puzzle_picture(puzzle)),
            text(_("Level {level}. {task}").format(level=puzzle.level, task=task_of(puzzle))),
            group("row", link(_("Solve"), puzzle_address(pack, puzzle)), edit, *last),
            key=f"puzzle {name}",
        )

    def _ask_about(self, name: str | None) -> None:
        self._removing, self._has_just_saved = name, False

    def _add(self, data: bytes) -> None:
        packs = packs_of(self.visitor)
        packs.keep_as_own([*packs.own_puzzles(), *read_pack(parse_json(data))])

    def _edit(self, puzzle: Puzzle) -> None:
        packs_of(self.visitor).editor().start_from(puzzle)
        go("make")

    def _remove(self, name: str) -> None:
        packs = packs_of(self.visitor)
        packs.keep_as_own(puzzle for puzzle in packs.own_puzzles() if puzzle.id != name)
