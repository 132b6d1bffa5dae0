"""Pieces of a table's pages, with friends and in a class."""

from triolearn.pages.page import Part, Parts
from triolearn.pages.parts import group, link, menu, text
from triolearn.pages.play.reviews import bookmarks
from triolearn.pages.rules.picker import house_rules
from triolearn.pages.tables.own_table import attendance
from triolearn.pages.visitor import Visitor
from triolearn.tables.game import SharedGame
from triolearn.tables.table import Terms
from triolearn.tables.words import but_for_length, terms_line
from triolearn.text import _


def sit_at(visitor: Visitor, game: SharedGame) -> SharedGame:
    attendance(visitor).arrive(game.table.id)
    game.keep_review_in(bookmarks(visitor))
    return game


def terms_parts(terms: Terms) -> Parts:
    return text(terms_line(terms), "quiet"), house_rules(but_for_length(terms.rules))


def house_rules_menu(terms: Terms) -> Part | None:
    """For the bar at the top, so that nobody has to leave the board to learn what is different here."""
    line, differences = terms_parts(terms)
    in_full = group("row", link(_("All the rules"), "rules?of=table"))
    return menu(_("Rules"), line, differences, in_full, key="table_rules") if differences else None
