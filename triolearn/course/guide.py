"""A lesson's one-page guide for the teacher. Its worked answers are the ones that the checks use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from importlib import import_module

from markdown_it import MarkdownIt

from triolearn.course.outline import Lesson
from triolearn.course.questions import Choice, Exercise, Marked, Question, Sentence
from triolearn.text import _

_PAGE_STYLE = """
@page { margin: 12mm; }
body { max-width: 190mm; margin: 0 auto; font: 8.4pt/1.27 "Helvetica Neue", Arial, "Liberation Sans", sans-serif; }
main { columns: 2; column-gap: 6mm; }
h1 { column-span: all; margin: 0 0 2mm; padding-bottom: 1mm; border-bottom: 1.5pt solid; font-size: 15pt; }
h2 { margin: 2.2mm 0 0.8mm; font-size: 10pt; break-after: avoid; }
p, ul, ol { margin: 0 0 1.2mm; } ul, ol { padding-left: 5mm; } li { margin-bottom: 0.6mm; } li > p { margin: 0; }
pre { margin: 0; font-size: 7pt; white-space: pre-wrap; }
@media screen { body { max-width: 64em; padding: 1em; font-size: 11pt; } main { columns: 2 24em; } }
"""


@dataclass(frozen=True, kw_only=True)
class Guide:
    aim: str
    ages: tuple[int, int]
    needs: str
    curriculum: str
    launch: tuple[int, str]  # Minutes, and what happens in them.
    explore: tuple[int, str]
    discuss: tuple[int, str]
    ask: Sequence[str]
    mistakes: Sequence[str]
    support: str
    extension: str
    exit_question: str
    exit_answer: str
    paper: str


def guide_to(lesson: Lesson) -> Guide:
    guide: Guide = import_module(f"{__package__}.lessons.guide_{lesson.number}").guide()
    return guide


def guide_markdown(lesson: Lesson) -> str:
    guide = guide_to(lesson)
    stages = (
        (_("**Launch, {minutes} min.** {plan}"), guide.launch),
        (_("**Explore, {minutes} min.** {plan}"), guide.explore),
        (_("**Discuss, {minutes} min.** {plan}"), guide.discuss),
    )
    sections = {
        _("Aim"): guide.aim,
        _("Before you start"): _list(
            _("**Ages** {low} to {high}.").format(low=guide.ages[0], high=guide.ages[1]),
            _("**Students must know** {needs}").format(needs=guide.needs),
            _("**Curriculum:** {links}").format(links=guide.curriculum),
        ),
        _("Plan"): _list(*(stage.format(minutes=minutes, plan=plan) for stage, (minutes, plan) in stages)),
        _("Questions to ask"): _list(*guide.ask),
        _("Likely mistakes"): _list(*guide.mistakes),
        _("Support and extension"): _list(guide.support, guide.extension),
        _("Exit question"): f"{guide.exit_question} *{guide.exit_answer}*",
        _("With paper tiles alone"): guide.paper,
        _("Worked answers"): "\n".join(_answers(lesson)),
    }
    body = "".join(f"\n## {heading}\n\n{text}\n" for heading, text in sections.items())
    return f"# {_title(lesson)}\n{body}"


def guide_html(lesson: Lesson) -> str:
    """A page that stands alone, and prints on one sheet."""
    body = MarkdownIt("commonmark", {"html": False}).render(guide_markdown(lesson))
    head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return f"{head}<title>{escape(_title(lesson))}</title><style>{_PAGE_STYLE}</style><main>{body}</main>\n"


def _title(lesson: Lesson) -> str:
    return _("Guide to lesson {number}: {title}").format(number=lesson.number, title=lesson.title)


def _list(*items: str) -> str:
    return "\n".join(f"- {item}" for item in items)


def _answers(lesson: Lesson) -> Iterator[str]:
    for question in lesson.questions():
        if isinstance(question, Exercise):
            code = question.solution.replace("\n", "\n  ")
            yield f"- **{_('In the notebook.')}** {question.because}\n  ```python\n  {code}\n  ```"
        elif worked := _worked(question):
            yield f"- **{lesson.label_of(question)}** {worked}"


def _worked(question: Question) -> str | None:
    if isinstance(question, Sentence):
        return _("For instance: “{model}”").format(model=question.model)
    if isinstance(question, Choice):
        return f"*{question.lettered()[question.model_answer()]}* {question.because}"
    return f"*{question.model_answer()}.* {question.because}" if isinstance(question, Marked) else None
