"""Bring the catalogues up to date with the source, and list what is wrong with them.

python -m tools.translations       every catalogue
python -m tools.translations de    also start one for German
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import takewhile
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from triolearn.text.languages import CATALOGUES, ENGLISH, codes

_PACKAGE = CATALOGUES.parents[1]
_NOTE_TAG = "Translators:"
_HEADER = "# The words of triolearn. This translation is model-written; docs/languages.md says how to correct it."
# What a translation must keep as it is: code, link targets, bold marks and tiles.
_FIXED = re.compile(r"`[^`]*`|\]\([^)]*\)|\*\*|(?<![\d-])\d-\d-\d(?!\d)")
_NUMBERED = re.compile(r"^(?:\d+|\{\w+\})\. ", re.MULTILINE)


@cache
def source_messages() -> Catalog:
    found = Catalog()
    for path in sorted(_PACKAGE.rglob("*.py")):
        for context, message, notes in _messages_in(path.read_text(encoding="utf-8")):
            # Line numbers would change every catalogue with every edit.
            found.add(message, None, [(path.relative_to(_PACKAGE).as_posix(), 0)], auto_comments=notes, context=context)
    return found


def _messages_in(source: str) -> Iterator[tuple[str | None, str | tuple[str, str], list[str]]]:
    """From the syntax tree, because Babel's own extractor cannot see into f-strings on every Python."""
    lines = [line.strip() for line in source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [each.value for each in call.args if isinstance(each, ast.Constant) and isinstance(each.value, str)]
        comment = " ".join(reversed([line[2:] for line in takewhile(_is_comment, reversed(lines[: call.lineno - 1]))]))
        notes = [comment] if comment.startswith(_NOTE_TAG) else []
        match getattr(call.func, "id", None), texts:
            case "_" | "N_", [message]:
                yield None, message, notes
            case "ngettext", [singular, plural, *_]:
                yield None, (singular, plural), notes
            case "pgettext", [context, message]:
                yield context, message, notes


def _is_comment(line: str) -> bool:
    return line.startswith("# ")


def read(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True) if path.exists() else Catalog(code)


def updated(old: Catalog) -> Catalog:
    new = Catalog(old.locale, header_comment=_HEADER, charset="utf-8", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(_is_sentence, source_messages()):
        known = old.get(message.id, message.context)
        known = known if known is not None and known.id == message.id else None
        new.add(
            message.id,
            known.string if known else ("",) * new.num_plurals if message.pluralizable else "",
            message.locations,
            flags=["fuzzy"] if known and known.fuzzy else [],
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if known else [],
            context=message.context,
        )
    return new


def write(catalogue: Catalog) -> None:
    written = BytesIO()
    write_po(written, catalogue, width=120, include_lineno=False)
    # Babel's stand-ins for dates, names and addresses say nothing, and `%` is never a placeholder here.
    noise = rb'^"(Project-|Report-|POT-|PO-|Last-|Language-|Generated-).*\n|^#,(?!.*fuzzy).*\n'
    (CATALOGUES / f"{catalogue.locale}.po").write_bytes(re.sub(noise, b"", written.getvalue(), flags=re.MULTILINE))


def faults(catalogue: Catalog) -> Iterator[str]:
    for wanted in filter(_is_sentence, source_messages()):
        found = catalogue.get(wanted.id, wanted.context)
        if fault := _fault(wanted, found, catalogue.num_plurals):
            yield f"{catalogue.locale}: {fault}: {wanted.id!r}"
    for message in filter(_is_sentence, catalogue):
        if source_messages().get(message.id, message.context) is None:
            yield f"{catalogue.locale}: no longer used: {message.id!r}"


def _fault(wanted: Message, found: Message | None, plurals: int) -> str | None:
    if found is None or found.id != wanted.id or not all(_forms(found.string)) or found.fuzzy:
        return "not translated"
    english, translated = _forms(wanted.id), _forms(found.string)
    if wanted.pluralizable and len(translated) != plurals:
        return f"needs {plurals} plural forms"
    # A singular may spell out its count, or leave it in.
    allowed = [_placeholders(form) for form in english]
    for form in translated:
        try:
            if _placeholders(form) not in (allowed if form is not translated[-1] else allowed[-1:]):
                return "the placeholders differ"
        except ValueError:
            return "a brace is not closed"
        if all(Counter(_FIXED.findall(form)) != Counter(_FIXED.findall(source)) for source in english):
            return "code, links, bold marks or tiles differ"
        if len(_NUMBERED.findall(form)) > len(_NUMBERED.findall(english[-1])):
            return "an ordinal that begins a line needs a no-break space after it, or Markdown makes it a list"
    return None


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _literal, *field in Formatter().parse(text) if field[0] is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _is_sentence(message: Message) -> bool:
    return bool(message.id)


def main(new: list[str]) -> int:
    found: list[str] = []
    for code in sorted({*codes(), *new} - {ENGLISH}):
        catalogue = updated(read(code))
        write(catalogue)
        found += faults(catalogue)
    print("\n".join(found) or "Every catalogue is complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
