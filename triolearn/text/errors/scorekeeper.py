"""Why the scorekeeper refuses an entry."""

from triolearn.text import N_

SCOREKEEPER: dict[str, str] = {
    "bad_entry": N_("That entry could not be read, so nothing has changed."),
    "sheet_full": N_("This score sheet is full, so start a new one."),
    "sheet_moved": N_("The score sheet has just been changed somewhere else, so check it and try again."),
    "sheet_damaged": N_("That score sheet is damaged and cannot be opened. The others are not affected."),
    "sheet_newer": N_("That score sheet was saved by a newer version of triolearn, so update this one to open it."),
    "sheet_gone": N_("That score sheet is no longer kept, so start a new one."),
    "sheet_players": N_("A score sheet keeps its number of players, so start a new one."),
    "nothing_to_undo": N_("There is nothing to undo, but any entry can be corrected in the list of entries."),
}
