"""Decodes the bytes of a user's file to text."""

UNKNOWN_ENCODING = "this is not text in a known encoding; save it as UTF-8"
READ = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# A name or two cannot tell these from their neighbours. They are listed so that other scripts are
# refused, and not taken for Windows-1252.
REFUSED = ["cp1251", "cp1253", "cp932", "cp949"]
_ASCII = bytes(range(128))


def decode(raw: bytes) -> str | None:
    """Return a file's text, or None if it is not in one of the encodings in `READ`."""
    if raw.isascii() and b"\0" not in raw:
        return raw.decode()  # loading the library takes a tenth of a second
    from chardet import detect_all

    # English keys would outweigh a name, so the sample is the line with the most other bytes.
    lines = [raw] if b"\0" in raw else [b"\n%b\n" % line for line in raw.splitlines()]
    sample = max(lines, key=lambda line: len(line.translate(None, _ASCII)))
    guesses = detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample),
        compat_names=False,
        include_encodings=READ + REFUSED,
    )
    # Another script must fit twice as well, since a lone `£` is little evidence of anything.
    best = max(guesses, key=lambda it: (it["confidence"] + 1e-9) * (1 + (it["encoding"] in READ)))
    encoding = str(best["encoding"])
    try:
        return raw.decode(encoding).removeprefix("\ufeff") if encoding in READ else None
    except UnicodeDecodeError:
        return None
