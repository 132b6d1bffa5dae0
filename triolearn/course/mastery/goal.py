"""When practice of a skill is done."""

from dataclasses import dataclass

from triolearn.course.mastery.record import SECURE, WINS_KEPT, Record, Standing
from triolearn.text import N_, _, ngettext

LONGEST_GOAL = WINS_KEPT
_STANDINGS = {"new": N_("New skill"), "learning": N_("Learning"), "secure": N_("Secure")}


@dataclass(frozen=True)
class Goal:
    right_first: int | None = None  # So many right at the first try; or else, until secure.

    @property
    def length(self) -> int:
        return self.right_first or SECURE

    def reached(self, record: Record) -> int:
        return min(record.right_first if self.right_first else record.run, self.length)

    def is_met(self, record: Record) -> bool:
        return self.reached(record) == self.length

    def was_met(self, record: Record) -> bool:
        """At some time, though a run may have been lost since."""
        return self.is_met(record) or (not self.right_first and record.best_run >= SECURE)

    def __str__(self) -> str:
        if not (count := self.right_first):
            return _("Until secure")
        return ngettext("{count} right at the first try", "{count} right at the first try", count).format(count=count)


UNTIL_SECURE = Goal()


def standing_name(standing: Standing) -> str:
    return _(_STANDINGS[standing])
