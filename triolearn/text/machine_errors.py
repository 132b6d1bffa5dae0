"""What to say when the disk, the database or the computer fails."""

from triolearn.text import N_

MACHINE = {
    "storage_failed": N_("The saved games could not be reached ({cause}), so nothing has changed."),
    "newer_database": N_("The saved games were written by a newer triolearn, so update this one to open them."),
    "no_such_match": N_("That match is not among your saved matches."),
    "damaged_match": N_("That saved match is damaged and cannot be opened, but your other matches are safe."),
    "port_busy": N_("Port {port} is in use, so choose another with --port, or leave --port out to get a free one."),
}
