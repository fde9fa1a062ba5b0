"""Difficulty words, such as "hard", for a chance of winning; and reading a typed chance."""

from fracas.common.english import listing, quote
from fracas.common.errors import UnreadableError
from fracas.common.names import match
from fracas.common.scalars import normalize_typed

# For each word: the least chance that earns it, and the chance that `balance` aims for. These
# thresholds are ours, not the books'.
DIFFICULTY_WORDS = {
    "trivial": (0.99, 0.995),
    "easy": (0.90, 0.95),
    "medium": (0.75, 0.82),
    "hard": (0.55, 0.65),
    "deadly": (0.25, 0.40),
    "hopeless": (0.0, 0.10),
}
ALL_DRAWS, MOSTLY_DRAWS = "all draws", "mostly draws"


def difficulty_word(share: float, draws: float = 0) -> str:
    """Return the difficulty word, given the party's share of wins and the share of draws."""
    if draws >= 0.5:
        return ALL_DRAWS if draws == 1 else MOSTLY_DRAWS
    shown = round(share, 3)  # as tables give it, so that 99.0% is never called 98%
    return next(word for word, (least, _) in DIFFICULTY_WORDS.items() if shown >= least)


def whole_points(share: float) -> int:
    """Round a chance to whole points, but never up to where an easier word begins."""
    whole = round(100 * share)
    return whole - (difficulty_word(whole / 100) != difficulty_word(share))


def read_share(what: str, typed: str | float, words: str = "") -> float:
    """Read a share between 0 and 1, typed as `0.5%` or as `0.005`."""
    text = normalize_typed(str(typed))
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 < share < 1:
        raise UnreadableError(
            f"{what} must be between 0% and 100%, as in 5% or 0.05{words}; not {quote(typed)}"
        )
    return share


def read_target(typed: str | float) -> float:
    """Read a target chance: a share, or a difficulty word."""
    if word := match(str(typed), DIFFICULTY_WORDS):
        return DIFFICULTY_WORDS[word][1]
    return read_share("the target", typed, f", or else {listing(DIFFICULTY_WORDS, 'or')}")
