"""The scripts in `frontend/site/`, ready to run."""

import json

from triolearn.drawing.interactive import script


def called(entry: str, settings: object) -> str:
    """A module and its imports, followed by a call of its default export."""
    return f"{script(entry).replace('export default ', 'const begin = ')};\nbegin({as_json(settings)});\n"


def as_json(value: object) -> str:
    """Safe inside a page's `script` element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
