"""A static host has one page, so the app's path goes into the query: `play?new=1` is at `?page=play&new=1`."""

from urllib.parse import parse_qsl, urlencode

# A query that has one of these needs no `page`. The first that is found counts.
_IMPLIED = {
    "puzzle": "puzzles",
    "daily": "puzzles",
    "skill": "practice",
    "lesson": "explore",
    "challenge": "sandbox",
    "layout": "sandbox",
    "code": "class",
}


def location_of(address: str) -> str:
    """What follows the site's own address."""
    path, _mark, query = address.partition("?")
    asked = parse_qsl(query, keep_blank_values=True)
    written = urlencode(asked if _implied(dict(asked)) == path else [("page", path), *asked])
    return f"?{written}" if written else ""


def address_at(location: str) -> str:
    asked = dict(parse_qsl(location.removeprefix("?"), keep_blank_values=True))
    path = asked.pop("page") if "page" in asked else _implied(asked)
    return f"{path}?{urlencode(asked)}" if path and asked else path


def _implied(asked: dict[str, str]) -> str:
    return next((path for name, path in _IMPLIED.items() if name in asked), "")
