"""The parts that download a match."""

from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import check_length
from triolearn.files import dump_json
from triolearn.pages.controls import button
from triolearn.pages.page import File, Part, Parts
from triolearn.pages.parts import menu, notice, text
from triolearn.play.match.saved_match import SavedMatch
from triolearn.text import _, ngettext


def download_menu(saved: SavedMatch) -> Part:
    """For a page's `tools`."""
    return menu(_("Download"), *download_parts(saved), key="downloads")


def download_parts(saved: SavedMatch) -> Parts:
    finished = [played for played in saved.match.rounds if played.over]
    if finished:
        label = ngettext("Download {count} finished round", "Download {count} finished rounds", len(finished))
        yield button("download", label.format(count=len(finished)), lambda: _file(saved), primary=True)
        try:
            check_length(len(finished), sum(len(played.moves) for played in finished))
        except TriolearnError as error:
            yield notice(_("This file could not be opened again. {reason}").format(reason=error))
    if not saved.match.round.over:
        yield text(
            _(
                "A match file shows every hand, so a round can be downloaded once it is over. "
                "Until then, each move is saved here for you."
            ),
            "quiet",
        )


def _file(saved: SavedMatch) -> File | None:
    record = saved.finished_record()
    return File("triolearn-match.json", "application/json", dump_json(record, depth=4)) if record else None
