"""Why a file is refused."""

from triolearn.text import N_

FILES = {
    "no_such_file": N_("There is no file at {path}."),
    "unreadable_file": N_("{path} could not be read ({cause})."),
    "unwritable_folder": N_("The folder {path} could not be written to ({cause})."),
    "file_in_use": N_("{path} could not be replaced, so close it if it is open in another program."),
    "file_empty": N_("The file is empty."),
    "file_too_large": N_("The file is larger than {limit} MB, which is the limit."),
    "file_too_deep": N_("The file nests its lists too deeply to be a triolearn file."),
    "file_cut": N_("The file stops short at line {line}, as if it had been cut off."),
    "not_json": N_("The file is not valid JSON at line {line}, column {column}."),
    "not_text": N_("The file is not text, so it cannot be a triolearn file."),
    "number_too_long": N_("The file holds a number that is too long to read."),
    "number_not_finite": N_("The file holds {value}, which is not a number that JSON allows."),
    "wrong_format": N_('This is the wrong kind of file: its "format" must be "{format}".'),
    "newer_file": N_("The file has format version {value}, so it needs a newer triolearn than this one."),
    "bad_version": N_('"version" must be {version}, not {value}.'),
    "field_missing": N_('"{field}" is missing.'),
    "field_twice": N_("{value} is given twice in one place."),
    "field_range": N_('"{field}" must be from {low} to {high}, not {value}.'),
    "not_an_object": N_("This must be an object in curly brackets, not {value}."),
    "not_dict": N_('"{field}" must be an object in curly brackets, not {value}.'),
    "not_list": N_('"{field}" must hold a list, not {value}.'),
    "not_str": N_('"{field}" must be text, not {value}.'),
    "not_int": N_('"{field}" must be a whole number, not {value}.'),
    "bad_player": N_("A player's name must be text, not {value}."),
    "too_many_tiles": N_("No set has as many tiles as the {count} that are listed."),
    "match_too_long": N_("A match file can hold at most {rounds} rounds and {actions} actions."),
    "pack_too_full": N_("The boards and shapes of a pack can have at most {limit} places in all, so split it in two."),
    "no_rounds": N_("The match has no rounds."),
}
