"""Formatting that every renderer shares: printable text and percentages."""

import re
from fractions import Fraction

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, placeholder: str = "\ufffd") -> str:
    """Replace each control character with a placeholder, since it could drive a terminal."""
    return _CONTROLS.sub(placeholder, text)


def percent(share: float | Fraction, places: int = 1) -> str:
    """Format a share as a percentage. Only exactly 0 shows as 0%, and only exactly 1 as 100%."""
    step = 10.0**-places
    value = float(share) * 100
    if share > 0 and value < step / 2:
        return f"under {step:.{places}f}%"
    if share < 1 and value >= 100 - step / 2:
        return f"over {100 - step:.{places}f}%"
    return f"{value:.{places}f}%"
