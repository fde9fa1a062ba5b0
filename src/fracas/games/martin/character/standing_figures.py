"""The figures of a sheet or a stat card, with the effects that do not run out counted in."""

from fracas.common.scalars import Dice
from fracas.gamekit.character.sheet import Section, named_entries
from fracas.gamekit.effects.wording import amount_in_words
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Recruit
from fracas.games.martin.combat.profile import Profile, Strike
from fracas.games.martin.combat.rolls import rating
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.referee import REFEREE

# The tiles that effects change, and the key of an effect that changes each.
_KEYS = {
    "Defense": "defense",
    "Speed": "speed",
    "Reaction": "initiative",
    "Resistance": "resistance",
}


def at_rest(name: str, profile: Profile, book: Rulebook) -> Battle:
    """Put a fighter alone in a fight, without the effects that it has only as a fight starts."""
    fight: Battle = REFEREE.gathering([Recruit(name, profile)], book)
    me = fight.fighters[0]
    me.set_effects([one for one in me.active_effects if not one.until])
    return fight


def roll_totals(fight: Battle, me: Fighter) -> dict[str, int]:
    """Return what `me` adds to a test of each ability and skill."""
    return {name: rating(fight, me, name) for name in me.profile.scores}


def damage_in_words(me: Fighter, strike: Strike, bonus: int) -> str:
    """Write an attack's damage, with any dice that effects add: `d8+3+d6`."""
    effects = me.effect_totals().in_attack_with(strike.weapon)
    added = [effect.damage for effect in effects if effect.damage is not None]
    bonus += sum(one.bonus.total for one in added if not one.dice.count)
    dice = [amount_in_words(one) for one in added if one.dice.count]
    return "+".join([str(Dice(strike.die.count, strike.die.sides, bonus)), *dice])


def effects_included(me: Fighter) -> list[Section]:
    """Make the lines that name the effects in each tile's figure, if there are any."""
    effects = me.effect_totals().effects
    named = named_entries(
        {
            f"{tile} includes": ", ".join(
                f"{it.name} {getattr(it, key):+}" for it in effects if getattr(it, key)
            )
            for tile, key in _KEYS.items()
        }
    )
    return [named] if named.rows else []
