"""A challenge on the teacher's Live tab and on the projector."""

from base64 import b64encode
from html import escape

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.challenges import best_layouts, class_best
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.drawing.scene import board_scene
from triolearn.drawing.shapes import Scene, described
from triolearn.drawing.svg import to_svg
from triolearn.play.sandbox.challenges import Challenge
from triolearn.storage.classes import SavedClass
from triolearn.text import _
from triolearn.web import preferences
from triolearn.web.live import live
from triolearn.web.teach.plain_table import plain_table

_MOST_MAKERS = 6


@live
def show(desk: Desk, assignment: Assignment, challenge: Challenge) -> None:
    labels = {pupil.id: pupil.label for pupil in desk.pupils()}
    layouts, sheets = best_layouts(desk.saved(), assignment), desk.live_sheets(assignment)
    rows: list[list[object]] = [[labels.get(student), challenge.result(best)] for student, best in layouts.items()]
    for student, label in labels.items():
        if student not in layouts:
            rows.append([label, status_name(sheets[student][challenge.part].status if student in sheets else "new")])
    ranking, side = st.columns([1, 2], gap="medium")
    ranking.html(plain_table([_("Name"), _("Best result")], rows))
    with side:
        st.caption(f"{challenge.task} {challenge.record()}")
        options = {"": _("The class's best")} | labels
        chosen = st.selectbox(_("Layout"), list(options), format_func=options.__getitem__, key="whose_layout")
        if best := layouts.get(chosen or next(iter(layouts), "")):
            st.html(image_of(board_scene(best.board), preferences.current().pips))
        else:
            st.caption(_("None yet."))


def on_the_wall(saved: SavedClass, assignment: Assignment, labels: dict[str, str], *, pips: bool) -> tuple[str, str]:
    """As HTML: what is said, and the class's best layout if there is one. With no labels, nobody is named."""
    assert assignment.challenge
    said, best = f"<p>{escape(assignment.challenge.task)}</p>", class_best(saved, assignment)
    if not best:
        return said, ""
    names = [f"<bdi>{escape(labels[student])}</bdi>" for student in best.makers if student in labels]
    makers = ", ".join(names[:_MOST_MAKERS]) + "…" * (len(names) > _MOST_MAKERS)
    result = escape(_("The class's best: {result}").format(result=best.result))
    said += f'<p class="record"><b>{result}</b><span>{makers}</span><i>{escape(assignment.challenge.record())}</i></p>'
    return said, image_of(board_scene(best.layout.board), pips)


def image_of(scene: Scene, pips: bool) -> str:
    """Streamlit would strip an inline SVG."""
    data = b64encode(to_svg(scene, pips=pips, stands_alone=True).encode()).decode()
    return f'<div class="layout"><img alt="{escape(described(scene))}" src="data:image/svg+xml;base64,{data}"></div>'
