"""The data for a fighter's diagrams: its body, and what is ahead of it on the timeline."""

from fracas.gamekit.referee import BodyPart, Mark
from fracas.games.questfrp.combat.armor import armor_at, shield_at
from fracas.games.questfrp.combat.blows import blow_from, runs_on_blows
from fracas.games.questfrp.combat.numbers import LOCATIONS, NEVER
from fracas.games.questfrp.combat.state import Battle, Fighter

# Each location's SVG outline and label position. The body is seen from the front, so the weapon arm
# and the right leg are on the left.
FIGURE = {
    "head": ("M38 14a12 13 0 1 1 24 0a12 13 0 1 1-24 0Z", (50, 15)),
    "chest": ("M31 33q19-7 38 0l-2 22H33Z", (50, 43)),
    "abdomen": ("M33 57h34l-1 17H34Z", (50, 66)),
    "groin": ("M34 76h32l-11 17H45Z", (50, 83)),
    "weapon arm": ("M29 33q-11 2-13 12L8 86q6 6 13 1l10-34Z", (19, 60)),
    "shield arm": ("M71 33q11 2 13 12l8 41q-6 6-13 1L69 53Z", (81, 60)),
    "right leg": ("M32 78l12 17h5l-4 53H27l3-8Z", (38, 118)),
    "left leg": ("M68 78L56 95h-5l4 53h18l-3-8Z", (62, 118)),
}


def body(me: Fighter) -> list[BodyPart]:
    """Describe each hit location. The shield is counted where it would stop a missile."""
    return [
        BodyPart(
            place,
            *FIGURE[place],
            me.wounds[at],
            me.profile.limits[at],
            armor_at(me, at, False),
            shield_at(me, at, True),
        )
        for at, place in enumerate(LOCATIONS)
    ]


def blows_ahead(fight: Battle, me: Fighter) -> list[Mark]:
    """Return marks for any Blow that a fighter holds, and for those due within one Round."""
    if me.down or me.due == NEVER or not runs_on_blows(me.weapon()):
        return []
    # The clock skips the Blows of a fighter with no foe in reach, so `due` may be in the past.
    held = me.held or me.due < fight.time
    due = blow_from(fight, me.weapon(), max(me.due, fight.time))
    marks = [Mark("H", "holds a Blow", fight.time, fight.time, "")] * held
    while due <= fight.time + fight.numbers.round_subphases:
        marks.append(Mark("+", "a Blow to come", due, due, ""))
        due = blow_from(fight, me.weapon(), due + 1)
    return marks


def effects_ahead(fight: Battle, me: Fighter) -> list[Mark]:
    """Return marks for when a fighter's effects next act and end, and its specials recharge."""
    if me.down:
        return []
    span = fight.numbers.round_subphases
    round_ends = (fight.time // span + 1) * span
    ends = {one.effect.name: one.until for one in me.active_effects if one.until}
    coming = [("e", f"{name} ends", time) for name, time in ends.items()]
    coming += [("R", f"{name} is ready", time) for name, time in me.specials_ready_at.items()]
    for effect in me.effect_totals().effects:
        if round_ends <= ends.get(effect.name, NEVER):
            coming += [("v", f"{effect.name} hurts", round_ends)] * bool(effect.hurts)
            coming += [("^", f"{effect.name} heals", round_ends)] * bool(effect.heals)
    return [Mark(sign, means, at, at, "") for sign, means, at in coming if at > fight.time]
