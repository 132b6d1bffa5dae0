"""What is said of marks and hand-ins."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from triolearn.classroom.register import HandIn
from triolearn.coursework.sitting import Stage
from triolearn.text import N_, _, ngettext, spoken, written_number

_STAGES = {"waiting": N_("Not started"), "open": N_("Answering"), "over": N_("Handed in"), "missed": N_("Missed it")}


def written_mark(points: float) -> str:
    return written_number(points, 1) if points % 1 else str(int(points))


def stage_name(stage: Stage) -> str:
    return _(_STAGES[stage])


def written_moment(moment: datetime, zone: tzinfo | None) -> str:
    """With no zone, by this computer's clock."""
    from babel.dates import format_skeleton

    local = moment.astimezone(zone).replace(tzinfo=None)
    return f"{format_skeleton('MMMd', local, locale=spoken().locale)} {local:%H:%M}"


def hand_ins_told(hand_ins: Sequence[HandIn], zone: tzinfo | None) -> str:
    """Of one student, given the earliest first."""
    *earlier, last = hand_ins
    told = _("Handed in {when}").format(when=written_moment(last.made_at, zone))
    replaced = ngettext("replaces {count} earlier hand-in", "replaces {count} earlier hand-ins", len(earlier))
    return f"{told} · {replaced.format(count=len(earlier))}" if earlier else told
