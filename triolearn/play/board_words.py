"""The interactive board's own words, which are the same on every screen."""

from triolearn.text import _


def board_words() -> dict[str, str]:
    return {
        "table": _("Tri-ominos table. Press ? to hear the keys."),
        "board": _("Board"),
        "rack": _("Your tiles"),
        "zoomIn": _("Zoom in"),
        "zoomOut": _("Zoom out"),
        "fit": _("Show the whole board"),
        "left": _("Show more to the left"),
        "right": _("Show more to the right"),
        "up": _("Show more above"),
        "down": _("Show more below"),
        "turn": _("Turn"),
        "place": _("Place"),
        "turnPrompt": _("Turn the tile as you like, then place it."),
        "pickFirst": _("First tap one of your tiles."),
        "undone": _("Taken back."),
        "offline": _("No answer yet. This will be sent again by itself."),
    }


def keys_card() -> dict[str, object]:
    return {
        "kind": "keys",
        # Translators: the keys of a keyboard.
        "title": _("Keys"),
        "close": _("Close"),
        "lines": [
            _("Tab moves between your tiles, the buttons, the tiles on the board and the empty places."),
            _("The arrows move within each of those. Enter or Space picks, and Escape goes back."),
            # Translators: the letters are the same in every language.
            _("D draws, P passes, R turns a tile, H gives a hint, C counts and U undoes."),
            _("Plus and minus zoom, 0 shows the whole board, and Shift with an arrow moves the view."),
        ],
    }
