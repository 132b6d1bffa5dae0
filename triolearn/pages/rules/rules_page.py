"""The Rules page. The engine judges and scores every picture, under the rules in force."""

import re
from collections.abc import Mapping
from functools import partial

from triolearn import paper
from triolearn.drawing.scene import board_scene, tiles_scene
from triolearn.drawing.shapes import Scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import PLAIN
from triolearn.engine.tiles import Tile, flipped, turns
from triolearn.pages.controls import button
from triolearn.pages.page import File, Page, Part, Parts, address, go
from triolearn.pages.parts import group, heading, link, picture, prose, text
from triolearn.pages.rules.in_play import in_play
from triolearn.pages.rules.picker import RulesPicker, house_rules
from triolearn.pages.visitor import Visitor
from triolearn.paper.sizes import Paper
from triolearn.play.rules import examples, words
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _
from triolearn.text.scores import cheered, score_sum

_EMS_A_SIDE = 4.6


def rules_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    is_from_desk = query.get("back", "").partition("?")[0] == "teach"
    return (_FormForDesk if is_from_desk else _RulesPage)(visitor, query)


class _FormForDesk(Page):
    """The teacher's desk has no form of its own."""

    def open(self) -> None:
        self._picker = RulesPicker(self.visitor, is_open=True, done=partial(go, self.query["back"]))

    def title(self) -> str:
        return _("House rules")

    def parts(self) -> Parts:
        return heading(self.title()), self._picker.part()


class _RulesPage(Page):
    layout = "wide"

    def open(self) -> None:
        asked = self.query.get("of")
        self._picker, self._playing = RulesPicker(self.visitor), in_play(self.visitor, asked)
        offered = [*self._playing, "next"]
        self._shown = asked if asked in offered else offered[0]

    def title(self) -> str:
        return _("Rules")

    def tools(self) -> Parts:
        if playing := self._playing.get(self._shown):
            label = _("Back to the table") if self._shown == "table" else _("Back to the match")
            yield link(label, playing.way_back, primary=True)

    def parts(self) -> Parts:
        playing = self._playing.get(self._shown)
        rules = playing.rules if playing else self._picker.rules()
        yield heading(_("How to play"))
        yield text(words.aim(rules or Rules()))
        yield group("box", *self._whose(), key="whose")
        if rules:
            yield from self._pictured(rules)
            yield group("halves", *_told(rules), _printing(rules) if self.visitor.has_server else None, key="told")

    def _whose(self) -> Parts:
        names = {"match": _("Your match"), "table": _("Your table"), "next": _("Your next match")}
        if self._playing:
            offered = [*self._playing, "next"]
            links = (link(names[each], address("rules", of=each), is_current=each == self._shown) for each in offered)
            yield group("row", *links, label=_("Show the rules of"))
        if playing := self._playing.get(self._shown):
            yield text(_("Rules: {name}").format(name=Choice.of(playing.rules).name))
            yield house_rules(playing.rules)
        else:
            yield self._picker.part()

    def _pictured(self, rules: Rules) -> Parts:
        yield heading(_("Laying a tile"), 2)
        yield text(words.tile_points(rules))
        yield group("examples", *(self._example(rules, kind) for kind in (PLAIN, "corner_mismatch", "no_shared_side")))
        yield heading(_("Bonuses"), 2)
        kinds = examples.bonus_kinds(rules)
        if drawn := [kind for kind in kinds if examples.has_example(kind, rules)]:
            yield group("examples", *(self._example(rules, kind) for kind in drawn))
        yield from (text(words.without_picture(kind, rules)) for kind in kinds if kind not in drawn)
        if not kinds:
            yield text(words.no_bonuses())
        yield heading(_("The tiles"), 2)
        yield text(words.the_set(rules))
        tile = Tile(0, 1, 2)
        turned = _("A tile may be turned. These are all {tile}.").format(tile=tile)
        mirrored = TriolearnError("mirror_image", numbers=flipped(tile.numbers))
        yield group(
            "examples",
            self._card(tiles_scene(turns(tile.numbers)), text(turned)),
            self._card(tiles_scene([flipped(tile.numbers)]), text(str(mirrored))),
        )

    def _example(self, rules: Rules, kind: str) -> Part:
        example = examples.example(kind, rules)
        scene = board_scene(example.board, example.move)
        try:
            example.after()
        except TriolearnError as refusal:
            return self._card(scene, heading(_("Not allowed"), 3), text(str(refusal)))
        scored = example.board.judge(example.move).parts
        return self._card(scene, heading(cheered(scored, score_sum(scored)), 3), text(words.contact(kind)))

    def _card(self, scene: Scene, *said: Part) -> Part:
        return group("box column", *said, picture(scene, self.visitor.preferences.pips, _EMS_A_SIDE))


def _told(rules: Rules) -> Parts:
    for title, sentences in (
        (_("Starting a round"), words.starting(rules)),
        (_("Drawing and passing"), words.drawing(rules)),
        (_("The end of a round"), words.round_end(rules)),
        (_("Winning the match"), words.match_end(rules)),
        (_("Using the board"), words.controls()),
    ):
        yield group("column", heading(title, 2), prose("\n".join(f"- {sentence}" for sentence in sentences)))


def _printing(rules: Rules) -> Part:
    names = {Paper.A4: _("A4"), Paper.LETTER: _("Letter")}
    sizes = (button(f"pdf_{size}", f"PDF · {name}", partial(_pdf, rules, size)) for size, name in names.items())
    return group("column", heading(_("Rules on one page"), 2), group("row", *sizes))


def _pdf(rules: Rules, size: Paper) -> File:
    name = re.sub(r"\W+", "-", _("Rules: {preset}").format(preset=rules.based_on).lower())
    return File(f"{name}.pdf", "application/pdf", paper.rules_pdf(rules, size))
