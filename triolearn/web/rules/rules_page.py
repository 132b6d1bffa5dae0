"""The Rules page. The engine judges and scores every picture, under the rules in force."""

import streamlit as st

from triolearn.drawing.scene import board_scene, tiles_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import PLAIN
from triolearn.engine.tiles import Tile, flipped, turns
from triolearn.play.rules import examples, words
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _
from triolearn.text.scores import cheered, score_sum
from triolearn.web.elements import picture
from triolearn.web.rules.house_rules import rules_picker, show_house_rules
from triolearn.web.rules.rules_in_play import in_play
from triolearn.web.teach import printing

_PIXELS_A_SIDE = 78


def page() -> None:
    st.title(_("How to play"))
    top = st.container()
    with st.container(width=560):
        rules = _rules_shown()
    if rules is None:
        return
    top.write(words.aim(rules))

    st.header(_("Laying a tile"))
    st.write(words.tile_points(rules))
    _examples(rules, [PLAIN, "corner_mismatch", "no_shared_side"])
    st.header(_("Bonuses"))
    _bonuses(rules)
    st.header(_("The tiles"))
    _tiles(rules)
    for heading, sentences in (
        (_("Starting a round"), words.starting(rules)),
        (_("Drawing and passing"), words.drawing(rules)),
        (_("The end of a round"), words.round_end(rules)),
        (_("Winning the match"), words.match_end(rules)),
        (_("Using the board"), words.controls()),
    ):
        st.header(heading)
        st.markdown("\n".join(f"- {sentence}" for sentence in sentences))
    printing.rules_download(rules)


def _rules_shown() -> Rules | None:
    """Those of what the visitor is playing, or else those chosen."""
    playing = in_play()
    names = {"match": _("Your match"), "table": _("Your table"), "next": _("Your next match")}
    where = "next"
    if playing:
        where = st.radio(_("Show the rules of"), [*playing, "next"], format_func=names.__getitem__, horizontal=True)
    if where not in playing:
        return rules_picker("rules")
    st.text(_("Rules: {name}").format(name=Choice.of(playing[where]).name))
    show_house_rules(playing[where])
    return playing[where]


def _bonuses(rules: Rules) -> None:
    kinds = examples.bonus_kinds(rules)
    if not kinds:
        st.write(words.no_bonuses())
    _examples(rules, [kind for kind in kinds if examples.has_example(kind, rules)])
    for kind in kinds:
        if not examples.has_example(kind, rules):
            st.write(words.without_picture(kind, rules))


def _examples(rules: Rules, kinds: list[str]) -> None:
    across = 3 if len(kinds) % 2 else 2
    for start in range(0, len(kinds), across):
        row = kinds[start : start + across]
        for column, kind in zip(st.columns(len(row), border=True), row, strict=True):
            with column:
                _example(rules, kind)


def _example(rules: Rules, kind: str) -> None:
    example = examples.example(kind, rules)
    try:
        example.after()
    except TriolearnError as refusal:
        st.subheader(_("Not allowed"))
        st.write(str(refusal))
    else:
        parts = example.board.judge(example.move).parts
        st.subheader(cheered(parts, score_sum(parts)))
        st.write(words.contact(kind))
    scene = board_scene(example.board, example.move)
    with st.container(horizontal_alignment="center"):
        picture(scene, round(scene.bounds()[2] * _PIXELS_A_SIDE))


def _tiles(rules: Rules) -> None:
    st.write(words.the_set(rules))
    tile = Tile(0, 1, 2)
    turned, mirrored = st.columns(2, border=True)
    with turned:
        st.write(_("A tile may be turned. These are all {tile}.").format(tile=tile))
        picture(tiles_scene(turns(tile.numbers)))
    with mirrored:
        st.write(str(TriolearnError("mirror_image", numbers=flipped(tile.numbers))))
        picture(tiles_scene([flipped(tile.numbers)]))
