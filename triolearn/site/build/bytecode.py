"""Compiling Python with Pyodide itself, since bytecode suits only the version that made it.

Pyodide's own start is mostly the compiling of its standard library, so with bytecode the whole app starts sooner.
"""

import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from triolearn.engine.errors import TriolearnError
from triolearn.site.build.pins import DENO
from triolearn.site.build.scripts import called

Files = Mapping[str, bytes]

_OLDEST_NODE = 20
_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
# The app keeps its docstrings: a dataclass that has none is slow to write its own.
_COMPILE = """
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

for name, optimize in ("library", 2), ("app", 0):
    with ZipFile(f"/{name}.zip") as sources, ZipFile(f"/{name}.out", "w") as compiled:
        for path in sources.namelist():
            data = sources.read(path)
            if path.endswith(".py"):
                code = compile(data, path, "exec", dont_inherit=True, optimize=optimize)
                path, data = f"{path}c", MAGIC_NUMBER + bytes([1, *[0] * 11]) + marshal.dumps(code)
            compiled.writestr(ZipInfo(path), data)
"""


def compiled(pyodide: Files, library: Files, app: Files) -> tuple[bytes, bytes]:
    """The standard library and the app, each as a zip that is not compressed."""
    script = called("site/compiler.js", {"names": ["library", "app"], "program": _COMPILE})
    given = {**pyodide, "library.zip": _zipped(library), "app.zip": _zipped(app), "compile.mjs": script.encode()}
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in given.items():
            (folder / path).write_bytes(data)
        try:
            command = [*(_node() or _deno(folder)), "compile.mjs"]
            ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
        except OSError as error:
            raise TriolearnError("site_not_compiled", cause=str(error)) from None
        if ran.returncode:
            raise TriolearnError("site_not_compiled", cause=" ".join(ran.stderr.split())[-300:])
        return (folder / "library.out").read_bytes(), (folder / "app.out").read_bytes()


def _zipped(files: Files) -> bytes:
    with ZipFile(written := BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])
    return written.getvalue()


def _node() -> list[str] | None:
    node, check = shutil.which("node"), f"process.exit(parseInt(process.versions.node) < {_OLDEST_NODE} ? 1 : 0)"
    return [node] if node and not subprocess.run([node, "-e", check], capture_output=True).returncode else None


def _deno(folder: Path) -> list[str]:
    package = DENO.get(f"{sys.platform}-{_PROCESSORS.get(platform.machine().lower())}")
    if package is None:
        raise TriolearnError("site_needs_node")
    [(name, data)] = package.files("deno", "deno.exe").items()
    (program := folder / name).write_bytes(data)
    program.chmod(0o700)
    return [str(program), "run", "--no-config", "--no-remote", "--allow-read", "--allow-write=.", "--allow-env"]
