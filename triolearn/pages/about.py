"""The About page."""

from triolearn.drawing.scene import scene_of
from triolearn.engine.tiles import tile_set
from triolearn.pages.page import Page, Parts
from triolearn.pages.parts import heading, picture, text
from triolearn.text import _


class AboutPage(Page):
    def title(self) -> str:
        return _("About")

    def parts(self) -> Parts:
        yield heading(_("About Tri-ominos"))
        yield text(
            _(
                "Allan Cowan, born in Paris in 1930, invented the game as a teenager in the United States. "
                "His first set had numbers up to 9, and so {count} tiles."
            ).format(count=len(tile_set(9)))
        )
        yield text(
            _(
                "Pressman published it in 1967, or in 1965 by some accounts, and Goliath took the European rights "
                "in 1989. About 17 million copies have been sold, under names such as Triominos, Trimino and Tridomino."
            )
        )
        yield text(_("Today's box holds these {count} tiles.").format(count=len(tile_set())))
        yield picture(scene_of(tile_set()), self.visitor.preferences.pips)
        yield heading(_("About triolearn"), 2)
        yield text(
            _(
                "triolearn is a way to learn counting with Tri-ominos, and to play it. Its default rules come from "
                "a Basque description of the game. The name Tri-ominos is a trademark of its owners, "
                "and this project is not connected with them."
            )
        )
        yield text(
            _(
                "Your matches are saved on the computer that runs this app, and a cookie tells it which are yours. "
                "There are no accounts, and nothing is sent anywhere else."
            )
            if self.visitor.has_server
            else _("Your work is saved in this browser. There are no accounts, and nothing is sent anywhere.")
        )
