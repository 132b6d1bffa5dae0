"""How much a roster may hold. Each limit is far above a real class, and keeps a refusal quick."""

MAX_STUDENTS = 500
MAX_MEGABYTES = 5
MAX_UNPACKED_MEGABYTES = 20
MAX_SHEETS = 30
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_CELLS = 150_000
MAX_CELL_LENGTH = 200
MAX_TITLE_ROWS = 30
