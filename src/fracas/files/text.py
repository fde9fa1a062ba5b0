"""From bytes to text that YAML can read, however the file was saved."""

import codecs
import re

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_SPACES = str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u200b": None, "\ufeff": None}
)
_SURROGATE_PAIR = re.compile(r"(?<!\\)((?:\\\\)*)\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE)


def decode(raw: bytes) -> str:
    """Raises `UnicodeDecodeError` if no likely encoding fits."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if len(raw) > 1 and (raw[0] == 0) != (raw[1] == 0):
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        # Some UTF-8 among the rest means a damaged file, which Windows-1252 would garble.
        if not raw.decode("utf-8", "ignore").isascii():
            raise
        return raw.decode("cp1252")


def tidy(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_SPACES).rstrip("\x1a")
    if text.lstrip().startswith("{"):
        # JSON writes an emoji as two escapes, which YAML does not accept.
        text = _SURROGATE_PAIR.sub(_one_escape, text)
    return text


def _one_escape(pair: re.Match[str]) -> str:
    try:
        code = 0x10000 + ((int(pair[2], 16) - 0xD800) << 10) + int(pair[3], 16) - 0xDC00
    except ValueError:
        return pair[0]
    return f"{pair[1]}\\U{code:08X}"


def as_typed_by_hand(text: str) -> str:
    """Mends what pasting or the tab key does to YAML. Tried only on a file that fails."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    text = re.sub(r"(?m)^[ \t]*(?:-\t)?", lambda indent: indent[0].expandtabs(4), text)
    text = re.sub("(?m)^( *)[\u2013\u2014\u2022\u2212] ", r"\1- ", text)
    return re.sub('\u201c([^\u201c\u201d"\\\\\n]*)\u201d', r'"\1"', text)
