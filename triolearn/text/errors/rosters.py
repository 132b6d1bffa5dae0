"""Why a roster is refused."""

from triolearn.text import N_

ROSTER = {
    "roster_no_names": N_("No names were found, so put one student on each line, or head their column Name."),
    "roster_not_data": N_("A roster is pasted text or the bytes of a file, not {value}."),
    "roster_old_excel": N_(
        "This is an old Office file (.xls or .doc) or has a password, "
        "so save it as .xlsx with no password, or copy the names and paste them."
    ),
    "roster_open_document": N_(
        "This is an OpenDocument file (.ods or .odt), so save it as .xlsx or CSV, or copy the names and paste them."
    ),
    "roster_numbers": N_(
        "This is a Numbers or Pages file, so export it to Excel or CSV, or copy the names and paste them."
    ),
    "roster_identifier_twice": N_(
        "The identifier on line {line}, {value}, is also another student's, so correct it or choose another column."
    ),
    "roster_identifier_spoilt": N_(
        "The identifier on line {line}, {value}, has been spoilt by a spreadsheet, "
        "so use the file as it came from your gradebook."
    ),
    "roster_identifier_of_several": N_(
        "Line {line} has several students, so put each on a line of their own to keep an identifier."
    ),
    "roster_pdf": N_("This is a PDF, so open it, copy the names and paste them."),
    "roster_picture": N_("This is a picture, so use the list that it was made from, or paste the names as text."),
    "roster_unknown_file": N_(
        "This file is not XLSX, CSV or plain text, so save it as one of those, or copy the names and paste them."
    ),
    "roster_damaged": N_("This file is damaged or cut short, so save or download it again, or paste the names."),
    "roster_encoding": N_('The letters in this file cannot be made out, so save it as "CSV UTF-8" or .xlsx.'),
    "roster_which_letters": N_('The name on line {line} could be {choices}, so save the file as "CSV UTF-8" or .xlsx.'),
    "roster_title_or_name": N_("Line {line}, {value}, could be a title or a student, so choose whether to keep it."),
    "roster_headings_or_name": N_(
        "Line {line}, {value}, could be headings or a student, so choose whether to keep it."
    ),
    "roster_not_a_student": N_("Line {line}, {value}, may not be a student, so choose whether to keep it."),
    "roster_same_student": N_(
        "Line {line}, {value}, could be the same student again or a namesake, so choose whether to keep it."
    ),
    "roster_unpacks_too_large": N_(
        "This workbook unpacks to more than {limit} MB, so copy the names and paste them instead."
    ),
    "roster_too_many_cells": N_("This file has too many cells to search, so copy just the names and paste them."),
    "roster_too_many_sheets": N_("This workbook has more than {limit} sheets, so copy the names and paste them."),
    "roster_too_many_rows": N_("This list has more than {limit} lines, so give just the lines of one class."),
    "roster_too_many_students": N_("This list has more than {limit} students, so split it into classes."),
    "roster_name_too_long": N_("The name on line {line}, {value}, is longer than {limit} characters, so shorten it."),
    "roster_lost_letter": N_(
        "The name on line {line}, {value}, has lost a letter, so correct it or export the list again as UTF-8."
    ),
    "roster_formula": N_(
        "Line {line} has a formula with no result in place of a name, "
        "so open the file in a spreadsheet, check that cell and save it again."
    ),
    "roster_lines_in_cell": N_(
        "Line {line} has several lines in one cell or between quotes, so give each student a row of their own."
    ),
    "roster_two_tables": N_("Line {line} starts a second table with other columns, so give one table at a time."),
    "roster_which_columns": N_("The names could be in column {choices}, so choose the columns that make a name."),
    "roster_no_such_column": N_("There is no column {value}, so give its heading, or its number counting from 1."),
    "roster_not_a_list": N_(
        "Give columns as a list of headings or numbers, and lines as a list of numbers, not {value}."
    ),
    "roster_commas": N_(
        "Line {line}, {value}, could be one student or several, "
        "so put each student on a line of their own, with no commas."
    ),
    "roster_above_header": N_(
        "Line {line}, {value}, looks like a student but is above the headings, so choose whether to keep it."
    ),
    "roster_misplaced": N_("Line {line} may have a name outside the column of names, so move it there or remove it."),
    "roster_which_sheet": N_("Several sheets have names, so choose {choices}."),
    "roster_no_such_sheet": N_("There is no sheet called {value}, or it is empty."),
}
