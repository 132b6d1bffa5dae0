"""Only what differs from the last screen is sent. `frontend/page/channel.js` puts it together again."""

from typing import Any

SAME = 0


def changes(old: Any, new: Any) -> Any:
    """`SAME`; or a new value in a list of one; or the changes to each member of a dict, or to each item of a list."""
    if old is new or (type(old) is type(new) and old == new):
        return SAME
    if isinstance(old, dict) and isinstance(new, dict):
        return {"dict": {name: changes(old[name], value) if name in old else [value] for name, value in new.items()}}
    if isinstance(old, list) and isinstance(new, list):
        return {"list": [*map(changes, old, new), *([item] for item in new[len(old) :])]}
    return [new]
