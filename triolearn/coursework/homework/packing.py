"""JSON as short text that survives an address bar, a chat or a learning platform."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import Any

from triolearn.files import MAX_MEGABYTES, parse_json


def packed(document: object) -> str:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode("utf-8", "replace"), 9)).decode().rstrip("=")


def unpacked(text: str) -> Any:
    """Raises ValueError if it is cut short or changed, which zlib's own checksum tells."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(text + "=="), MAX_MEGABYTES * 2**20)
    except zlib.error as error:
        raise ValueError from error
    if not stream.eof:
        raise ValueError
    return parse_json(data)


def digest_of(document: object) -> str:
    """The same however the JSON was laid out."""
    return sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:12]
