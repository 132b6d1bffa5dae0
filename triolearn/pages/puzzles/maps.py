"""Choosing a puzzle: the next one, today's, a fresh one, or a pack and then a number in it."""

from collections.abc import Mapping, Sequence
from functools import partial

from triolearn.files import parse_json
from triolearn.pages import sharing
from triolearn.pages.controls import button, upload
from triolearn.pages.page import File, Page, Part, Parts, address, go
from triolearn.pages.parts import group, heading, link, notice, text
from triolearn.pages.puzzles.cards import pack_card, pack_progress, puzzle_card, streak_words
from triolearn.pages.puzzles.links import ALL_PUZZLES, go_to_fresh, map_address, packs_of, puzzle_address
from triolearn.pages.sandbox.cards import sandbox_card
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.packs import STOCK, Pack, Packs, is_generated
from triolearn.play.puzzle.progress import LEVELS
from triolearn.puzzles.goals import KINDS
from triolearn.puzzles.pack import pack_file, read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name, reminder
from triolearn.text import _

_OPENED = "opened packs"
_MOST_OPENED = 8


class AllPuzzlesPage(Page):
    place = "puzzles"
    layout = "wide"

    def title(self) -> str:
        return _("Puzzles")

    def parts(self) -> Parts:
        packs = packs_of(self.visitor)
        yield heading(self.title())
        next_step = group("next-puzzle", puzzle_card(self.visitor, *packs.up_next()))
        yield group("puzzle-start", next_step, _daily(packs), self._fresh())
        yield group("cards packs", *self._cards(packs), label=_("Packs"))
        yield group("row", link(_("Make a puzzle"), "make"), upload("pack_file", _("Open a pack file"), self._open))

    def _fresh(self) -> Part:
        levels = (button(f"fresh_{n}", _level(n), partial(go_to_fresh, self.visitor, n)) for n in LEVELS)
        title, about = _("A fresh puzzle"), _("Made for you on the spot, as many as you like.")
        return group("box column", heading(title, 2), text(about, "quiet"), group("levels", *levels), label=title)

    def _cards(self, packs: Packs) -> Parts:
        shipped, own_id = packs.get(STOCK), self.visitor.puzzles().own_pack_id()
        own = packs.find(own_id) if own_id else None
        yield from (pack_card(self.visitor, shipped.of_kind(kind), kind_name(kind)) for kind in KINDS)
        yield sandbox_card(self.visitor)
        if own and own.puzzles:
            yield pack_card(self.visitor, own, _("Your pack"))
        known = dict.fromkeys([*_opened(self.visitor), *packs.started()])
        others = [each for each in known if each not in (STOCK, own_id) and not is_generated(each)]
        found = (pack for pack in map(packs.find, others[:_MOST_OPENED]) if pack and pack.puzzles)
        for number, pack in enumerate(found, 1):
            yield pack_card(self.visitor, pack, _("Pack {number}").format(number=number))

    def _open(self, data: bytes) -> None:
        document = parse_json(data)
        read_pack(document)
        self.visitor.may_start("pack")
        go(map_address(packs_of(self.visitor).get(self.visitor.puzzles().add_pack(document))))


def _daily(packs: Packs) -> Part:
    solved, title = packs.levels_solved_today(), _("Today's puzzles")
    levels = (
        link(_("Level {level} ✓").format(level=n) if n in solved else _level(n), address("puzzles", daily=n))
        for n in LEVELS
    )
    about = text(streak_words(packs), "quiet")
    return group("box column", heading(title, 2), about, group("levels", *levels), label=title)


def _level(level: int) -> str:
    return _("Level {level}").format(level=level)


def _opened(visitor: Visitor) -> list[str]:
    return list(visitor.setting(_OPENED).read().get("ids", ()))


class PackPage(Page):
    place = "puzzles"

    def __init__(self, visitor: Visitor, query: Mapping[str, str], pack: Pack) -> None:
        super().__init__(visitor, query)
        self._pack = pack
        if pack.id != STOCK and pack.id not in (opened := _opened(visitor)):
            visitor.setting(_OPENED).write({"ids": [*opened, pack.id][-_MOST_OPENED:]})

    def title(self) -> str:
        return kind_name(self._pack.kind) if self._pack.kind else _("A pack of puzzles")

    def tools(self) -> Parts:
        yield link(_("All puzzles"), ALL_PUZZLES)

    def parts(self) -> Parts:
        pack = self._pack
        yield heading(self.title())
        yield text(reminder(pack.kind)) if pack.kind else None
        yield pack_progress(pack)
        if len(pack.solved) < len(pack.puzzles):
            yield group("next-puzzle", puzzle_card(self.visitor, pack, pack.up_next()))
        elif pack.puzzles:
            yield notice(_("You have solved every puzzle in this pack."), "right")
        for kind in KINDS:
            for level in LEVELS:
                alike = [each for each in pack.puzzles.values() if (each.goal.type, each.level) == (kind, level)]
                yield self._numbers(alike) if alike else None
        yield None if pack.id == STOCK else share(self.visitor, pack)

    def _numbers(self, alike: Sequence[Puzzle]) -> Part:
        kind, level = kind_name(alike[0].goal.type), alike[0].level
        title = _level(level) if self._pack.kind else _("{kind} · level {level}").format(kind=kind, level=level)
        links = (self._number(puzzle, number) for number, puzzle in enumerate(alike, 1))
        return group("column", heading(title, 2), group("numbers", *links))

    def _number(self, puzzle: Puzzle, number: int) -> Part:
        if puzzle.id in self._pack.solved:
            state, shown, name = "solved", "✓", _("{kind}, level {level}, number {number}: solved")
        elif puzzle.id in self._pack.progress:
            state, shown, name = "started", str(number), _("{kind}, level {level}, number {number}: started")
        else:
            state, shown, name = "new", str(number), _("{kind}, level {level}, number {number}")
        name = name.format(kind=kind_name(puzzle.goal.type), level=puzzle.level, number=number)
        return group(f"puzzle-{state}", link(shown, puzzle_address(self._pack, puzzle), name=name))


def share(visitor: Visitor, pack: Pack) -> Part:
    def file() -> File:
        return File("triolearn-puzzles.json", "application/json", pack_file(visitor.puzzles().pack(pack.id)))

    path, download = map_address(pack), group("row", button("download", _("Download the pack"), file))
    if not visitor.has_server:
        return group("box column", text(_("To pass the pack on, download it and send the file.")), download)
    if sharing.addresses(visitor, path):
        reach = _("Anyone who can reach this app can solve the pack at this link.")
    else:
        reach = _("This link works only on this computer. To pass the pack on, download it and send the file.")
    return group("box column", text(reach), sharing.link_to_share(visitor, path), download)
