"""The one choice of rules that every page uses. Each answer is stored as it is given: there is nothing to submit."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from triolearn.engine.rules import MIN_PLAYERS, PRESETS, Rules
from triolearn.pages.controls import button, choice, field
from triolearn.pages.page import Part, Parts
from triolearn.pages.parts import group, heading, notice, text
from triolearn.pages.visitor import Visitor
from triolearn.play.rules import form_words as words
from triolearn.play.rules.conflicts import Refusal, dealing_refusal, refusal
from triolearn.play.rules.house_rules import GROUPS, Choice, Question
from triolearn.play.rules.words import preset_name, preset_summary
from triolearn.text import _, written_number

_MOST_RADIOS = 3
_LONGEST_NUMBER = 12
_WHOLE_NUMBER = re.compile(r"\+?(\d+|\d{1,3}([\s.,]\d{3})+)")


def house_rules(rules: Rules) -> Part | None:
    """A list of how these rules differ from their preset, if they do."""
    return _differences(Choice.of(rules).but_for_length())


class RulesPicker:
    """Make one in a page's `open`, and show its `part`. Its keys begin with "rules"."""

    def __init__(self, visitor: Visitor, *, is_open: bool = False, done: Callable[[], object] = lambda: None) -> None:
        self._setting, self.is_open, self._done = visitor.setting("rules"), is_open, done
        self._mistyped: dict[Question, str] = {}
        self._was_held_open = False

    def choice(self) -> Choice:
        return Choice.read(self._setting.read())

    def rules(self) -> Rules | None:
        """None while the choice cannot be dealt. `part` then says why."""
        chosen = self.choice()
        return None if dealing_refusal(chosen) else chosen.rules()

    def part(self) -> Part:
        """The preset, and below it the house rules: as a list, or as the form."""
        chosen = self.choice()
        presets = {name: preset_name(name) for name in PRESETS}
        return group(
            "column picker",
            group(
                "row preset",
                choice("rules_preset", _("Rules"), presets, chosen.preset, self._choose_preset, "select"),
                button("rules_open", _("House rules"), self._toggle) | {"expanded": self.is_open},
            ),
            text(preset_summary(chosen.preset), "quiet"),
            *(self._form(chosen) if self.is_open else self._summary(chosen)),
            key="rules",
        )

    def refusal(self, rules: Rules, players: Collection[int] = (MIN_PLAYERS,)) -> Part | None:
        """None if each of these numbers of players can be dealt to, and can finish. Else why, and ways to mend it."""
        return self._refused(refusal(Choice.of(rules), players), "rules_players")

    def _summary(self, chosen: Choice) -> Parts:
        yield _differences(chosen)
        yield self._refused(dealing_refusal(chosen), "rules")

    def _form(self, chosen: Choice) -> Parts:
        values, usual = chosen.values, {each.question: each.usual for each in chosen.differences()}
        self._mistyped = {asked: typed for asked, typed in self._mistyped.items() if asked.answer(values) is not None}
        yield text(_("Change what your family plays differently. Each change is saved at once."))
        for name, questions in GROUPS.items():
            answers = ((question, question.answer(values)) for question in questions)
            asked = (self._question(question, given, usual) for question, given in answers if given is not None)
            yield heading(words.group_name(name), 2)
            yield group("rule-group", *asked, key=f"rules_group_{name}")
        # Whether more than two could finish is slow to learn, so that waits until the players are known.
        players = range(MIN_PLAYERS, MIN_PLAYERS + len(values["hand_sizes"]))
        yield group(
            "column in-view",
            self._refused(dealing_refusal(chosen, players) or refusal(chosen, [MIN_PLAYERS]), "rules"),
            *(
                notice(f"{words.question(each.name)}. {_wanted(each)}")
                for each in self._mistyped
                if self._was_held_open
            ),
            group(
                "row end",
                button("rules_reset", _("Back to the preset"), self._reset),
                button("rules_done", _("Done"), self._finish, primary=True) | {"returns": "rules_open"},
                key="rules_ways_out",
            ),
            key="rules_foot",
        )

    def _question(self, question: Question, given: Any, usual: dict[Question, Any]) -> Part:
        key, label = f"rules_{question.name}", words.question(question.name)
        said = partial(words.answer, question.name)
        if options := {option: said(option) for option in question.options}:
            answer = partial(self._answer, question)
            control = choice(key, label, options, given, answer, "select" if len(options) > _MOST_RADIOS else "list")
        else:
            shown, enter = self._mistyped.get(question, str(given)), partial(self._type, question)
            control = field(key, label, shown, enter, longest=_LONGEST_NUMBER, is_numeric=True)
        if question in self._mistyped:
            return group("rule mistyped", control, text(_wanted(question), "strong"), key=f"{key}_question")
        if question in usual:
            note = words.changed(None if usual[question] is None else said(usual[question]))
            return group("rule changed", control, text(note, "strong"), key=f"{key}_question")
        return group("rule", control, key=f"{key}_question")

    def _refused(self, refused: Refusal | None, key: str) -> Part | None:
        if refused is None:
            return None
        fixes = (
            button(f"{key}_mend_{name}", words.fix_label(name, value), partial(self._mend, name, value))
            for name, value in refused.fixes.items()
        )
        return group("column", notice(refused.error), group("row", *fixes), key=f"{key}_refusal")

    def _toggle(self) -> None:
        if self.is_open:
            self._finish()
        else:
            self.is_open = True

    def _finish(self) -> None:
        """Not past a number that was refused, which its typist may think is in force."""
        self._was_held_open = bool(self._mistyped)
        if not self._mistyped:
            self.is_open = False
            self._done()

    def _choose_preset(self, preset: str) -> None:
        self._store(self.choice().with_preset(preset))
        self._mistyped.clear()

    def _reset(self) -> None:
        self._store(self.choice().without_changes())
        self._mistyped.clear()

    def _mend(self, name: str, value: Any) -> None:
        self._store(self.choice().with_values({name: value}))
        self._mistyped = {asked: typed for asked, typed in self._mistyped.items() if asked.field != name}

    def _type(self, question: Question, typed: str) -> None:
        """A box that is left empty goes back to its number."""
        low, high = question.bounds
        number = int(re.sub(r"\D", "", typed)) if _WHOLE_NUMBER.fullmatch(typed.strip()) else None
        self._mistyped.pop(question, None)
        if number is not None and low <= number <= high:
            self._answer(question, number)
        elif typed.strip():
            self._mistyped[question] = typed

    def _answer(self, question: Question, answer: Any) -> None:
        self._store(self.choice().with_answer(question, answer))

    def _store(self, chosen: Choice) -> None:
        self._setting.write(chosen.written())


def _wanted(question: Question) -> str:
    low, high = map(written_number, question.bounds)
    return _("Type a whole number from {low} to {high}.").format(low=low, high=high)


def _differences(chosen: Choice) -> Part | None:
    lines = chosen.described()
    return group("differences", text(_("House rules"), "strong"), *map(text, lines)) if lines else None
