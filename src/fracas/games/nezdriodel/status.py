"""Describes a fighter's conditions, resources and belongings, for display."""

from fracas.engine.effects.definitions import Special
from fracas.engine.effects.specials import specials_of, uses_left
from fracas.engine.skirmish import BEGUN
from fracas.gamekit.effects.commands import special_gauges, special_names
from fracas.gamekit.types import Status
from fracas.games.nezdriodel.combat.conditions import CONDITIONS, STUNNED, TANGLED, has
from fracas.games.nezdriodel.combat.numbers import COSTS
from fracas.games.nezdriodel.combat.state import FOR_EVER, Battle, Fighter


def status(fight: Battle, me: Fighter) -> Status:
    """Return a fighter's conditions, and the other values shown beside its name."""
    profile = me.profile
    held = [
        weapon.name + ("" if me.loaded(weapon) else " (empty)")
        for weapon in profile.weapons
        if me.ready & weapon.bit
    ]
    conditions = {name: has(me, name) for name in CONDITIONS} | {"Surprised": me.surprised}
    gauges = {
        "action": (COSTS[me.left] if me.left else "a second strike") if me.turn == BEGUN else "",
        "in hand": ", ".join([*held, *[profile.shield] * me.shield_ready]),
        "Luck": f"{me.luck}/{profile.luck}" if profile.luck else "",
        "Second Winds": f"{me.winds}/{profile.winds}" if profile.winds else "",
        "backfired": ", ".join(one.name for one in profile.weapons if not me.intact(one)),
    }
    for name, until in ((STUNNED, me.stunned_until), (TANGLED, me.tangled_until)):
        if me.turns_ended < until < FOR_EVER:
            gauges[f"{name} turns"] = str(until - me.turns_ended)
    gauges |= {item.name: str(left) for item, left in zip(profile.items, me.items, strict=True)}
    gauges |= special_gauges(fight, me)
    # A Secret's gauge is a bare count, as programs expect.
    gauges |= {one.name: str(uses_left(me, one)) for one in profile.secrets if one.uses}
    return Status.of(conditions, gauges)


def belongings(me: Fighter) -> dict[str, list[str]]:
    """List the names that commands can use for a fighter's things, by kind."""
    profile = me.profile
    # So that `stow shield` finds a Buckler too.
    shield = profile.shield + " (shield)" * ("shield" not in profile.shield.lower())
    return {
        "weapon": [weapon.name for weapon in profile.weapons] + [shield] * bool(profile.shield),
        "item": [item.name for item in profile.items] + [one.name for one in item_specials(me)],
        "secret": [secret.name for secret in profile.secrets],
    } | special_names(me)


def item_specials(me: Fighter) -> list[Special]:
    """List the specials that use up an item. Commands number them after `Profile.items`."""
    return [one for one in specials_of(me) if one.item]
