"""Decodes the bytes of a user's file to text."""

import re

UNKNOWN_ENCODING = "this is not text in a known encoding; save it as UTF-8"
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# Almost any bytes are valid Windows-1252, and one name among English keys is too little for a
# detector to go by. So these are refused, since they would be read as the wrong letters.
_NOT_WESTERN = re.compile(
    rb"""(?:[\xc2-\xc8] | \xe1[\xb8-\xbf] | \xe2[\x80-\xbf])[\x80-\xbf]  # a piece of UTF-8
    | [\x82\x83][\x40-\xff][\x82\x83]  # two kana, whose second bytes can pass for ASCII
    | (?<![A-Za-z])[\xc0-\xff]{3}(?![A-Za-z])  # a word with no plain letter
    | [\xc0-\xff][\xa1-\xff]{3} | [\xa1-\xff]{3}[\xc0-\xff]  # a run of another script""",
    re.VERBOSE,
)


def decode(raw: bytes) -> str | None:
    """Return a file's text, or None if it is not in one of the `ENCODINGS`."""
    if raw.isascii() and b"\0" not in raw:
        return raw.decode()  # loading the library takes a tenth of a second
    from chardet import detect

    encoding = detect(
        raw,
        max_bytes=len(raw),
        include_encodings=ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None or (encoding == "cp1252" and _NOT_WESTERN.search(raw)):
        return None
    try:
        return raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError:
        return None
