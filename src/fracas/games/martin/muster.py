"""Putting fighters on the field, and the conditions that they can start with or be given."""

from fracas.engine.fight import Tactic
from fracas.games.martin.combat.basic import Basic
from fracas.games.martin.combat.fight import MartinFight
from fracas.games.martin.combat.health import update
from fracas.games.martin.combat.holds import release
from fracas.games.martin.combat.paws import take_in_paw, take_up_arms
from fracas.games.martin.combat.profile import BARE, Profile
from fracas.games.martin.combat.smart import Smart
from fracas.games.martin.combat.state import UNTIL_CLEARED, Battle, Fighter, WeaponState
from fracas.games.martin.tables import combat_numbers
from fracas.kit.game import Entrant, Recruit, Setup
from fracas.kit.maps import PLAIN, deploy
from fracas.kit.problems import Findings
from fracas.kit.schema import choose
from fracas.kit.tables import Rulebook

TACTICS: dict[str, Tactic] = {"smart": Smart("smart"), "basic": Basic("basic")}
CONDITIONS = ["Prone", "Surprised", "Bloodwrath", "Stunned", "Dazed", "Unconscious", "Dead"]


def new_fighter(id: int, name: str, side: int, profile: Profile, tactic: Tactic) -> Fighter:
    arms = [WeaponState(weapon.hit_points) for weapon in profile.weapons]
    fighter = Fighter(id, name, side, profile, tactic, arms)
    take_up_arms(fighter)
    return fighter


def muster(setup: Setup, book: Rulebook, findings: Findings) -> MartinFight:
    fighters = [
        new_fighter(id, entrant.name, entrant.side, entrant.profile, entrant.tactic)
        for id, entrant in enumerate(setup.entrants)
    ]
    fight = MartinFight(setup.sides, fighters, setup.grid, combat_numbers(book))
    deploy(setup, fighters, setup.distance or 1, findings)
    for entrant, fighter in zip(setup.entrants, fighters, strict=True):
        _start_as(fight, fighter, entrant)
    fight.settle()
    return fight


def _start_as(fight: Battle, me: Fighter, entrant: Entrant) -> None:
    findings = entrant.findings
    me.hidden = entrant.hidden
    me.surprised = entrant.surprised
    if entrant.elevation:
        findings.at("elevation").warning(
            "this game has no rule for height, so elevation changes nothing"
        )
    if isinstance(entrant.wounds, dict):
        findings.at("wounds").error("in this game, wounds are one number: the Hit Points lost")
    else:
        set_health(fight, me, me.profile.hit_points - entrant.wounds)
    for typed in entrant.conditions:
        if condition := choose("condition", typed, CONDITIONS, findings.at("conditions")):
            set_condition(fight, me, condition, True)
    if me.down:
        findings.warning(f"{me.name} starts the fight down")


def set_health(fight: Battle, me: Fighter, health: int) -> None:
    me.health = max(0, min(health, me.profile.hit_points))
    update(fight, me)


def set_condition(fight: Battle, me: Fighter, condition: str, on: bool, turns: int = 0) -> None:
    """`turns` limits how long it is Stunned. Other conditions last as the rules say."""
    match condition:
        case "Prone":
            me.prone = on or me.down
        case "Surprised":
            me.surprised, me.lost_turn = on, False
        case "Bloodwrath":
            me.bloodwrath = on
        case "Stunned":
            me.stunned = (turns or UNTIL_CLEARED) if on else 0
            if on:
                release(fight, me)
        case "Dazed":
            me.dazed = on
        case "Unconscious":
            me.knocked_out = UNTIL_CLEARED if on else 0
        case "Dead":
            me.dead = on
            me.health = 0 if on else me.health
    update(fight, me)


def gathering(recruits: list[Recruit], book: Rulebook) -> MartinFight:
    """Fighters who are not fighting, so that rolls and sums outside combat use the same rules."""
    fighters = [
        new_fighter(id, recruit.name, id, recruit.profile, TACTICS["smart"])
        for id, recruit in enumerate(recruits)
    ]
    for fighter in fighters:
        fighter.x = fighter.id
    return MartinFight(
        [recruit.name for recruit in recruits], fighters, PLAIN, combat_numbers(book)
    )


def wielding(start: Battle, who: int, weapon: int) -> tuple[Battle, Fighter]:
    """A copy of the fight, in which `who` has changed to this weapon."""
    fight = start.copy()
    assert isinstance(fight, Battle)
    me = fight.fighters[who]
    if weapon not in (me.held, BARE):
        take_in_paw(me, weapon)
        me.off_paw = BARE
    return fight, me
