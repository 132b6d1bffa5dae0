"""Adding a roster to a class, on the teacher's Students tab."""

from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256

import streamlit as st

from triolearn.classroom import identifiers
from triolearn.classroom.identifiers import Pairing
from triolearn.classroom.roster import preview
from triolearn.classroom.roster.identifiers import Entry, entries_of
from triolearn.classroom.roster.limits import MAX_STUDENTS
from triolearn.classroom.roster.names import Layout, bare
from triolearn.classroom.roster.reading import Line, Reading, read_sheet
from triolearn.classroom.roster.rows import Why
from triolearn.classroom.teacher import Desk
from triolearn.engine.errors import TriolearnError
from triolearn.text import _, ngettext
from triolearn.text.errors import quoted
from triolearn.text.names import MAX_NAME, tidy
from triolearn.web.elements import acting, keep_place, kept, literal

_MOST_LINES = MAX_STUDENTS + 100
_LINES_IN_VIEW = 12
_LONGEST_LABEL = 28
_NO_COLUMN = -1
_ABOUT_THE_LIST = Why.HEADER, Why.ABOVE_HEADER, Why.TITLE


def show(desk: Desk) -> None:
    st.subheader(_("Add a list of names"))
    turn = st.session_state.get("rosters_added", 0)  # New keys empty the boxes.
    pasted = st.text_area(_("Paste names, one to a line"), key=f"pasted_{turn}")
    upload = st.file_uploader(_("Or open a spreadsheet, or an export from Moodle or Classroom"), key=f"roster_{turn}")
    data = upload.getvalue() if upload else pasted
    if not upload and not pasted.strip():
        st.button(_("Preview"))  # Pressing it sends what has been pasted.
        return
    # Each choice is in the keys of those after it, so that a tick never outlives the list that it was about.
    key = f"roster_{turn}_{upload.file_id if upload else sha256(pasted.encode(errors='replace')).hexdigest()}"
    readings, which_sheet = kept("roster_preview", key, lambda: preview(data))
    with st.container():
        place = _pick_sheet(readings, key, is_in_doubt=which_sheet is not None)
        reading = _pick_columns(readings[place], f"{key}_{place}")
    if reading is None:
        return
    with st.container():
        column = _pick_identifier(reading, f"{key}_{place}")
    with st.container():
        lines = _tick_lines(reading, f"{key}_{place}")
    names = [name for line in lines for name in line.names]

    def once(store: Callable[[], None]) -> Callable[[], None]:
        def add() -> None:
            if st.session_state.get("rosters_added", 0) == turn:
                store()
                st.session_state["rosters_added"] = turn + 1

        return acting(add)

    with st.container():
        if column is None:
            new, store = desk.not_yet_listed(names), partial(desk.add_roster, names)
        else:
            heading = tidy(reading.header[column] if reading.header else "")[:MAX_NAME].strip() or _("Identifier")
            entries = entries_of(reading, lines, column)
            found, guesses = _pair(desk, heading, entries, f"{key}_{place}")
            new = [entry.name for entry in found.new]
            store = partial(identifiers.keep, desk, heading, entries, guesses=guesses)
        for note in _notes(reading, names, new):
            st.caption(literal(note))
    with st.container(horizontal=True):
        if new or column is None:
            label = ngettext("Add {count} student", "Add these {count} students", len(new)).format(count=len(new))
            st.button(label, type="primary", disabled=not new, on_click=once(store))
        if column is not None and len(new) < len(names):
            label = _("Keep the identifiers, and add nobody")
            st.button(label, type="secondary" if new else "primary", on_click=once(partial(store, adds=False)))


def _pick_identifier(reading: Reading, key: str) -> int | None:
    students = [row for row, line in zip(reading.sheet.rows, reading.lines, strict=True) if not line.left_out]
    others = sorted({column for row in students for column, cell in enumerate(row.cells) if cell} - {*reading.columns})
    if not others:
        return None
    labels = {_NO_COLUMN: _("No, only names")} | {column: _column_label(reading, column) for column in others}
    question = _("Keep one identifier, to match your gradebook?")
    column = st.selectbox(question, list(labels), format_func=labels.__getitem__, key=f"{key}_identifier")
    return None if column == _NO_COLUMN else column


def _pair(desk: Desk, heading: str, entries: list[Entry], key: str) -> tuple[Pairing, bool]:
    """It says who gets which, and asks where it has had to guess."""
    found, kept = identifiers.pairing(desk, heading, entries), desk.identifiers()
    guesses = not found.likely or st.checkbox(_("These are the same students:"), True, key=f"{key}_guesses")
    if found.likely:
        st.text("\n".join(f"{pupil.label} = {entry.name}" for pupil, entry in found.likely.items()))
    found = found if guesses else identifiers.pairing(desk, heading, entries, guesses=False)
    examples = ", ".join(f"{entry.identifier} ({entry.name})" for entry in entries[:2] if entry.identifier)
    if examples:
        st.caption(literal(_("Kept as text, such as: {examples}").format(examples=examples)))
    given = found.sure | found.likely
    still_kept = kept.by_student if kept and kept.heading == heading else {}
    lacking = [
        each.label
        for each in desk.pupils()
        if not (each.id in still_kept or (each in given and given[each].identifier))
    ]
    if lacking := lacking + [entry.name for entry in found.new if not entry.identifier]:
        st.caption(literal(_("No identifier was found for: {names}").format(names=", ".join(map(format, lacking)))))
    if any(pupil.label != pupil.name and pupil.id not in still_kept for pupil in given):
        st.warning(_("Students with one name get their identifiers in the order of the list. Check them afterwards."))
    if kept and kept.heading != heading:
        st.warning(literal(_("This replaces the identifiers under {heading}.").format(heading=kept.heading)))
    return found, guesses


def _pick_sheet(readings: list[Reading], key: str, *, is_in_doubt: bool) -> int:
    """Text has a sheet for each encoding that it could be in, known by a name that it spells in its own way."""
    is_workbook = bool(readings[0].sheet.title)
    if len(readings) == 1 or not (is_workbook or is_in_doubt):
        return 0
    if is_in_doubt:
        st.warning(_("This list can be read in more than one way. Check the names before you add them."))
    shared = set.intersection(*(set(reading.names) for reading in readings))
    labels = [r.sheet.title or ", ".join([name for name in r.names if name not in shared][:3]) for r in readings]
    question = _("Which sheet?") if is_workbook else _("Which spelling is right?")
    return st.selectbox(question, range(len(readings)), format_func=labels.__getitem__, key=f"{key}_sheet")


def _pick_columns(likeliest: Reading, key: str) -> Reading | None:
    sheet, picked = likeliest.sheet, list(likeliest.columns)
    rows = [row for row, line in zip(sheet.rows, likeliest.lines, strict=True) if line.left_out not in _ABOUT_THE_LIST]
    filled = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell}.union(picked))
    if not picked and len(filled) < 2:
        raise TriolearnError("roster_no_names")
    if likeliest.doubt:
        st.warning(literal(str(likeliest.doubt)))
    if len(filled) > 1:
        picked = st.multiselect(
            _("Which columns make a name? Put the given name first."),
            filled,
            picked,
            lambda column: _column_label(likeliest, column),
            key=f"{key}_columns",
            placeholder=_("Choose a column"),
            select_all=False,
            wrap=True,
        )
    numbers = [column + 1 for column in picked]
    reading = likeliest if picked == likeliest.columns else read_sheet(sheet, numbers)
    if not (picked and reading.columns):
        return None
    layouts = {layout: _layout_label(layout, len(picked)) for layout in _layouts(reading)}
    question = _("How are the names written?")
    layout = st.selectbox(question, list(layouts), format_func=layouts.__getitem__, key=f"{key}_{picked}_layout")
    return reading if layout is reading.layout else read_sheet(sheet, numbers, layout)


def _column_label(reading: Reading, column: int) -> str:
    """Its heading, or else its number and an example."""
    rows = reading.sheet.rows
    students = [row for row, line in zip(rows, reading.lines, strict=True) if not line.left_out]
    example = next(row[column] for row in students + rows if row[column])
    heading = reading.header[column] if reading.header else ""
    return f"{column + 1}. {' '.join((heading or example).split())[:_LONGEST_LABEL]}"


def _layouts(reading: Reading) -> list[Layout]:
    """Those that could change a name, after the likeliest."""
    if (count := len(reading.columns)) > 1:
        layouts = [Layout.BEFORE_COMMA, Layout.EACH_COLUMN] + [Layout.EACH_PAIR] * (count > 2 and count % 2 == 0)
    else:
        has_commas = any("," in bare(row[reading.columns[0]]) for row in reading.sheet.rows)
        layouts = [Layout.BEFORE_COMMA, Layout.LEADING, Layout.TWO_LEADING]
        layouts += [Layout.AS_WRITTEN, Layout.COMMAS] * has_commas
    return [reading.layout, *layouts]


def _layout_label(layout: Layout, columns: int) -> str:
    return _("One student on each line") if columns > 1 and layout is Layout.BEFORE_COMMA else _(layout.value)


def _tick_lines(reading: Reading, key: str) -> list[Line]:
    lines = reading.lines
    if doubts := [line.doubt for line in lines if line.doubt]:
        st.warning("\n\n".join(literal(str(doubt)) for doubt in doubts[:3]))
    else:
        keep_place()
    if len(lines) > _MOST_LINES:
        return reading.chosen_lines()
    st.caption(_("Untick anybody who is not a student."))
    ticked, rows = [], {row.line: row for row in reading.sheet.rows}
    with st.container(border=True, height=380 if len(lines) > _LINES_IN_VIEW else "content", gap="xsmall"):
        for line in lines:
            label = _line_label(line, ", ".join(rows[line.number].filled[:3]))
            is_student = bool(line.names or line.failure)
            default = is_student and not line.left_out
            if st.checkbox(label, default, key=f"{key}_{line.number}_{default}", disabled=not is_student):
                ticked.append(line.number)
    return reading.chosen_lines(skip={line.number for line in lines} - set(ticked), keep=ticked)


def _line_label(line: Line, written: str) -> str:
    name = literal(", ".join(line.names) or " ".join(written.split())[: 2 * _LONGEST_LABEL])
    why = line.left_out or (None if line.names or line.failure else Why.NO_NAME)
    if why is None and not line.failure:
        return name
    if why is None:
        remark = _("line {line}").format(line=line.number)
    else:
        pattern = _("line {line}: {why}?") if line.doubt else _("line {line}: {why}")
        remark = pattern.format(line=line.number, why=_(why.value[0]))
    return f"{name} :{'orange' if line.doubt or why is None else 'gray'}[({literal(remark)})]"


def _notes(reading: Reading, names: list[str], new: list[str]) -> Iterator[str]:
    if reading.sheet.has_guessed_letters and not all(name.isascii() for name in names):
        yield _('This file does not say how it writes accents. If one is wrong, save it as "CSV UTF-8" or .xlsx.')
    folded = [name.casefold() for name in new]
    for name in dict(zip(folded, new, strict=True)).values():
        if (count := folded.count(name.casefold())) > 1:
            yield ngettext(
                "{count} student is called {name}.", "{count} students are called {name}, and each is kept.", count
            ).format(count=count, name=quoted(name))
    for line in reading.lines:
        for name in (name for name in line.names if "?" in name and name in new):
            yield _("The name on line {line}, {name}, may have lost a letter.").format(
                line=line.number, name=quoted(name)
            )
    if len(new) < len(names):
        yield _("In the class already, and not added again: {count}").format(count=len(names) - len(new))
