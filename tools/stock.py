"""Make shipped puzzles again: a pack for each kind, and "counting", the counts that need a method.

python -m tools.stock FOLDER [PACK]
"""

import sys
from pathlib import Path

from triolearn.cli.progress import with_progress
from triolearn.files import write_file
from triolearn.puzzles.counts.generator import make_counts
from triolearn.puzzles.generator import make_stock, stock_size
from triolearn.puzzles.pack import pack_file, write_pack


def main(folder: str, only: str | None = None) -> None:
    packs = {"counting": list(make_counts(0))}
    if only != "counting":
        for puzzle in with_progress(make_stock(0), "Generating", stock_size()):
            packs.setdefault(puzzle.goal.type, []).append(puzzle)
    for name in [only] if only else packs:
        write_file(Path(folder, f"{name}.json"), pack_file(write_pack(packs[name])))


if __name__ == "__main__":
    main(*sys.argv[1:])
