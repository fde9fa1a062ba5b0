"""Text and figures made fit to show, on any medium."""

import re
from fractions import Fraction

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, placeholder: str = "\ufffd") -> str:
    """Control characters could drive a terminal, so each is shown as a placeholder."""
    return _CONTROLS.sub(placeholder, text)


def percent(share: float | Fraction, places: int = 1) -> str:
    """Never rounds a possibility to 0%, nor a doubt to 100%."""
    step = 10.0**-places
    value = float(share) * 100
    if share > 0 and value < step / 2:
        return f"<{step:.{places}f}%"
    if share < 1 and value >= 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"
