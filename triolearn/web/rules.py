"""The Rules page. The engine judges and scores every picture, under the rules chosen."""

import streamlit as st

from triolearn.drawing.scene import board_scene, tiles_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import PRESETS, Rules
from triolearn.engine.scoring import BRIDGE, HEXAGONS, PLAIN, TWO_SIDES
from triolearn.engine.tiles import Tile, flipped, turns
from triolearn.play import examples
from triolearn.text import _
from triolearn.text import rules as words
from triolearn.text.scores import cheered, score_sum
from triolearn.web.elements import picture, preset_picker

_PIXELS_A_SIDE = 78


def page() -> None:
    st.title(_("How to play"))
    st.write(
        _(
            "Take turns to lay a triangle against the side of another, so that the corners match. "
            "You score for each tile that you lay, and more for a bridge or a hexagon."
        )
    )
    game = st.session_state.get("game")
    in_force = game.table.match.rules if game else Rules.preset(st.session_state.get("preset", "default"))
    choice, summary = st.columns([1, 2], vertical_alignment="bottom")
    with choice:
        preset = preset_picker(index=list(PRESETS).index(in_force.based_on))
    summary.caption(words.preset_summary(preset))
    rules = in_force if preset == in_force.based_on else Rules.preset(preset)

    st.header(_("Laying a tile"))
    _examples(rules, [PLAIN, "corner_mismatch", "no_shared_side"])
    st.header(_("Bonuses"))
    _examples(rules, [BRIDGE, *HEXAGONS, *([TWO_SIDES] if rules.two_sides_bonus else [])])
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


def _examples(rules: Rules, kinds: list[str]) -> None:
    across = 3 if len(kinds) % 2 else 2
    for start in range(0, len(kinds), across):
        for column, kind in zip(st.columns(across, border=True), kinds[start : start + across], strict=False):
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
