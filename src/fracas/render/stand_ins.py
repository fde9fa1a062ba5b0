"""The line that marks a result as resting on stand-ins."""

from collections.abc import Sequence

from fracas.common.english import plural

WHICH_MATTER = "For a saved encounter, ask the lab “Which stand-ins matter?”"


def mark(names: Sequence[str]) -> str:
    return f"Uses {plural(len(names), 'stand-in number')}"


def mark_line(names: Sequence[str]) -> list[str]:
    """Write the mark for the terminal, if there are any stand-ins."""
    return [
        f"{mark(names)}, ours and not the author's; “fracas sensitivity” shows which matter."
    ] * bool(names)
