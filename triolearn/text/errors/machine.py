"""What to say when the disk, the database or the computer fails."""

from triolearn.engine.errors import TriolearnError
from triolearn.text import N_

MACHINE = {
    "page_failed": N_("Something went wrong here. What you did before is saved."),
    "storage_failed": N_("The saved games could not be reached ({cause}), so nothing has changed."),
    "storage_busy": N_("The database is busy, so nothing has changed; try again in a moment."),
    "storage_unreachable": N_("The database did not answer, so nothing has changed; try again in a moment."),
    "storage_full": N_(
        "The disk that holds the saved games is full or failing, so nothing has changed; "
        "try again when it has some free space."
    ),
    "storage_read_only": N_(
        "triolearn is not allowed to write where the saved games are kept, so nothing has changed; "
        "check the permissions of its data folder or database."
    ),
    "storage_damaged": N_(
        "The database is damaged, so nothing has changed; bring back a backup with: triolearn restore FILE"
    ),
    "storage_refused": N_(
        "The database would not let triolearn in, so check the user, the password and the database's name "
        "in TRIOLEARN_DATABASE_URL."
    ),
    "storage_crowded": N_(
        "The database has too many connections, so nothing has changed; "
        "try again in a moment, or raise its limit on connections."
    ),
    "storage_no_login": N_(
        "The user in TRIOLEARN_DATABASE_URL is not allowed to log in to that database, "
        "so ask its administrator to allow it."
    ),
    "database_not_utf8": N_(
        "The database's encoding is {encoding}, which cannot hold every name, "
        "so make one with: createdb --encoding UTF8 --template template0 --locale C NAME"
    ),
    # Translators: keep both examples as they are.
    "bad_database_url": N_(
        "TRIOLEARN_DATABASE_URL must look like postgresql://user:password@host/database or sqlite:///file, "
        "with any sign in the password percent-encoded."
    ),
    "no_postgres_driver": N_(
        'PostgreSQL needs its driver, so install it with: {python} -m pip install "psycopg[binary]"'
    ),
    "newer_database": N_("The saved games were written by a newer triolearn, so update this one to open them."),
    "no_such_match": N_("That match is not among your saved matches."),
    "damaged_match": N_("That saved match is damaged and cannot be opened, but your other matches are safe."),
    "damaged_assignment": N_("The assignment {title} is damaged and is left out, but the others are safe."),
    "damaged_slot": N_("What was saved here is damaged, so this one starts again, but your other work is safe."),
    "nothing_to_back_up": N_("Nothing has been saved in {place} yet, so there is nothing to back up."),
    "backup_exists": N_("{path} exists already, so choose another name, or add --replace to write over it."),
    "backup_is_folder": N_("{path} is a folder, so add a name for the backup's file."),
    "backup_is_database": N_("{path} is the database that is in use, so choose another file."),
    "backup_no_room": N_("The disk is full or failing, so no backup was written to {path}."),
    "not_a_backup": N_("{path} is not a triolearn backup, so nothing has changed."),
    "backup_cut": N_("{path} stops short, as if it had been cut off, so nothing has changed."),
    "backup_damaged": N_("The backup {path} is damaged, so nothing has changed."),
    "newer_backup": N_("{path} was written by a newer triolearn, so update this one to restore it."),
    "teacher_code_needed": N_("Making a class and printing answers need the teacher's code."),
    "teacher_code_wrong": N_("That is not the teacher's code."),
    "teacher_code_tries": N_("This browser has sent too many wrong codes, so try again in {minutes} minutes."),
    "teacher_code_short": N_("TRIOLEARN_TEACHER_CODE needs at least {least} letters and digits, so set a longer one."),
    "teacher_code_unset": N_(
        "Others can reach this app and it has no teacher's code, so nobody can make a class or print answers; "
        "set TRIOLEARN_TEACHER_CODE to at least {least} letters and digits and start it again, "
        "or on a laptop start it with: triolearn --lan"
    ),
    "port_busy": N_("Port {port} is in use, so choose another with --port, or leave --port out to get a free one."),
}


def is_outage(error: TriolearnError) -> bool:
    """Whether the fault is the disk's or the database's, so that the same thing may work when it is tried again."""
    return error.reason.startswith("storage_")
