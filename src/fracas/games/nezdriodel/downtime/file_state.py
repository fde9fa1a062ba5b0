"""Converting between a hero's wounds, meals and so on, and the `state` of a character file."""

from collections import Counter

from fracas.common.english import quote
from fracas.common.errors import Findings
from fracas.common.names import match, unknown_name_message
from fracas.gamekit.downtime.file_state import capped, check_at_most
from fracas.gamekit.downtime.state import DAY, HOUR, LastingEffect
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.build import Build
from fracas.games.nezdriodel.character.derived import hit_points
from fracas.games.nezdriodel.character.file_model import BackfiredGun, State
from fracas.games.nezdriodel.character.meals import meal_effect
from fracas.games.nezdriodel.combat.state import Fighter
from fracas.games.nezdriodel.downtime.state import Gun, Hero
from fracas.games.nezdriodel.tables import (
    COMBAT,
    FOODS,
    GEAR,
    SECRETS,
    WEAPONS,
    Food,
    name_as_typed,
)

PERIODS = {"hour": HOUR, "day": DAY}
LIT, SAT = "lit a Campfire", "sat at a Campfire"
FED = "food and drink"


def recent_uses(hero: Hero, secret: str, book: Rulebook, now: int) -> list[int]:
    """Return the times of the uses that still count against the Secret's limit."""
    period = PERIODS.get(row.per) if (row := book[SECRETS].find(secret)) else None
    return [at for at in hero.secrets_used.get(secret, []) if not period or now - at < period]


def effect_names(book: Rulebook) -> list[str]:
    """List the effects that foods and items give, in the table of effects or not."""
    names: list[str | None] = [row.effect_name() for row in book[FOODS]]
    names += [
        row.switches or row.effect or (row.title if row.minutes else None) for row in book[GEAR]
    ]
    return [*filter(None, names), FED]


def current_meal(hero: Hero, book: Rulebook, now: int) -> tuple[Food, LastingEffect] | None:
    """Return the hero's last meal and its effect, unless that has ended."""
    if food := book[FOODS].find(hero.meal or ""):
        name = meal_effect(book, food).name
        for one in hero.lasting:
            if one.name == name and (one.ends is None or one.ends > now):
                return food, one
    return None


def _once_a_day(book: Rulebook) -> dict[str, int]:
    """Return each once-a-day activity, with the minutes before it can be done again."""
    fires = dict.fromkeys((LIT, SAT), book[COMBAT]["Campfire"]["campfire_hours"] * HOUR)
    return fires | {row.title: DAY for row in book[GEAR] if row.feeds_hours}


def save(hero: Hero, book: Rulebook, now: int) -> State:
    """Return what play has done to a hero as a file's `state`, with times counted from `now`."""
    uses = {name: recent_uses(hero, name, book, now) for name in hero.secrets_used}
    waits = _once_a_day(book)
    return State(
        wounds=capped(hero.wounds),
        dead=hero.dead,
        wakes_in=None if hero.wakes_at is None or hero.dead else capped(hero.wakes_at - now) or 1,
        failed_revivals=hero.failed_revivals,
        next_revival_in=capped(hero.next_revival - now),
        luck_spent=capped(hero.luck_spent),
        second_winds_spent=capped(hero.winds_spent),
        secrets_used={it: [capped(now - at) for at in ats] for it, ats in uses.items() if ats},
        backfired=[BackfiredGun(**gun.model_dump()) for gun in hero.guns],
        meal=hero.meal,
        minutes_since={
            name: capped(now - at)
            for name, at in hero.last.items()
            if now - at < waits.get(name, 0)
        },
        bought_with_xp=hero.bought_with_xp,
    )


def load(hero: Hero, state: State, book: Rulebook, now: int) -> None:
    """Replace what play has done to a hero with a file's `state`."""
    hero.wounds, hero.dead = state.wounds, state.dead
    hero.wakes_at = None if state.wakes_in is None else now + state.wakes_in
    hero.failed_revivals = state.failed_revivals
    hero.next_revival = now + state.next_revival_in if state.next_revival_in else 0
    hero.luck_spent, hero.winds_spent = state.luck_spent, state.second_winds_spent
    hero.secrets_used = {
        row.title: [now - ago for ago in uses]
        for name, uses in state.secrets_used.items()
        if (row := book[SECRETS].find(name))
    }
    hero.guns = [
        Gun(name=name_as_typed(weapon, gun.name), **gun.model_dump(exclude={"name"}))
        for gun in state.backfired
        if (weapon := book[WEAPONS].find(gun.name))
    ]
    hero.meal = food.title if (food := book[FOODS].find(state.meal or "")) else None
    for one in hero.lasting:
        one.name = match(one.name, [*book[EFFECTS].rows, *effect_names(book)]) or one.name
    hero.last = {
        match(name, _once_a_day(book)) or name: now - ago
        for name, ago in state.minutes_since.items()
    }
    hero.bought_with_xp = list(state.bought_with_xp)


def _owned(build: Build, name: str, *, packed: bool) -> int:
    row = build.book[WEAPONS].find(name)
    if packed:
        return sum(count for ware, count in build.gear.values() if ware is row)
    return sum(arm.row is row for arm in build.arms)


def tidy(hero: Hero, build: Build, now: int) -> None:
    """Drop any state for a gun, Secret or meal that a new build or house rule has taken away."""
    guns, hero.guns = hero.guns, []
    for gun in guns:
        # A new build may have moved it into the pack, or out of it.
        for packed in (gun.packed, not gun.packed):
            taken = sum((one.name, one.packed) == (gun.name, packed) for one in hero.guns)
            if taken < _owned(build, gun.name, packed=packed):
                hero.guns.append(gun.model_copy(update={"packed": packed}))
                break
    hero.secrets_used = {it: at for it, at in hero.secrets_used.items() if it in build.secrets}
    if current_meal(hero, build.book, now) is None:
        hero.meal = None
    if hero.wounds < hit_points(build):
        hero.wakes_at = None


def check(build: Build, me: Fighter, state: State, findings: Findings) -> None:
    """Report whatever in a file's `state` does not fit its hero."""
    book = build.book
    check_at_most("wounds", state.wounds, me.most_health, findings)
    check_at_most("luck_spent", state.luck_spent, me.profile.luck, findings)
    check_at_most("second_winds_spent", state.second_winds_spent, me.profile.winds, findings)
    if state.wakes_in and state.wounds < me.most_health:
        findings.at("wakes_in").warning(f"{me.name} has Hit Points left, and so is awake already")
    for name in state.secrets_used:
        here = findings.at("secrets_used", name)
        if (secret := book[SECRETS].look_up(name, here)) and secret.title not in build.secrets:
            here.error(f"{me.name} does not know {secret.title}")
    _check_guns(build, me.name, state, findings.at("backfired"))
    meal = book[FOODS].look_up(state.meal, findings.at("meal")) if state.meal else None
    if meal and not meal.effect_name():
        findings.at("meal").error(f"the {meal.title} has no lasting effect; leave it out")
    elif meal and not match(effect := meal.effect_name(), state.effects):
        findings.at("meal").error(
            f'the {meal.title} needs its minutes left, as {quote(effect)} under "effects"'
        )
    for name in state.minutes_since:
        if not match(name, known := _once_a_day(book)):
            findings.at("minutes_since", name).error(
                unknown_name_message("once-a-day activity", name, known)
            )


def _check_guns(build: Build, owner: str, state: State, findings: Findings) -> None:
    seen = Counter[tuple[str, bool]]()
    for at, gun in enumerate(state.backfired):
        if row := build.book[WEAPONS].look_up(gun.name, findings.at(at)):
            seen[row.title, gun.packed] += 1
            if seen[row.title, gun.packed] > _owned(build, gun.name, packed=gun.packed):
                place = "in the pack" if gun.packed else "among the weapons"
                other = "other " * (seen[row.title, gun.packed] > 1)
                findings.at(at).error(f"{owner} has no {other}{row.title} {place}")
