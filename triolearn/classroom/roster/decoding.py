"""From the bytes of a file to its text, or to the reason that it has none."""

import codecs
import re

from triolearn.classroom.roster.code_pages import likeliest_encodings
from triolearn.engine.errors import TriolearnError

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|....ftyp", re.DOTALL)
_MARKUP = re.compile(r'\s*(?:<(?:\?xml|!doctype|html|table|meta|head)\b|\{\\rtf|[\[{][\s\[{]*")', re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_ANOTHER_ALPHABET = re.compile("[À-ÿ]{5}|(?<![A-Za-zÀ-ÿ])[À-ÿ]{4}(?![A-Za-z])")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_SAMPLE = 50_000


def decode(data: bytes) -> tuple[list[str], bool]:
    """Its text in each encoding that it could be in, and whether the encoding is a guess."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TriolearnError("roster_old_excel")
    if data.startswith(b"%PDF"):
        raise TriolearnError("roster_pdf")
    if _PICTURE.match(data):
        raise TriolearnError("roster_picture")
    try:
        if wide := _wide_encoding(data):
            texts, is_guess = [data.decode(wide)], False
        else:
            texts, is_guess = _decode_narrow(data.removeprefix(codecs.BOM_UTF8).replace(b"\0", b""))
    except UnicodeDecodeError:
        raise TriolearnError("roster_unknown_file") from None
    texts = [text.rstrip("\x00\x1a") for text in dict.fromkeys(texts)]
    if _CONTROL.search(texts[0]) or _MARKUP.match(texts[0]):
        raise TriolearnError("roster_unknown_file")
    return texts, is_guess


def _wide_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero half of Latin letters, or else of every space and line end.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    is_latin = abs(even - odd) > len(sample) / 4
    has_wide_spaces = even + odd > 0 and not re.search(rb"[a-z]{4}", sample) and not _is_utf8_text(sample)
    if not (is_latin or has_wide_spaces):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_utf8_text(data: bytes) -> bool:
    text = data.replace(b"\0", b"").decode(errors="replace")
    return "\ufffd" not in text and not _CONTROL.search(text)


def _decode_narrow(data: bytes) -> tuple[list[str], bool]:
    try:
        return [data.decode()], False
    except UnicodeDecodeError:
        sample = data[:_SAMPLE]
    if _CONTROL.search(sample.decode("latin-1")):
        raise TriolearnError("roster_unknown_file")
    if any(not line.isascii() and _is_utf8_text(line) for line in sample.splitlines()):
        # Somebody has added to a UTF-8 file with an old editor.
        return [data.decode(errors="surrogateescape").translate(_STRAY_BYTES)], True
    if _ANOTHER_ALPHABET.search(sample.decode("cp1252", "replace")):
        raise TriolearnError("roster_encoding")
    return [data.decode(encoding, "replace") for encoding in likeliest_encodings(sample)], True
