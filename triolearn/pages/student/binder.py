"""One student's copy of a piece of work, wherever it is kept: in a class, in a preview, or in a browser alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from triolearn.coursework import Coursework, Item, Marks, SkillGoal, Step
from triolearn.coursework.sitting import Candidate, Orders
from triolearn.pages.page import Page, Part, Parts
from triolearn.pages.parts import group, link
from triolearn.pages.visitor import Visitor
from triolearn.play.slot import Slot
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _

PLACES = "item", "step", "puzzle", "skill"  # Each can name an item in an address.
_MOST_LINKED = 6  # Dots that fit a phone with a line between them.


@dataclass(frozen=True)
class Binder:
    work: Coursework
    key: object  # Tells it from any other in a tab's memory.
    slot: Callable[[str], Slot]
    marks: Callable[[], Marks]
    address: Callable[..., str]  # With nothing more, of the overview.
    place: int = 0  # Picks a test's numbers.
    tools: Callable[[], Parts] = tuple
    ending: Callable[[], Parts] = tuple  # At the foot of the overview.
    orders: Callable[[], Orders] = Orders
    finish: str | None = None  # Where the last item leads, if not to the overview.
    is_paused: Callable[[], bool] = bool
    goes_as_file: bool = False  # Then finishing a test does not hand it in.

    def candidate(self) -> Candidate:
        return Candidate(self.work, self.slot, self.place, self.orders)

    def address_of(self, number: int | None) -> str:
        """Of an item; or with none, of what follows the last."""
        if number is None:
            return self.finish or self.address()
        name, value = _place_of(self.work.items[number - 1], number)
        return self.address(**{name: value})

    def number_in(self, query: Mapping[str, str]) -> int | None:
        for number, item in enumerate(self.work.items, 1):
            name, value = _place_of(item, number)
            if query.get(name) == value or query.get("item") == str(number):
                return number
        return None

    def at(self, query: Mapping[str, str]) -> "Binder":
        """For work whose only way round is its overview: an item's bar leads there."""
        return replace(self, tools=lambda: [link(_("All tasks"), self.address())]) if self.number_in(query) else self

    def unfinished(self, marks: Marks) -> list[int]:
        return list(dict.fromkeys(own.task.number for own in marks.values() if not own.is_done))

    def onward(self, after: int) -> int | None:
        """The next item that is not done, going round."""
        left = [number for number in self.unfinished(self.marks()) if number != after]
        return next((number for number in left if number > after), left[0] if left else None)

    def way_in(self, marks: Marks) -> str:
        """To what is still to do. A test begins at its overview."""
        return self.address() if self.work.is_test else self.address_of([*self.unfinished(marks), 1][0])


def _place_of(item: Item, number: int) -> tuple[str, str]:
    if isinstance(item, SkillGoal):
        return "skill", item.skill.id
    return "step" if isinstance(item, Step) else "puzzle" if isinstance(item, Puzzle) else "item", str(number)


def item_title(work: Coursework, number: int) -> str:
    item = work.items[number - 1]
    if isinstance(item, Step):
        return item.outline.title
    if isinstance(item, SkillGoal):
        return item.skill.title
    if isinstance(item, Puzzle):
        return _("Puzzle {value}").format(value=number)
    return getattr(item, "title", None) or _("Question {number}").format(number=number)


class ItemPage(Page):
    place, has_menu = "class", False

    def __init__(self, visitor: Visitor, query: Mapping[str, str], binder: Binder, number: int) -> None:
        self.binder, self.work, self.at = binder, binder.work, number
        super().__init__(visitor, query)

    def title(self) -> str:
        return self.work.title

    def tools(self) -> Parts:
        return self.binder.tools()

    def dots(self, marks: Marks) -> Part | None:
        return self.way_round({own.task.number for own in marks.values()}.difference(self.binder.unfinished(marks)))

    def way_round(self, done: set[int]) -> Part | None:
        """A dot for every item. In a test, done means only answered."""
        return self.visitor.remembered("dots", (self, done), lambda: self._dots(done))

    def _dots(self, done: set[int]) -> Part | None:
        dots = []
        for number in range(1, len(self.work.items) + 1):
            label, is_done = self.work.label(number), number in done
            if self.work.is_test:
                words = _("Question {number}, answered") if is_done else _("Question {number}")
            else:
                words = _("Step {number}: {title}, done") if is_done else _("Step {number}: {title}")
            name = words.format(number=label, title=item_title(self.work, number))
            dot = link(label, self.binder.address_of(number), is_current=number == self.at, name=name)
            dots.append(group("dot" + (" dot-saved" if self.work.is_test else " dot-done") * is_done, dot))
        return (
            group("dots dots-many" if len(dots) > _MOST_LINKED else "dots", *dots, label=_("Steps"))
            if len(dots) > 1
            else None
        )
