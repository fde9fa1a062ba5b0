"""Outside combat: skill tests, opposed tests, sleep and Heal Wound."""

from fracas.games.martin.combat.health import heal
from fracas.games.martin.combat.profile import Profile
from fracas.games.martin.combat.rolls import margin, passes, score
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.muster import REFEREE
from fracas.games.martin.tables import BASICS
from fracas.kit.game import Deed, Occasion
from fracas.kit.names import match, unknown
from fracas.kit.problems import UnreadableError
from fracas.kit.referee import awake
from fracas.kit.rows import target_number
from fracas.kit.tables import Rulebook


def sleep_recovery(book: Rulebook, profile: Profile) -> int:
    return max(0, book[BASICS]["Recovery"]["per_stamina"] * profile.scores["Stamina"])


def skill_test(occasion: Occasion, skill: str, difficulty: str | None) -> Deed:
    scene: Battle = REFEREE.scene(occasion)
    me, target = awake(scene.fighters[0]), target_number(occasion.book, difficulty)
    success = passes(scene, me, _skill(me, skill), target)
    assert scene.log and scene.log[-1].roll
    return Deed.of(scene, success=success, total=scene.log[-1].roll.total, target=target)


def opposed_test(occasion: Occasion, skill: str, rival_skill: str) -> Deed:
    scene: Battle = REFEREE.scene(occasion)
    me, rival = awake(scene.fighters[0]), scene.fighters[-1]
    name = _skill(me, skill)
    mine, theirs = score(scene, me, name), score(scene, rival, _skill(rival, rival_skill))
    lead = margin(scene, me, rival, name, mine, theirs)
    return Deed.of(scene, success=lead > 0, total=mine.total, target=theirs.total)


def rest(occasion: Occasion, hours: int) -> Deed:
    """One night's sleep. A healer, who may be the sleeper, first tries Heal Wound."""
    scene: Battle = REFEREE.scene(occasion)
    recovery, me = occasion.book[BASICS]["Recovery"], scene.fighters[0]
    before = me.health
    if hours < recovery["sleep_hours"]:
        scene.tell("too short", me, None, "", recovery["sleep_hours"])
    else:
        amount, target = sleep_recovery(occasion.book, me.profile), recovery["healing_target"]
        if occasion.other and passes(scene, awake(scene.fighters[-1]), "Heal Wound", target):
            amount *= recovery["healing_multiplier"]
        scene.tell("sleeps", me, None, "", hours)
        heal(scene, me, amount)
    return Deed.of(scene, regained=me.health - before, wounds=me.most_health - me.health)


def _skill(me: Fighter, typed: str) -> str:
    scores = me.profile.scores
    if (name := match(typed, scores) or match(f"Athletics {typed}", scores)) is None:
        raise UnreadableError(unknown("skill or ability", typed, scores))
    return name
