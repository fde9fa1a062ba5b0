"""Repairs what editors, word processors and pasting do to YAML."""

import re

_SPACES = str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u200b": None, "\ufeff": None}
)
# Each opening quote that a word processor inserts, with the quotes that can close it.
SMART_QUOTES = {
    **dict.fromkeys("\u201c\u201d\u201e", "\u201d\u201c"),
    **dict.fromkeys("\u2018\u201a", "\u2019\u2018"),
    **dict.fromkeys("\u00ab\u00bb", "\u00bb\u00ab"),
}
_QUOTED = re.compile(
    r"(?m)(?:^ *|(?<=[:,-] )|(?<=[\[{]))(?:"
    + "|".join(f"{one}[^{one}{ends}\n]*[{ends}]" for one, ends in SMART_QUOTES.items())
    + r")(?=[,:\]}]| [\]}#]| *$)"
)
TAB_WIDTHS = (4, 2, 8)
_SURROGATE_PAIR = re.compile(r"(?<!\\)((?:\\\\)*)\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)", re.IGNORECASE)


def normalize_text(text: str) -> str:
    """Normalise line endings, special spaces and JSON's escapes for emoji."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_SPACES).rstrip("\x1a")
    if text.lstrip().startswith("{"):
        # JSON writes an emoji as two escapes, which YAML does not accept.
        text = _SURROGATE_PAIR.sub(_one_escape, text)
    return text


def _one_escape(pair: re.Match[str]) -> str:
    try:
        code = ord(bytes.fromhex(pair[2] + pair[3]).decode("utf-16-be"))
    except ValueError:
        return pair[0]
    return f"{pair[1]}\\U{code:08X}"


def repaired_versions(text: str) -> list[str]:
    """Repair smart quotes, bullets, code fences and tabs.

    Return one text for each tab width that differs.
    """
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    text = re.sub("[\u2000-\u200a\u205f\u3000]", " ", text)
    text = re.sub("(?m)^([^:\uff1a\n]*)\uff1a", r"\1: ", text)
    text = re.sub("(?m)^(?:\u2014-?|\u2013-)$", "---", text)
    text = re.sub("(?m)^([ \t]*)[\u2013\u2014\u2022\u2212](?=[ \t])", r"\1-", text)
    spaced = dict.fromkeys(_without_tabs(text, width) for width in TAB_WIDTHS)
    return [_QUOTED.sub(_plainly_quoted, one) for one in spaced]


def _without_tabs(text: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]*(?:-\t)?", lambda indent: indent[0].expandtabs(width), text)


def _plainly_quoted(found: re.Match[str]) -> str:
    quoted = found[0].lstrip(" ")
    return found[0].removesuffix(quoted) + "'" + quoted[1:-1].replace("'", "''") + "'"
