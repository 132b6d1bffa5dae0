"""A build hook that puts compiled catalogues into a wheel. A clone has none, so its corrections show at once."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LOCALE = "triolearn/text/locale"


class CompileCatalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        for source in Path(self.root, _LOCALE).glob("*.po") if version != "editable" else ():
            compiled = Path(self._folder.name, f"{source.stem}.mo")
            with source.open("rb") as text, compiled.open("wb") as binary:
                write_mo(binary, read_po(text), use_fuzzy=False)
            build_data["force_include"][str(compiled)] = f"{_LOCALE}/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
