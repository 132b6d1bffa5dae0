"""Why a link, a hand-in or a package is refused."""

from triolearn.text import N_

HOMEWORK = {
    "bad_site_address": N_("{value} is not a web address, which is written like https://example.org/triolearn/."),
    "bad_due_day": N_('"due" must be a day, written like 2030-01-31, not {value}.'),
    "link_damaged": N_("This link is cut short or damaged, so copy all of it, or ask your teacher for it again."),
    "link_unknown": N_("This site cannot open that work, and may need updating, so tell your teacher. {cause}"),
    "not_homework": N_("That file holds no homework, so choose the one that your teacher sent."),
    "no_such_homework": N_("That homework is not on this device, so open your teacher's link or file again."),
    "not_a_hand_in": N_("It is not a hand-in, which is the file that a student makes with Hand in."),
    "hand_in_damaged": N_("It is damaged or has been edited, so ask the student to hand it in again."),
    "hand_in_too_large": N_("It is larger than {limit} MB, so it is not a hand-in."),
    "other_work": N_("It is for {value}, which this class has not been set, so try it in another class."),
    "not_set_for": N_("This work was set for only some students, and {value} is not one of them."),
    "zip_damaged": N_("This zip is damaged or cut short, so download it again."),
    "zip_empty": N_("This zip has no files in it."),
    "zip_locked": N_("It has a password or is packed in a rare way, so unzip it and drop the file itself."),
    "zip_too_large": N_("This zip holds more than {count} files or {limit} MB, so unzip it and drop the hand-ins."),
    "written_in_package": N_("Nobody could mark a written answer in a SCORM package, so give this work as a link."),
}
