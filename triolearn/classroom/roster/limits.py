"""How much a roster may hold. Each limit is far above a real class, and keeps a refusal quick."""

MAX_STUDENTS = 500
MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 20
MAX_SHEETS = 30
MAX_ROWS = 3_000
MAX_COLUMNS = 600  # More than MAX_STUDENTS, so that a class on one line is refused sooner than cut short.
MAX_CELLS = 100_000
MAX_CELL_LENGTH = 200
MAX_PASTED_LINE = 20_000
MAX_HEADINGS = 60
MAX_TITLE_ROWS = 30
