"""The `triolearn` command, and `python -m triolearn`."""

import os
import sys


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # Streamlit and SQLite would stop at an accent in a folder's name.
        command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})
    from triolearn import cli

    cli.main()


if __name__ == "__main__":
    main()
