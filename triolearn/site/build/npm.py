"""Pinned packages from the npm registry, fetched once into the user's cache, and checked at every use."""

import os
import re
import shutil
import ssl
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

import certifi
from platformdirs import user_cache_path

from triolearn.engine.errors import TriolearnError
from triolearn.files import write_file

_DEFAULT_REGISTRY = "https://registry.npmjs.org"
_PATIENCE = 60  # Seconds of silence.


class Package(NamedTuple):
    name: str
    version: str
    sha512: str  # In base 64, as `npm view NAME@VERSION dist.integrity` gives it.

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def file_name(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    @property
    def cached(self) -> Path:
        return Path(os.environ.get("TRIOLEARN_CACHE") or user_cache_path("triolearn", appauthor=False), self.file_name)

    def files(self, *names: str) -> dict[str, bytes]:
        with tarfile.open(fileobj=BytesIO(self._archive())) as archive:
            wanted = ((each.name.removeprefix("package/"), archive.extractfile(each)) for each in archive)
            return {name: file.read() for name, file in wanted if file and name in names}

    def _archive(self) -> bytes:
        if self.cached.is_file() and self._is_right(data := self.cached.read_bytes()):
            return data
        try:
            data = self._packed_by(npm) if (npm := shutil.which("npm")) else self._downloaded()
        except (OSError, HTTPException, ValueError) as error:
            raise TriolearnError("site_not_fetched", package=str(self), cause=str(error), path=self.cached) from None
        if not self._is_right(data):
            raise TriolearnError("site_wrong_hash", package=str(self))
        write_file(self.cached, data)
        return data

    def _is_right(self, data: bytes) -> bool:
        return b64encode(sha512(data).digest()).decode() == self.sha512

    def _packed_by(self, npm: str) -> bytes:
        """npm knows the user's registry, proxy and login."""
        with TemporaryDirectory() as folder:
            command = [npm, "pack", str(self), "--ignore-scripts", "--loglevel=error", "--fetch-retries=0"]
            ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
            if ran.returncode:
                raise OSError(ran.stderr.strip().partition("\n")[0])
            return b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))

    def _downloaded(self) -> bytes:
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())  # Python from python.org trusts nobody on a Mac.
        with urlopen(f"{registry()}/{self.name}/-/{self.file_name}", timeout=_PATIENCE, context=trust) as response:
            return bytes(response.read())


def registry() -> str:
    """As npm would choose it: from the environment, or else from the user's `.npmrc`."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    npmrc = Path(settings.get("npm_config_userconfig") or Path.home() / ".npmrc")
    text = npmrc.read_text("utf-8-sig", "replace") if npmrc.is_file() else ""
    named = re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE)
    return (settings.get("npm_config_registry") or [_DEFAULT_REGISTRY, *named][-1]).rstrip("/")
