"""Words for the party's chance when it plays well, and when it plays casually."""

from fracas.lab.difficulty import ALL_DRAWS, MOSTLY_DRAWS, difficulty_word
from fracas.lab.forecast import Forecast
from fracas.lab.play import CASUAL, SMART

OUR_MODEL = "Casual play is our model of a newcomer, not measured from people."


def rough_percent(share: float) -> str:
    """Format a sampled chance in whole points. It is never called a certainty."""
    whole = round(100 * share)
    return "under 1%" if whole == 0 else "over 99%" if whole == 100 else f"{whole}%"


def both_ends(shares: dict[str, float], draws: dict[str, float]) -> str:
    """Write such as "Easy if played well (91%), hard if played casually (58%)", with a full stop.

    The arguments are each play's share of wins, and of draws.
    """
    words = {play: difficulty_word(shares[play], draws[play]) for play in shares}
    chances = {
        play: rough_percent(share) + " won" * (words[play] in (ALL_DRAWS, MOSTLY_DRAWS))
        for play, share in shares.items()
    }
    first, well, casually = words[SMART].capitalize(), chances[SMART], chances[CASUAL]
    if words[SMART] != words[CASUAL]:
        return f"{first} if played well ({well}), {words[CASUAL]} if played casually ({casually})."
    if well != casually:
        return f"{first} whether played well ({well}) or casually ({casually})."
    return f"{first} whether played well or casually ({well})."


def forecast_ends(forecast: Forecast) -> str:
    """Write `both_ends` for a forecast that has both plays."""
    return both_ends(forecast.play, {it: forecast.playing(it).draw_share for it in forecast.play})
