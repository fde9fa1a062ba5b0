"""What a meal does for its eater, for as long as its effect lasts."""

from dataclasses import replace

from fracas.common.names import match
from fracas.engine.effects.definitions import FIRE, Effect
from fracas.engine.effects.timing import add_effect, equip, starting_now
from fracas.gamekit.effects.definitions import known_effect
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.combat.profile import Meal
from fracas.games.nezdriodel.combat.recovery import lasting
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import Food


def meal_effect(book: Rulebook, food: Food) -> Effect:
    """Return a food's effect: any row of `effects` that it names, plus the food's own figures."""
    effect = known_effect(TERMS, book, food.effect_name()) or Effect(food.effect_name())
    immune = [*effect.immune, *[FIRE] * food.fireproof]
    return replace(effect, defense=effect.defense + food.defense, immune=immune)


def apply_meal(fight: Battle, me: Fighter, book: Rulebook, food: Food, minutes: int) -> None:
    """Give `me` a meal's effect, specials and bonuses. The effect has `minutes` left."""
    effect, reader = lasting(meal_effect(book, food), minutes), TraitReader(TERMS, book)
    add_effect(me, starting_now(fight, me, effect, False))
    reader.add(food.title, food)
    equip(fight, me, reader.traits)
    advantage = match(food.advantage or "", me.profile.rolls) or ""
    me.meal = Meal(food.title, effect.name, food.secret_damage, advantage)
