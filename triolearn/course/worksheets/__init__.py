"""A lesson on paper, in three tiers, from the same blocks as the app and the notebook."""

from enum import StrEnum

from triolearn.text import pgettext


class Tier(StrEnum):
    SUPPORT = "support"
    CORE = "core"
    STRETCH = "stretch"

    @property
    def sign(self) -> str:
        """All that a student's sheet shows of its tier. The three have no order."""
        return {Tier.SUPPORT: "◆", Tier.CORE: "●", Tier.STRETCH: "■"}[self]

    @property
    def called(self) -> str:
        return {
            Tier.SUPPORT: pgettext("worksheet", "Support"),
            Tier.CORE: pgettext("worksheet", "Core"),
            Tier.STRETCH: pgettext("worksheet", "Stretch"),
        }[self]
