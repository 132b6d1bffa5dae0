"""The files of a site, and writing them to a folder.

All but a few are named after their contents, so a page asks only for the files of its own version.
"""

import gzip
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from triolearn.drawing import typeface
from triolearn.engine.errors import TriolearnError
from triolearn.files import write_file
from triolearn.site.build import bytecode, contents, front_page
from triolearn.site.build.pins import PYODIDE
from triolearn.site.build.scripts import called

_OURS = re.compile(r"[\w-]+\.[0-9a-f]{12}\.\w+")


def assets() -> dict[str, bytes]:
    """The slow part, by plain name. The large ones are compressed here, since not every host would do it.

    They end in `.bin`, because hosts give `.wasm` and `.mjs` wrong types, or refuse them.
    """
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
    pyodide = PYODIDE.files(*names)
    library, app = bytecode.compiled(pyodide, contents.library(pyodide["python_stdlib.zip"]), contents.app())
    large = {
        "loader.bin": pyodide["pyodide.mjs"].partition(b"//# sourceMappingURL")[0],
        "runtime.bin": pyodide["pyodide.asm.mjs"],
        "python.bin": pyodide["pyodide.asm.wasm"],
        "library.bin": library,
        "app.bin": app,
    }
    return {
        **{name: gzip.compress(data, 6, mtime=0) for name, data in large.items()},
        "worker.js": called("site/worker.js", {"lock": contents.lock(pyodide["pyodide-lock.json"])}).encode(),
        "regular.ttf": (typeface.FOLDER / "Lexend-Regular.ttf").read_bytes(),
        "bold.ttf": typeface.BOLD.read_bytes(),
        **{f"icon-{pixels}.png": front_page.icon(pixels) for pixels in (192, 512)},
    }


def site_files(made: Mapping[str, bytes] | None = None, **settings: object) -> dict[str, bytes]:
    """By path, in the order in which to publish them. `made` are the `assets`, if they are at hand."""
    made = made or assets()
    names = {name: "files/{}.{digest}.{}".format(*name.split("."), digest=_digest(made[name])) for name in made}
    sizes = {name: len(made[name]) for name in made if name.endswith(".bin")}
    page = front_page.index(names, {"names": names, "sizes": sizes, **settings})
    version = _digest(page.encode())
    # Text is left unchecked, because a host or Git may change its line endings.
    checks = {names[name]: "" if name.endswith(".js") else _integrity(data) for name, data in made.items()}
    return {names[name]: data for name, data in made.items()} | {
        "notices.txt": contents.notices().encode(),
        "manifest.json": front_page.manifest(names).encode(),
        "index.html": f"{page}<!-- {version} -->\n".encode(),
        "offline.js": called("site/offline.js", {"version": version, "checks": checks}).encode(),
    }


def write_site(folder: Path) -> int:
    """Gives its size in bytes. An earlier site there is replaced, and any other file is left alone."""
    try:
        index = folder / "index.html"
        if index.exists() and front_page.MARK.encode() not in index.read_bytes():
            raise TriolearnError("site_folder_taken", path=folder)
        folder.mkdir(parents=True, exist_ok=True)
        files = site_files()
        for path, data in files.items():
            write_file(folder / path, data)
        for old in (folder / "files").iterdir():
            if _OURS.fullmatch(old.name) and f"files/{old.name}" not in files:
                old.unlink()
    except OSError as error:
        raise TriolearnError("unwritable_folder", path=folder, cause=error.strerror) from None
    return sum(map(len, files.values()))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
