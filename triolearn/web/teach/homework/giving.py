"""Giving an assignment as a link, a QR code, a file or a SCORM package."""

from collections.abc import Mapping
from functools import cache, lru_cache
from html import escape
from io import BytesIO
from typing import Literal
from urllib.parse import urlsplit

import segno
import streamlit as st

from triolearn.classroom.assignments import undamaged
from triolearn.classroom.homework.links import LONGEST_IN_QR, LONGEST_LINK, homework_of
from triolearn.classroom.teacher import Desk
from triolearn.coursework.homework.bookmark import check_fit
from triolearn.coursework.homework.given import Homework, file_stem
from triolearn.engine.errors import TriolearnError
from triolearn.network import is_only_here
from triolearn.site.addresses import location_of
from triolearn.text import _
from triolearn.web.elements import acting, entered, keep_place, literal, showing_errors
from triolearn.web.teach import teacher_key

_CHOSEN = "homework_given"


def open_at(assignment_id: str) -> None:
    st.session_state[_CHOSEN] = assignment_id
    st.query_params["tab"] = "homework"


def show(desk: Desk) -> None:
    assignments = {given.id: given for given in reversed(undamaged(desk.assignments()))}
    if not assignments:
        st.info(_("Set some work under Assign. You can then give it here as a link, which works at home and offline."))
        return
    if st.session_state.get(_CHOSEN) not in assignments:
        st.session_state[_CHOSEN] = next(iter(assignments))
    titles = {name: given.title for name, given in assignments.items()}
    chosen = st.selectbox(_("Assignment"), list(titles), 0, titles.__getitem__, _CHOSEN, label_visibility="collapsed")
    homework, site = homework_of(assignments[chosen]), teacher_key.teacher().site()
    open_book = _("A student can read the answers out of a page that marks offline, so tests belong in class.")
    with st.container():
        (st.warning if homework.work.is_test else st.caption)(open_book)
    with st.container():
        if site:
            _link(homework, site)
        else:
            st.write(
                _(
                    "Students do homework in the browser edition, so it needs a web address. Run "
                    "`python start.py site FOLDER` and put that folder on any web host, or use a colleague's."
                )
            )
            _address_form(site)
    with st.expander(_("As a SCORM package, for Moodle")):
        _package(homework)
    if site:
        with st.expander(_("Change the browser edition's address")):
            _address_form(site)


def _address_form(site: str) -> None:
    with st.form(f"site_{site}", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        label, key = _("The address of your browser edition"), f"site_address_{site}"
        st.text_input(label, site, key=key, placeholder="https://", autocomplete="off")
        save = acting(lambda: teacher_key.teacher().set_site(entered(key) or ""))
        st.form_submit_button(_("Save"), type="secondary" if site else "primary", on_click=save)


def _link(homework: Homework, site: str) -> None:
    page = site + location_of("homework")
    link, stem = f"{page}#{homework.fragment()}", file_stem(homework.work.title)
    if len(link) > LONGEST_LINK:
        st.info(_("This work is too large for a link. Send the file, with this address. Students open the file there."))
        link = page
    st.code(link, language=None)
    with st.container(horizontal=True):
        if has_code := link != page and len(link) <= LONGEST_IN_QR:
            picture = f'<img class="homework-qr" alt="{escape(_("QR code of the link"))}" src="{_qr(link)[0]}">'
            st.html(picture, width="content")
        with st.container(horizontal=not has_code, gap="xsmall"):
            st.link_button(_("Try the link"), link)
            if has_code:
                st.download_button(_("Save the QR code"), _qr(link)[1], f"{stem}.png", "image/png", on_click="ignore")
            kind: Literal["primary", "secondary"] = "primary" if link == page else "secondary"
            label, name = _("Save the homework file"), f"{stem}.json"
            st.download_button(label, homework.file(), name, "application/json", on_click="ignore", type=kind)
    if link != page and not has_code:
        st.caption(_("This work is too large for a QR code that a phone can read, so send the link or the file."))
    else:
        keep_place()
    if is_only_here(urlsplit(site).hostname):
        st.warning(_("That address opens only on this computer, so students cannot use it."))
    elif site.startswith("http:"):
        st.warning(_("Without https, the work needs the internet each time, and phones offer no share sheet."))


@lru_cache(maxsize=16)
def _qr(link: str) -> tuple[str, bytes]:
    """For the page, and as a PNG. A screen needs little error correction, and larger squares matter more."""
    code = segno.make_qr(link, error="l")
    code.save(png := BytesIO(), kind="png", scale=12)
    return escape(code.svg_data_uri(light="#fff", omitsize=True)), png.getvalue()


def _package(homework: Homework) -> None:
    st.write(_("Add it to a course as a SCORM package. The platform keeps each score, and nothing comes to this desk."))
    try:
        check_fit(homework.work)
    except TriolearnError as error:
        st.info(literal(str(error)))
        return
    st.caption(_("It is about 10 MB. Making the first one needs the internet, and takes up to a minute."))
    if st.button(_("Make the package")):
        from triolearn.site.build.scorm import scorm_package

        with showing_errors(), st.spinner(_("Making the package…")):
            data, name = scorm_package(homework, _assets()), f"{file_stem(homework.work.title)}-scorm.zip"
            st.download_button(_("Save the package"), data, name, "application/zip", on_click="ignore", type="primary")


@cache
def _assets() -> Mapping[str, bytes]:
    from triolearn.site.build.folder import assets

    return assets()
