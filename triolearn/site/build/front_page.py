"""`index.html`, which shows the home page before Python has started, and what a phone needs to install it."""

import json
from html import escape
from io import BytesIO
from string import Template

from triolearn.drawing import interactive, look, typeface
from triolearn.drawing.scene import scene_of
from triolearn.engine.tiles import Tile
from triolearn.pages.parts import heading, picture
from triolearn.pages.puzzles.pictures import emblem
from triolearn.play.screen import Json
from triolearn.site.build.scripts import as_json, called
from triolearn.site.session import Session
from triolearn.text import _, languages, speaking

MARK = '<meta name="generator" content="triolearn">'

_ICON_MARGIN = 0.42  # In sides. Android crops an icon to a circle.


def index(names: dict[str, str], settings: Json) -> str:
    """`names` has the path of each file, and `settings` are for `frontend/site/main.js`."""
    homes, words = {}, {}
    for code in languages.codes():
        with speaking(languages.language(code)):
            homes[code], words[code] = _first_screen(code), _own_words()
    faces = (
        f'@font-face{{font-family:{typeface.FAMILY};font-weight:{weight};font-display:swap;src:url("{names[name]}")}}'
        for weight, name in ((400, "regular.ttf"), (700, "bold.ttf"))
    )
    return Template((interactive.FRONTEND / "site" / "index.html").read_text("utf-8")).substitute(
        mark=MARK,
        colour=look.FELT,
        icon=names["icon-192.png"],
        styles="\n".join([*faces, interactive.page_styles(), interactive.sheets("site")]),
        no_script="".join(f'<p lang="{code}">{escape(each["noScript"])}</p>' for code, each in words.items()),
        words=as_json(words),
        script=called("site/main.js", settings | {"homes": homes}),
    )


def manifest(names: dict[str, str]) -> str:
    icons = [
        {"src": names[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    shown = {"display": "standalone", "theme_color": look.FELT, "background_color": look.FELT, "icons": icons}
    return json.dumps({"name": "triolearn", "short_name": "triolearn", "start_url": "./", "scope": "./"} | shown)


def icon(pixels: int) -> bytes:
    from triolearn.drawing.figure import Picture, draw_on

    figure, scene = Picture(figsize=(1, 1), facecolor=look.FELT), scene_of(Tile(1, 2, 3))
    left, top, width, height = scene.bounds(0)
    x, y, reach = left + width / 2, top + 0.6 * height, width / 2 + _ICON_MARGIN / 2
    draw_on(figure.add_axes((0, 0, 1, 1)), scene).set(xlim=(x - reach, x + reach), ylim=(y + reach, y - reach))
    figure.savefig(png := BytesIO(), format="png", dpi=pixels, facecolor=look.FELT)
    return png.getvalue()


def _first_screen(language: str) -> Json:
    """A newcomer's home page. Its controls work, since what is tapped waits for Python."""
    preferences = {"language": language, "pips": False, "theme": "device"}
    session = Session(json.dumps({"preferences": preferences, "site": "", "offset": 0, "isKept": True}))
    screen: Json = json.loads(session.answer('{"rows": []}'))["screen"]
    _make_timeless(screen)
    return screen


def _make_timeless(part: Json) -> None:
    """Today's puzzle is not that of the day on which the site was written."""
    if part.get("to", "").startswith("puzzles?daily"):
        part["parts"] = [picture(emblem("hexagon")), heading(_("Today's puzzle"), 2)]
    for inner in part.get("parts", ()):
        _make_timeless(inner)


def _own_words() -> dict[str, str]:
    """What the page says by itself, while Python is not there to say it."""
    return {
        "fetching": _("Loading: {done} of {size} MB"),
        "starting": _("Starting…"),
        "again": _("Try again"),
        "notFetched": _("triolearn could not be loaded. The first visit needs the internet, so check the connection."),
        "failed": _(
            "triolearn has stopped in this browser. Your saved work is safe. Try again, or use another browser."
        ),
        "tooOld": _(
            "This browser is too old for triolearn. Update it, or use a recent Chrome, Edge, Firefox or Safari."
        ),
        "isFile": _(
            "triolearn cannot start from a file. Put this folder on a web host, "
            "or run python -m http.server in it and open the address that it gives."
        ),
        "notReported": _(
            "Your learning platform is not saving this work. Check the connection, or open the work from there again."
        ),
        "noScript": _("triolearn needs JavaScript, so allow it for this site."),
    }
