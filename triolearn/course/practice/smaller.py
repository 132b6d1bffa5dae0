"""A question shrunk until every outcome can be drawn, and what a wrong method makes of those outcomes."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.model import Certainty, Chance, Count, Model, Sift
from triolearn.course.practice.pictures import Sheet, said
from triolearn.course.practice.skill import Numbers, Setting
from triolearn.course.practice.ways import Outcome, Value, Ways, signed
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE
from triolearn.drawing.shapes import Scene
from triolearn.text import _, ngettext

MOST_DRAWN = 30
_BEST_DRAWN = 9
_MOST_STRANGERS = 6
_MOST_HANDFULS = 4
_LONGEST_CAPTION = 13

_Captions = Mapping[Outcome, str]


@dataclass(frozen=True)
class Smaller:
    text: str
    answer: Value
    scene: Scene
    key: str  # What the picture's letters stand for. It may be empty.
    remarks: tuple[str, ...]  # They go under the picture.
    wrong: tuple[Outcome, ...] = ()  # Counted more than once, or only in part.
    missed: tuple[Outcome, ...] = ()
    let_in: tuple[Outcome, ...] = ()


def smaller(setting: Setting, numbers: Numbers, whole: Model, error_id: str | None) -> Smaller:
    def error_of(model: Model) -> Error | None:
        return next((error for error in model.errors if error.id == error_id and error.value != model.answer), None)

    def unsuitable(model: Model) -> tuple[object, ...]:
        size, error = _size(model), error_of(model)
        is_no_smaller = isinstance(model, Count) and model.answer > whole.answer
        # The student's own method is unknown, so it is best if none of the usual ones happens to work.
        flukes = 0 if error else sum(other.value == model.answer for other in model.errors)
        entries = error.method.value if error and isinstance(error.method, Ways) else 0
        cost = abs(size - _BEST_DRAWN) + 4 * flukes + entries / 10
        return size > MOST_DRAWN, error is None, model.answer == whole.answer, is_no_smaller, size < 3, cost

    model = min((model for _numbers, model in setting.shrunk(numbers)), key=unsuitable)
    return (_worst_case if isinstance(model, Certainty) else _compared)(model, error_of(model))


def tally(model: Model, method: Ways) -> dict[Outcome, Value]:
    """How many times a method counts each outcome."""
    times: dict[Outcome, Value] = defaultdict(int)
    for entry, weight in method.weighed():
        times[model.same(entry)] += weight
    return {outcome: weight for outcome, weight in times.items() if weight}


def _spellings(model: Model, method: Ways, got: Mapping[Outcome, Value]) -> dict[Outcome, str]:
    """The entries that are really one outcome, such as AB and BA, where there is room for them."""
    entries = defaultdict(list)
    for entry, _weight in method.weighed():
        entries[model.same(entry)].append(said(entry).replace(" ", ""))
    spelt = {
        each: ", ".join(found) for each, found in entries.items() if len(set(found)) == len(found) == got.get(each)
    }
    return {each: f": {words}" for each, words in spelt.items() if len(words) <= _LONGEST_CAPTION}


def _size(model: Model) -> int:
    if isinstance(model, Certainty):
        return int(model.answer) + 3
    return sum(1 for _outcome in islice(model.outcomes(), MOST_DRAWN + 1))


def _compared(model: Model, error: Error | None) -> Smaller:
    due = {outcome: model.worth(outcome) + 0 for outcome in model.outcomes()}
    sheet, remarks = Sheet(), [_result(model, due)]
    is_sifted = isinstance(model, Chance | Sift)
    is_valued = not is_sifted and set(due.values()) != {1}
    if model.overview:
        overview = model.overview()
        sheet.cards([(overview.shapes, "")], overview.description.rstrip("."))
    if error:
        remarks.append(_("Your answer fits a method that gives {value} here.").format(value=signed(error.value)))
    if not (error and isinstance(error.method, Ways)):
        if is_sifted:
            _draw(sheet, model, _("Wanted"), {each: "" for each in due if due[each]}, BLUE)
            _draw(sheet, model, _("Not wanted"), {each: "" for each in due if not due[each]})
        else:
            captions = {each: str(due[each] if is_valued else at) for at, each in enumerate(due, 1)}
            _draw(sheet, model, _("Every possibility"), captions)
        remarks.append(error.question if error else _("Try your own method on this one. Does it give the same?"))
        return Smaller(model.text, model.answer, sheet.scene(), model.key, tuple(remarks))

    got = tally(model, error.method)
    wrong = [each for each in due if due[each] and got.get(each, 0) not in (0, due[each])]
    missed = [each for each in due if due[each] and each not in got]
    let_in = [each for each in got if not due.get(each)]
    right = [each for each in due if got.get(each) == due[each]]

    def caption(each: Outcome) -> str:
        return f"{got[each]} ≠ {due.get(each, 0)}" if is_valued else f"×{got[each]}"

    is_over = not is_valued and all(got[each] > 1 for each in wrong)
    heading = _("Counted more than once") if is_over else _("Counted wrongly")
    spelt = _spellings(model, error.method, got) if is_over else {}
    _draw(sheet, model, heading, {each: caption(each) + spelt.get(each, "") for each in wrong}, ORANGE)
    _draw(sheet, model, _("Missed"), {each: str(due[each]) if is_valued else "" for each in missed}, BLUE)
    strangers = {each: caption(each) if is_valued or got[each] != 1 else "" for each in let_in[:_MOST_STRANGERS]}
    _draw(sheet, model, _("Counted, but should not be"), strangers, ORANGE)
    if (more := len(let_in) - len(strangers)) > 0:
        sheet.heading(ngettext("and {count} more", "and {count} more", more).format(count=more), ORANGE)
    _draw(sheet, model, _("Counted correctly"), {each: str(due[each]) if is_valued else "" for each in right})
    _draw(sheet, model, _("The rest"), {each: "0" * is_valued for each in due if not due[each] and each not in got})

    twice = ngettext(
        "It counts {count} of them more than once.", "It counts {count} of them more than once.", len(wrong)
    )
    badly = ngettext(
        "It gives {count} of them the wrong weight.", "It gives {count} of them the wrong weight.", len(wrong)
    )
    misses = ngettext("It misses {count} of them.", "It misses {count} of them.", len(missed))
    lets = ngettext("It counts {count} that does not belong.", "It counts {count} that do not belong.", len(let_in))
    faults = (twice if is_over else badly, wrong), (misses, missed), (lets, let_in)
    remarks += [words.format(count=len(found)) for words, found in faults if found]
    if is_valued and (wrong or let_in):
        remarks.append(_("Before each ≠ is what the method adds, and after it is the true value."))
    if not isinstance(model, Count) and error.out_of not in (1, len(due)):
        remarks.append(_("It divides by {used}, not by {due}.").format(used=error.out_of, due=len(due)))
    remarks.append(error.question)
    found = tuple(wrong), tuple(missed), tuple(let_in)
    return Smaller(model.text, model.answer, sheet.scene(), model.key, tuple(remarks), *found)


def _result(model: Model, due: Mapping[Outcome, Value]) -> str:
    total = sum(due.values())
    if isinstance(model, Sift):
        words = _("Of these {count}, the number wanted is {total}.")
    elif isinstance(model, Count):
        is_plain = set(due.values()) == {1}
        words = (
            _("Here they all are, so the answer is {total}.")
            if is_plain
            else _("Here they all are. They add up to {total}.")
        )
    elif isinstance(model, Chance):
        words = _("All {count} possibilities are equally likely. With {total} wanted, the chance is {answer}.")
    else:
        words = _("All {count} possibilities are equally likely. They add up to {total}, so the mean is {answer}.")
    return words.format(total=signed(total), count=len(due), answer=signed(model.answer))


def _worst_case(model: Model, error: Error | None) -> Smaller:
    failures, sheet = list(model.outcomes()), Sheet()
    most = max(map(len, failures))
    worst = [each for each in failures if len(each) == most]
    _draw(sheet, model, _("The worst luck"), dict.fromkeys(worst[:_MOST_HANDFULS], str(most)), BLUE)
    told = _("With the worst luck, {most} can still fail. One more cannot, so the answer here is {answer}.")
    remarks, missed = [told.format(most=most, answer=model.answer)], []
    if error:
        remarks.append(_("Your answer fits a method that gives {value} here.").format(value=signed(error.value)))
        if missed := [each for each in failures if len(each) == error.value][:_MOST_HANDFULS]:
            if error.value != most:
                _draw(sheet, model, _("Your number can fail"), dict.fromkeys(missed, str(error.value)), ORANGE)
            remarks.append(_("That is too few, as the picture shows."))
        elif error.value > most:
            remarks.append(_("That is enough, but fewer would do."))
    remarks.append(error.question if error else _("Try your own method on this one. Does it give the same?"))
    return Smaller(model.text, model.answer, sheet.scene(), model.key, tuple(remarks), missed=tuple(missed))


def _draw(sheet: Sheet, model: Model, heading: str, captions: _Captions, colour: str = GREY) -> None:
    if captions:
        sheet.heading(heading, colour)
        told = "; ".join(f"{said(each)} ({words})" if words else said(each) for each, words in captions.items())
        sheet.cards([(model.look(each), signed(words)) for each, words in captions.items()], told, colour)
