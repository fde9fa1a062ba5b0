"""Decodes the bytes of a user's file to text."""

# With every encoding allowed, short files are often misread. A tie goes to the earlier one.
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "cp1251", "utf_16_le", "utf_16_be"]


def decode(raw: bytes) -> str | None:
    """Return a file's text, or None if it is in none of the `ENCODINGS`."""
    # Imported late, since some commands load this module and read no file.
    from charset_normalizer import from_bytes

    matches = from_bytes(
        raw,
        cp_isolation=ENCODINGS,
        steps=1,
        chunk_size=len(raw),  # a sample could miss a file's only accented letter
        threshold=3.5,  # the default refuses a map, as too much punctuation
        preemptive_behaviour=False,  # "encoding: x" in a file is only text
    )
    # `matches.best()` can put Windows-1252 above valid UTF-8.
    best = min(
        matches,
        key=lambda it: (it.encoding != "utf_8", it.chaos, ENCODINGS.index(it.encoding)),
        default=None,
    )
    return None if best is None else str(best)
