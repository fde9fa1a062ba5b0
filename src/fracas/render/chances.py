"""Puts sampled chances into words: their precision, and how they differ with good play."""

from collections.abc import Collection

from fracas.common.english import plural
from fracas.lab.difficulty import ALL_DRAWS, MOSTLY_DRAWS, difficulty_word, whole_points
from fracas.lab.forecast import FEWEST_FIGHTS, Forecast
from fracas.lab.play import CASUAL, SMART
from fracas.lab.statistics import Chance

OUR_MODEL = "Casual play is our model of a newcomer, not measured from people."


def rough_percent(share: float) -> str:
    """Format a sampled chance as a whole percent, but never as 0% or 100%."""
    whole = whole_points(share)
    return {0: "under 1%", 100: "over 99%"}.get(whole, f"{whole}%")


def give_or_take(reach: float) -> str:
    return f"give or take {plural(max(1, round(100 * reach)), 'point')}"


def caution(chances: Collection[Chance]) -> list[str]:
    """Write a warning if any of these chances comes from too few fights."""
    if not (rough := [one for one in chances if one.fights < FEWEST_FIGHTS]):
        return []
    worst = max(rough, key=lambda one: one.reach)
    return [f"Only rough, from {plural(worst.fights, 'fight')}: {give_or_take(worst.reach)}."]


def forecast_caution(forecast: Forecast) -> list[str]:
    """Write the `caution` for the party's chance, or for both if it played casually and well."""
    versions = [forecast.playing(play) for play in forecast.play] or [forecast]
    return caution([one.chance(forecast.party or "") for one in versions])


def difficulty_by_play(shares: dict[str, float], draws: dict[str, float]) -> str:
    """Write a sentence on how hard a fight is if the party plays well, and if it plays casually.

    For example: "Easy if played well (91%), hard if played casually (58%)."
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


def forecast_difficulty(forecast: Forecast) -> str:
    """Write `difficulty_by_play` for a forecast that has both plays."""
    return difficulty_by_play(
        forecast.play, {it: forecast.playing(it).draw_share for it in forecast.play}
    )
