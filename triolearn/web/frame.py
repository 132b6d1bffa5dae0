"""What the desk needs from the browser and Streamlit does not offer: its own words translated, and names."""

import streamlit as st

from triolearn.drawing import interactive
from triolearn.pages.visit import own_words
from triolearn.text import _

_frame = st.components.v2.component("triolearn_frame", js=interactive.script("streamlit/frame.js"))


def show(is_hosted: bool) -> None:
    data = {
        "phrases": _phrases(),
        "labels": _labels() if is_hosted else [],
        "lost": own_words()["lost"],
    }
    _frame(key="frame", data=data)


def _phrases() -> list[tuple[str, str, str]]:
    """Streamlit speaks only English. Each is where to look, a pattern for its words, and ours for them."""
    upload, hint = '[data-testid="stFileUploader"] section', '[data-testid="InputInstructions"]'
    limit = {"megabytes": st.get_option("server.maxUploadSize")}
    return [
        (upload, "Upload", _("Choose a file")),
        (upload, r"\d+MB per file", _("Up to {megabytes} MB").format(**limit)),
        (upload, "Drag and drop a file here", _("Drop the file here")),
        (
            f'{upload}, [role="tooltip"]',
            "(Error: )?File must be .* or smaller.",
            _("The file is larger than {megabytes} MB.").format(**limit),
        ),
        ('[data-testid="stDownloadButtonError"]', ".+", _("The file could not be made. Try again in a moment.")),
        (hint, "Press Enter to .*", _("Press Enter to send")),
        (hint, r"Press \S+\+Enter to .*", ""),
        ('[role="listbox"]', "No results", _("Nothing matches")),
        ('[role="dialog"] h2', "Connection error", _("No connection")),
    ]


def _labels() -> list[tuple[str, str, str]]:
    """Each is a selector, an attribute and its value."""
    return [
        ('[data-testid="stFileUploaderDropzoneInput"]', "aria-label", _("Choose a file")),
        ('[data-testid="stMain"]', "role", "main"),
    ]
