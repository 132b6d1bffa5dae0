"""What can be done with a layout: a link, a picture and a puzzle."""

from io import BytesIO

from triolearn.drawing.scene import board_scene
from triolearn.drawing.svg import to_svg
from triolearn.pages.controls import button
from triolearn.pages.page import File, Part, address
from triolearn.pages.parts import group, link, menu, text
from triolearn.pages.sharing import link_to_share
from triolearn.pages.visitor import Visitor
from triolearn.play.sandbox.layout import BOX
from triolearn.play.sandbox.table import Sandbox
from triolearn.text import _, pgettext


def share_menu(visitor: Visitor, table: Sandbox, *, may_leave: bool = True) -> Part:
    layout, challenge = table.layout, table.challenge and table.challenge.name
    if not layout.board:
        return menu(pgettext("button", "Share"), text(_("Lay a tile, and there will be something to share.")))

    def download() -> File:
        if not visitor.has_server:  # matplotlib does not run in a browser.
            drawn = to_svg(board_scene(table.board), pips=visitor.preferences.pips, stands_alone=True)
            return File("layout.svg", "image/svg+xml", drawn.encode())
        from triolearn.drawing.figure import to_figure  # Slow to load, and seldom wanted.

        png = BytesIO()
        to_figure(board_scene(table.board), pips=visitor.preferences.pips).savefig(png, format="png")
        return File("layout.png", "image/png", png.getvalue())

    to_editor = link(_("Make a puzzle of it"), address("make", layout=layout.code))
    is_boxed = all(max(each.numbers) <= BOX for each in layout.board)
    only_boxed = text(
        _("A puzzle can use only the tiles of the box, with numbers up to {largest}.").format(largest=BOX)
    )
    return menu(
        pgettext("button", "Share"),
        group(
            "row", button("picture", _("Download a picture"), download), to_editor if may_leave and is_boxed else None
        ),
        None if is_boxed else only_boxed,
        text(_("This link holds the layout as it is now:")),
        group("layout-link", link_to_share(visitor, address("sandbox", challenge=challenge, layout=layout.code))),
    )
