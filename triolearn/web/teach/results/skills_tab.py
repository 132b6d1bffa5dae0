"""The teacher's Skills tab: students by skill, and what to teach next."""

from collections.abc import Collection, Sequence
from functools import partial

import streamlit as st

from triolearn.classroom.results import grids, skills
from triolearn.classroom.results.skills import Standing
from triolearn.classroom.results.summary import summaries
from triolearn.classroom.results.topics import Topic, errors_made
from triolearn.classroom.teacher import Desk
from triolearn.text import _, ngettext, written_percent
from triolearn.web.elements import acting, literal
from triolearn.web.live import live
from triolearn.web.teach.results import parts

_GRID = "skills_grid"
_SKILLS_LISTED, _ERRORS_LISTED = 3, 5


@live
def show(desk: Desk) -> None:
    all_work, pupils = summaries(desk), desk.pupils()
    if not (found := skills.standings(all_work)):
        st.info(_("Once students have answered questions, this shows which skills are weakest, and why."))
        return
    advice, table = st.columns([1, 2], gap="medium")
    with table:
        picked = parts.grid(_GRID, grids.by_skill(pupils, found))
    labels = {pupil.id: pupil.label for pupil in pupils}
    chosen = next((each for each in found if each.topic.id == picked.column), None)
    with advice, st.container(gap="xsmall", key="advice_on_one" if chosen else "advice"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.markdown(f"**{_('What to teach next')}**", width="stretch")
            if chosen:
                st.button(_("Back"), on_click=parts.unpick, args=(_GRID,))
        for each in [chosen] if chosen else found[:_SKILLS_LISTED]:
            groups = (
                _of_one(each, picked.student) if chosen and picked.student else _groups(each, is_whole=bool(chosen))
            )
            with st.container(border=True, gap="xsmall"):
                share = _("{share} right at the first try").format(share=written_percent(each.share))
                weak = ngettext("{count} needs help", "{count} need help", len(each.weak)).format(count=len(each.weak))
                st.markdown(f"**{literal(each.topic.title)}**  \n:small[{literal(f'{weak} · {share}')}]")
                _offer(desk, each.topic, groups, labels, skills.practising(all_work, each.topic))
        if not chosen:
            st.caption(_("Tap a skill to see all its errors, or a square to see one student's."))


def _groups(standing: Standing, *, is_whole: bool) -> list[tuple[str, list[str]]]:
    """Each is what some students have in common, and who they are."""
    errors, groups = standing.errors[: _ERRORS_LISTED if is_whole else 1], []
    for at, (name, students) in enumerate(errors):
        groups.append((name if at else _("Commonest error: {error}").format(error=name), students))
    if standing.weak and not any(set(standing.weak) <= set(students) for _name, students in errors):
        groups.append((_("Under half right at the first try"), standing.weak))
    return groups


def _of_one(standing: Standing, student: str) -> list[tuple[str, list[str]]]:
    if not (own := standing.lately.get(student)):
        return [(_("Not started"), [student])]
    errors = [error.name for error in errors_made({student: own.errors})]
    return [("\n".join([skills.level_name(skills.level_of(own)), *errors[:_ERRORS_LISTED]]), [student])]


def _offer(
    desk: Desk, topic: Topic, groups: Sequence[tuple[str, list[str]]], labels: dict[str, str], busy: Collection[str]
) -> None:
    if not groups:
        st.caption(_("Nobody needs help with this."))
    for at, (what, students) in enumerate(groups):
        with st.container(gap=None):
            st.text(what)
            st.caption(literal(", ".join(format(label) for student, label in labels.items() if student in students)))
        left = [student for student in students if student not in busy]
        label = ngettext("Assign practice to {count} student", "Assign practice to these {count}", len(students))
        if len(left) < len(students):
            label = ngettext("Assign practice to {count} more", "Assign practice to {count} more", len(left))
        st.button(
            label.format(count=len(left)) if left else _("Practice is assigned"),
            f"practise_{topic.id}_{at}",
            on_click=acting(partial(skills.assign_practice, desk, topic, left)),
            type="secondary" if at else "primary",
            disabled=not left,
        )
