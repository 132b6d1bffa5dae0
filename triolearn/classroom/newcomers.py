"""Which names of a roster a class does not have yet."""

import re
from collections.abc import Sequence

from triolearn.classroom.people import Pupil
from triolearn.classroom.roster.names import bare, whole_name
from triolearn.text.names import checked_name

_NUMBERED = re.compile(r"(.+) \((\d+)\)")


def newcomers(names: Sequence[str], pupils: Sequence[Pupil]) -> list[str]:
    return [found for found in matched(names, pupils) if isinstance(found, str)]


def matched(names: Sequence[str], pupils: Sequence[Pupil]) -> list[Pupil | str]:
    """For each name its pupil, or else the name to add.

    Each pupil answers for one name, so a roster loaded twice adds nobody, and two in it with one name stay two.
    The class's own marks call the second Nora Vidal by her label, "Nora Vidal (2)".
    """
    written = [checked_name(name) for name in names]
    keys = set(map(_key, written))
    unmatched = [(_key(pupil.label), _key(pupil.name), pupil) for pupil in pupils]

    def listed(name: str, *, as_label: bool) -> Pupil | None:
        key = _key(name)
        found = next((pupil for pupil in unmatched if pupil[0 if as_label else 1] == key), None)
        if found:
            unmatched.remove(found)
        return found[2] if found else None

    labelled = [listed(name, as_label=True) or _unnumbered(name, keys) for name in written]
    return [each if isinstance(each, Pupil) else listed(each, as_label=False) or each for each in labelled]


def _key(name: str) -> str:
    """A student who typed "Vidal, Nora" comes back from the marks as "Nora Vidal"."""
    return (whole_name(bare(name)) or name).casefold()


def _unnumbered(name: str, keys: set[str]) -> str:
    """A number only tells namesakes apart if the one before it is in the list too."""
    if not (found := _NUMBERED.fullmatch(name)):
        return name
    before = found[1] if found[2] == "2" else f"{found[1]} ({int(found[2]) - 1})"
    return found[1] if _key(before) in keys else name
