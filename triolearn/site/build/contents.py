"""The Python and the data that the browser is given, by path."""

import json
import pickle
import re
from importlib import import_module, metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from triolearn import shipped
from triolearn.answer_reader import number_words
from triolearn.drawing import typeface
from triolearn.site.build.pins import PYODIDE
from triolearn.text import languages

# Pure Python, so the copies that are installed here run there. By module, with the name of its distribution.
_LIBRARIES = {"babel": "babel", "markdown_it": "markdown-it-py", "mdurl": "mdurl"}
_UNUSED_IN_APP = re.compile(
    r"triolearn/(cli|web|widgets|tables|site/build|pages/tables|course/(worksheets|unit_plan))/"
    r"|triolearn/course/lessons/\w+/(guide|paper)\.py"
    r"|triolearn/storage/(?!__init__|watching/(?:__init__|index)|flushing)"
    r"|triolearn/paper/(?!__init__|sizes)"
    r"|babel/messages/"
)
_UNUSED_IN_BABEL = re.compile(r"currenc|unit_|zone|likely_subtags|territory_languages|date_fields|compact_")
_UNUSED_IN_LIBRARY = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|argparse|bdb|cProfile|configparser|ctypes|doctest|email|ftplib|http|imaplib|mailbox"
    r"|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver"
    r"|sqlite3|tarfile|tomllib|trace|unittest|wave|wsgiref|xml|xmlrpc)\b"
)


def library(whole: bytes) -> dict[str, bytes]:
    """Pyodide's standard library, without the large parts that are for servers and terminals."""
    with ZipFile(BytesIO(whole)) as archive:
        names = [name for name in archive.namelist() if name.endswith(".py") and not _UNUSED_IN_LIBRARY.match(name)]
        return {name: archive.read(name) for name in names}


def app() -> dict[str, bytes]:
    paths = [path for module in ("triolearn", *_LIBRARIES) for path in _folder(module).rglob("*.py")]
    paths += [*_folder("triolearn").rglob("*.json"), typeface.FOLDER / "numerals.woff"]
    files = {name: path.read_bytes() for path in paths if not _UNUSED_IN_APP.match(name := _name_of(path))}
    files |= {_name_of(path): _without_unused(path.read_bytes()) for path in _locale_data()}
    files |= {f"triolearn/_shipped/puzzles/{path.name}": path.read_bytes() for path in shipped.PUZZLES.glob("*.json")}
    files |= {_name_of(languages.CATALOGUES / f"{code}.mo"): languages.compiled(code) for code in languages.codes()[1:]}
    return files | {_name_of(number_words.SPELT): json.dumps(number_words.spelt_by_library()).encode()}


def lock(whole: bytes) -> object:
    """Pyodide's list of the packages that it could fetch, with none in it."""
    return json.loads(whole) | {"packages": {}}


def notices() -> str:
    """The terms of other people's work that a site passes on."""
    parts = [
        f"Pyodide {PYODIDE.version} is under the Mozilla Public License 2.0, and the Python in it is under the Python "
        "Software Foundation License. Their terms and source are at https://github.com/pyodide/pyodide and "
        "https://docs.python.org/3/license.html",
        f"Lexend\n\n{(typeface.FOLDER / 'OFL.txt').read_text('utf-8')}",
    ]
    for name in _LIBRARIES.values():
        parts += (f"{name}\n\n{file.read_text()}" for file in metadata.files(name) or () if "LICENSE" in file.name)
    return f"\n\n{'-' * 80}\n\n".join(parts)


def _locale_data() -> list[Path]:
    """Babel has a thousand locales. These are ours, and those that they inherit from."""
    names = {"root", "en_001", *languages.codes(), *(languages.language(code).locale for code in languages.codes())}
    return [_folder("babel") / "global.dat", *(_folder("babel") / "locale-data" / f"{name}.dat" for name in names)]


def _without_unused(babels_own: bytes) -> bytes:
    tables = pickle.loads(babels_own)
    return pickle.dumps({name: {} if _UNUSED_IN_BABEL.search(name) else each for name, each in tables.items()}, 4)


def _folder(module: str) -> Path:
    return Path(import_module(module).__path__[0]).resolve()


def _name_of(path: Path) -> str:
    folder = next(
        folder for folder in map(_folder, ("triolearn", *_LIBRARIES)) if path.resolve().is_relative_to(folder)
    )
    return path.resolve().relative_to(folder.parent).as_posix()
