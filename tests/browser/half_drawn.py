"""Until a run ends, Streamlit can show an element both in its old place and in its new one.

Playwright waits for an element that is missing, but fails at once on one that is there twice. Here it waits for that
too. An element that stays doubled still fails.
"""

import time
from functools import wraps

from playwright.sync_api import Error, Locator, LocatorAssertions

_PATIENCE_SECONDS = 10
_ACTIONS = "click dblclick tap hover fill press focus set_input_files inner_text get_attribute bounding_box evaluate"


def wait_out_doubles(monkeypatch):
    for name in _ACTIONS.split():
        monkeypatch.setattr(Locator, name, _patiently(getattr(Locator, name)))
    for name in dir(LocatorAssertions):
        if name.startswith(("to_", "not_to_")):
            monkeypatch.setattr(LocatorAssertions, name, _patiently(getattr(LocatorAssertions, name)))


def _patiently(method):
    @wraps(method)
    def patient(*arguments, **options):
        __tracebackhide__ = True
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                return method(*arguments, **options)
            except (Error, AssertionError) as error:
                if "strict mode violation" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    return patient
