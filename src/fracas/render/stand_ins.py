"""Words the notice that a result uses stand-in numbers."""

from collections.abc import Sequence

from fracas.common.english import plural

WHICH_MATTER = "For a saved encounter, ask the lab “Which stand-ins matter?”"


def mark(names: Sequence[str]) -> str:
    return f"Uses {plural(len(names), 'stand-in number')}"


def mark_line(names: Sequence[str]) -> list[str]:
    """Write the stand-in notice for the terminal, if there are any stand-ins."""
    return [
        f"{mark(names)}, ours and not the author's; “fracas sensitivity” shows which matter."
    ] * bool(names)
