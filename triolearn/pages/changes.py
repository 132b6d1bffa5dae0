"""Only what differs from the last screen is sent. `frontend/page/channel.js` puts it together again."""

from typing import Any

SAME = 0


def changes(old: Any, new: Any) -> Any:
    """`SAME`; or a new value in a list of one; or the changes to some members of a dict, or to each item of a list."""
    return SAME if old == new else _differences(old, new)


def _differences(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {
            name: _differences(old.get(name), value)
            for name, value in new.items()
            if name not in old or (old[name] is not value and old[name] != value)
        }
        return {"dict": changed} if list(old) == list(new) else {"dict": changed, "names": list(new)}
    if isinstance(old, list) and isinstance(new, list) and new and isinstance(new[0], dict | str):
        kept = [SAME if a is b or a == b else _differences(a, b) for a, b in zip(old, new, strict=False)]
        return {"list": kept + [[item] for item in new[len(old) :]]}
    return [new]
