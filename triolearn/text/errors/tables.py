"""Why something is refused at a table shared between devices."""

from triolearn.text import N_

TABLES = {
    "no_such_table": N_("No table has the code {value}, so check it with whoever invited you."),
    "table_gone": N_("This table has been closed."),
    "table_full": N_("Somebody was quicker and there is no free seat now, but you can watch."),
    "table_not_started": N_("This table has not started yet."),
    "name_at_table": N_("Somebody at this table is called {value} already, so add a letter or use another name."),
    "not_the_host": N_("Only the table's host can do that."),
    "only_watching": N_("You are watching this table, so you cannot play at it."),
    "no_hints_together": N_("Hints are off when two or more people play."),
    "bad_turn_limit": N_("The time for a move can be {choices} seconds, or have no limit."),
    "too_many_tables": N_("You can open up to {limit} tables in an hour, so use one of those or try again later."),
    "too_fast": N_(
        "Too many of these have been made from here in the last {minutes} minutes, so wait a little and try again."
    ),
    "nobody_to_seat": N_("No student has joined yet, so there is nobody to seat."),
}
