"""Make the shipped puzzles again, one pack for each kind:

python -m tools.stock FOLDER
"""

import sys
from itertools import groupby
from pathlib import Path

from triolearn.cli.progress import with_progress
from triolearn.files import write_file
from triolearn.puzzles.generator import make_stock, stock_size
from triolearn.puzzles.pack import pack_file, write_pack


def main(folder: str) -> None:
    made = list(with_progress(make_stock(0), "Generating", stock_size()))
    for kind, puzzles in groupby(made, key=lambda puzzle: puzzle.goal.type):
        write_file(Path(folder, f"{kind}.json"), pack_file(write_pack(puzzles)))


if __name__ == "__main__":
    main(*sys.argv[1:])
