"""A whole worksheet: the lesson, practice in the room that is left, and an exit slip. Its key is made with it."""

from itertools import islice

from reportlab.platypus import Flowable, Spacer

from triolearn.course.guide import guide_to, worked_answer
from triolearn.course.outline import Lesson
from triolearn.course.worksheets import Tier, drill
from triolearn.course.worksheets.blocks import ROOMS, dashed_line, groups, with_lines
from triolearn.course.worksheets.contents import Item, asked, on_paper, parts
from triolearn.paper.document import for_a_student
from triolearn.paper.forms import TICK_BOX, Blanks
from triolearn.paper.pagination import Group, loosen, paged, pages_needed
from triolearn.paper.prose import heading
from triolearn.paper.sizes import MM, Paper
from triolearn.text import _

_MOST_TO_FILL_A_PAGE, _MOST_ON_A_SHEET = 6, 12
_PROOF = "★"


class Sheet:
    def __init__(self, lesson: Lesson, tier: Tier, paper: Paper) -> None:
        self._lesson, self._tier, self._paper = lesson, tier, paper
        self.story: list[Flowable] = []
        self._answers: dict[str, list[str]] = {"lesson": [], "revision": [], "practice": [], "exit": []}
        revision = list(islice(drill.questions(lesson, tier, lesson.needs), _MOST_ON_A_SHEET))
        practice = list(islice(drill.questions(lesson, tier, [lesson.slug]), 1 + _MOST_TO_FILL_A_PAGE))
        found = parts(lesson, tier)
        for part in found:
            for block in asked(part):
                self._note("lesson", lesson.label_of(block), worked_answer(block) or _("Any guess will do."))
            before = [Group(for_a_student(lesson.title))] if part is found[0] else []
            if part is found[-1]:
                slip = self._exit_slip(practice[:1])
                laid = self._roomiest(before, part, self._proof(), [slip])
                laid += self._filling("practice", _("Practice"), "P", practice[1:], laid, [slip])
                self.story += paged([*laid, slip], paper)
            else:
                # The lesson's own skills are not learnt yet, so the spare room goes to those that it builds on.
                laid = self._roomiest(before, part, [], [])
                laid += self._filling("revision", _("While you wait"), "R", revision, laid, [])
                told = _("Get as far as {label} before you turn the page.")
                self.story += paged(laid, paper, told.format(label=lesson.label_of(asked(part)[-1])))

    def key(self) -> str:
        """In Markdown."""
        headings = _("The lesson"), _("While you wait"), _("Practice"), _("Exit slip")
        sections = zip(headings, self._answers.values(), strict=True)
        return "\n".join(f"## {title}\n\n{''.join(lines)}" for title, lines in sections if lines)

    def _note(self, section: str, label: str, answer: str) -> None:
        self._answers[section].append(f"- **{label}** {answer}\n")

    def _roomiest(self, before: list[Group], part: list[Item], after: list[Group], foot: list[Group]) -> list[Group]:
        """Pictures as large as they can be without taking another page."""
        tried = []
        for room in ROOMS:
            tried.append([*before, *groups(self._lesson, self._tier, part, room), *after])
            if pages_needed([*tried[-1], *foot], self._paper) == 1:
                break
        best = min(tried, key=lambda laid: pages_needed([*laid, *foot], self._paper))
        loosen([*best, *foot], self._paper)
        return best

    def _filling(
        self, section: str, title: str, letter: str, pool: list[drill.Drilled], laid: list[Group], foot: list[Group]
    ) -> list[Group]:
        """As many questions as take no more paper."""
        pages, added = pages_needed([*laid, *foot], self._paper), list[Group]()
        used = len(self._answers[section])
        for number, question in enumerate(pool[used : used + _MOST_TO_FILL_A_PAGE], used + 1):
            label = f"{letter}{number}"
            lines = with_lines(label, question.text, 2, _("Answer:"), question.hint)
            group = Group(lines if added else [heading(title), *lines])
            if pages_needed([*laid, *added, group, *foot], self._paper) > pages:
                break
            added.append(group)
            self._note(section, label, question.answer)
        return added

    def _proof(self) -> list[Group]:
        proof = on_paper(self._lesson).proof
        if self._tier is not Tier.STRETCH or not proof:
            return []
        self._note("lesson", _PROOF, _(proof[1]))
        return [Group([heading(_("Prove it")), *with_lines(_PROOF, _(proof[0]), 4)])]

    def _exit_slip(self, practice: list[drill.Drilled]) -> Group:
        guide = guide_to(self._lesson)
        self._note("exit", "A", guide.exit_answer)
        feelings = [f"{TICK_BOX} {feeling}" for feeling in (_("I am lost"), _("Nearly there"), _("I can do this"))]
        slip = [
            *dashed_line("✂ " + _("Exit slip: work alone, then tear it off and hand it in.")),
            Blanks(_("Name"), *feelings, shares=(1, 0, 0, 0)),
            Spacer(0, 2 * MM),
            *with_lines("A", guide.exit_question),
        ]
        for question in practice:
            self._note("exit", "B", question.answer)
            slip += with_lines("B", question.text, last=_("Answer:"))
        return Group(slip, sinks=True)
