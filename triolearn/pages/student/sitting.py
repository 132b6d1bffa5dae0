"""A test. Until its feedback is out, nothing here asks whether an answer is right."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Any

from triolearn.course.answers import Choice, Question
from triolearn.course.markup import unbroken
from triolearn.coursework import Task
from triolearn.coursework.marks import reply_to
from triolearn.coursework.sitting import IN_FLIGHT, Candidate, Paper, Stage
from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import button, sendable
from triolearn.pages.lessons.question import way_to_answer
from triolearn.pages.page import Page, Part, Parts, go
from triolearn.pages.parts import card, group, heading, link, notice, text
from triolearn.pages.practice.asking import setting_picture
from triolearn.pages.student.binder import Binder, ItemPage
from triolearn.pages.student.results import as_html, feedback_part, own_picture, total_part
from triolearn.pages.visitor import Visitor
from triolearn.storage.watching import look_again_in
from triolearn.text import _, ngettext, pgettext, spoken


def standing(candidate: Candidate) -> tuple[Stage, bool]:
    """The stage, and whether feedback is on show. The page is woken when the clock is to change either."""
    sitting, work, orders, now = candidate.sitting(), candidate.work, candidate.orders(), candidate.clock()
    left = sitting.seconds_left(work, now) if sitting.started and not sitting.finished else None
    if left is not None and left > -IN_FLIGHT:
        look_again_in(0.01 + (left if left > 0 else left + IN_FLIGHT))
    return sitting.stage(work, orders, now), sitting.shows_feedback(work, orders, now)


def _clock(candidate: Candidate) -> Part | None:
    """The browser counts down from it, and only the server decides when the time is up."""
    sitting, now = candidate.sitting(), candidate.clock()
    if (left := sitting.seconds_left(candidate.work, now)) is None:
        return None
    words = {"label": _("Time left"), "warning": _("One minute is left.")}
    return {"type": "clock", "seconds": max(0, ceil(left)), "still": sitting.paused_until > now.timestamp(), **words}


def _tries_left(count: int) -> str:
    return ngettext("You have {count} try left.", "You have {count} tries left.", count).format(count=count)


def _marks_words(count: int) -> str:
    return ngettext("{count} mark", "{count} marks", count).format(count=count)


class TestOverview(Page):
    place, has_menu = "class", False

    def __init__(self, visitor: Visitor, query: Mapping[str, str], binder: Binder) -> None:
        self._binder, self._work, self._candidate = binder, binder.work, binder.candidate()
        self._shown: tuple[Stage, bool] = "waiting", False
        super().__init__(visitor, query)

    def title(self) -> str:
        return self._work.title

    def news(self) -> object:
        return self.unless_shown(standing(self._candidate), self._shown)

    def tools(self) -> Parts:
        return [_clock(self._candidate)] if self._shown[0] == "open" else self._binder.tools()

    def parts(self) -> Parts:
        stage, shows_feedback = self._shown = standing(self._candidate)
        yield heading(self.title())
        if stage == "waiting":
            yield from self._terms()
        elif stage == "open":
            yield from self._check_list()
        elif stage == "missed":
            yield notice(_("This test has ended. If you were away, your teacher can open it for you."), "waiting")
        elif self._binder.goes_as_file:
            yield from self._binder.ending()
            yield from self._feedback() if shows_feedback else ()
        else:
            yield from self._feedback() if shows_feedback else self._handed_in()
            yield from self._binder.ending()

    def _terms(self) -> Parts:
        work, sitting = self._work, self._candidate.sitting()
        count, tries = len(work.tasks), work.tries + sitting.extra_tries
        questions = ngettext("{count} question", "{count} questions", count).format(count=count)
        lines = [f"{questions} · {_marks_words(work.out_of)}"]
        if minutes := sitting.minutes(work):
            timed = ngettext(
                "You have {count} minute from when you start.", "You have {count} minutes from when you start.", minutes
            )
            lines.append(timed.format(count=minutes))
        if tries == 1:
            lines.append(_("Each question has one try. An answer that cannot be read costs no try."))
        else:
            several = _(
                "Each question has {count} tries, and the last counts. An answer that cannot be read costs no try."
            )
            lines.append(several.format(count=tries))
        when = {
            "release": _("You will see what was right when your teacher says so."),
            "finish": _("You will see what was right when you hand it in."),
            "answer": _("You will see at once whether an answer is right."),
        }
        lines.append(when[work.feedback])
        if self.visitor.has_server:
            lines.append(_("Until you hand it in, this device offers no lessons and no practice."))
        yield group("box terms", *map(text, lines), key="terms")
        yield group("row", button("start", _("Start the test"), self._start, primary=True), key="starting")

    def _start(self) -> None:
        self._candidate.start()
        go(self._binder.address_of(1))

    def _check_list(self) -> Parts:
        papers = {task.number: self._candidate.paper(task) for task in self._work.tasks}
        cards = []
        for number, paper in papers.items():
            if paper.tries:
                words = _("Saved: {answer}").format(answer=_as_given(paper.question, paper.tries[-1]))
            elif paper.draft.strip():
                words = _("Not saved, but it counts as it is: {answer}")
                words = words.format(answer=_as_given(paper.question, paper.draft))
            else:
                words = _("Not answered")
            whole = card(
                _("Question {number}").format(number=number), self._binder.address_of(number), text(words, "quiet")
            )
            cards.append(group("item item-saved" if paper.tries else "item", whole))
        blank = sum(not (paper.tries or paper.draft.strip()) for paper in papers.values())
        warning = ngettext("{count} question has no answer.", "{count} questions have no answer.", blank)
        yield group("items", *cards, key="check_list")
        yield notice(warning.format(count=blank)) if blank else None
        if self._binder.goes_as_file:
            last_word, label = _("Once you finish, you cannot change it."), _("Finish the test")
        else:
            last_word, label = _("Once you hand it in, you cannot change it."), _("Hand in the test")
        yield text(last_word, "quiet")
        yield group("row", button("hand_in", label, self._candidate.finish, primary=not blank), key="ending")

    def _handed_in(self) -> Parts:
        sitting = self._candidate.sitting()
        over = (
            _("Your test is handed in.") if sitting.finished else _("The test is over, and your answers are handed in.")
        )
        answered = _("Answered: {done} of {count}")
        yield notice(over, "kept")
        yield text(answered.format(done=len(self._candidate.answered()), count=len(self._work.tasks)))
        if self._work.feedback == "release":
            yield text(_("You will see what was right when your teacher says so."), "quiet")

    def _feedback(self) -> Parts:
        marks = self._binder.marks()
        yield total_part(marks, with_first=self._work.tries > 1)
        for own in marks.values():
            yield feedback_part(own, self._work.items[own.task.number - 1], self.visitor)


class TestQuestion(ItemPage):
    def open(self) -> None:
        self._candidate, self._task = self.binder.candidate(), self.work.tasks[self.at - 1]
        self._sent: str | None = None  # What Save was last pressed on.

    def news(self) -> object:
        return self.unless_shown(standing(self._candidate)[0], "open")

    def tools(self) -> Parts:
        return _clock(self._candidate), link(_("All questions"), self.binder.address())

    def parts(self) -> Parts:
        if self._candidate.stage() != "open":
            go(self.binder.address())
        task, at, count = self._task, self.at, len(self.work.items)
        paper, address_of = self._candidate.paper(task), self.binder.address_of
        above = text(f"{self.work.title} · {_marks_words(task.out_of)}", "quiet")
        titles = group(
            "lesson-titles", above, heading(_("Question {number} of {count}").format(number=at, count=count))
        )
        if paper.dealt:
            shown = setting_picture(paper.dealt, self.visitor.preferences.pips, spoken())
        else:
            shown = own_picture(self.work.items[at - 1], self.visitor)
        save = None
        if isinstance(paper.question, Choice) and paper.tries_left:  # A slip of the finger must not use a try.
            act = partial(self._candidate.answer, task, paper.draft) if paper.draft else None
            save = group("row", button("save", _("Save"), act, primary=bool(act)), key="saving")
        back = link(pgettext("step", "Back"), address_of(at - 1)) if at > 1 else None
        label, to = (
            (_("Next question"), address_of(at + 1)) if at < count else (_("Check and hand in"), self.binder.address())
        )
        onward = group(
            "row end onward", back, link(label, to, primary=bool(paper.tries)) | {"key": "next_step"}, key="onward"
        )
        body = group("flow alone", shown, self._asked(paper), save)
        top = group("lesson-top", titles, self.way_round(self._candidate.answered()))
        return [group("lesson", top, body, onward, key="lesson")]

    def _asked(self, paper: Paper) -> Part:
        question, typed = paper.question, paper.draft or "".join(paper.tries[-1:])
        is_written = paper.tries_left is None
        return way_to_answer(question, typed) | {
            "type": "question",
            "key": f"question_{question.name}",
            "label": "",
            "html": as_html(question.prompt),
            "value": typed,
            "submit": _("Save"),
            "next": not paper.tries,
            "counted": not is_written,
            "autosaves": True,
            "closed": paper.tries_left == 0,
            "parts": [self._status(paper)],
            "on": partial(self._take, question),
        }

    def _status(self, paper: Paper) -> Part | None:
        question, left = paper.question, paper.tries_left
        if left is None:
            return notice(_("Saved. You can go on changing it."), "kept") if paper.tries else None
        if paper.draft.strip() and paper.draft == self._sent and (why := question.why_unread(paper.draft)):
            return notice(_("{why} That cost no try.").format(why=why))
        if not paper.tries:
            return notice(_("Once saved, it cannot be changed.") if left == 1 else _tries_left(left), "waiting")
        answer = _as_given(question, paper.tries[-1])
        if paper.draft:
            return notice(_("Not saved yet. Your saved answer is: {answer}").format(answer=answer), "waiting")
        more = _tries_left(left) if left else ""
        if self.work.feedback == "answer":
            reply = reply_to(self._task, paper.tries[-1], paper.dealt)
            return notice(f"{unbroken(reply.text)} {more}".strip(), reply.tone)
        return notice(f"{_('Saved: {answer}').format(answer=answer)}{' · ' * bool(more)}{more}", "kept")

    def _take(self, question: Question, value: Any) -> None:
        """An answer, or `{"read": text}` as the student pauses or leaves the box."""
        if isinstance(value, dict) and isinstance(value.get("read"), str) and not isinstance(question, Choice):
            _keep_draft(self._candidate, self._task, sendable(value["read"]))
        elif isinstance(value, str) and not isinstance(question, Choice):
            self._sent = sendable(value)[: question.longest + 1]
            self._candidate.answer(self._task, self._sent)
        elif isinstance(question, Choice) and isinstance(value, str) and value in question.lettered():
            self._candidate.keep_draft(self._task, value)


def _keep_draft(candidate: Candidate, task: Task, typed: str) -> None:
    try:
        candidate.keep_draft(task, typed)
    except TriolearnError as error:
        if error.reason != "test_over":  # The page says so itself, and nobody has asked for this to be saved.
            raise


def _as_given(question: Question, typed: str) -> str:
    return question.lettered().get(typed, typed) if isinstance(question, Choice) else typed
