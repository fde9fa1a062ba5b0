"""Outside combat: skill tests, opposed tests, sleep and Heal Wound."""

from fracas.engine.questions import Answers
from fracas.games.martin.combat.health import heal
from fracas.games.martin.combat.profile import Profile
from fracas.games.martin.combat.rolls import margin, passes, score
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.muster import gathering, set_health
from fracas.games.martin.tables import BASICS, DIFFICULTIES
from fracas.kit.game import Deed, Recruit
from fracas.kit.names import match, unknown
from fracas.kit.problems import IllegalError, UnreadableError
from fracas.kit.schema import read_number
from fracas.kit.tables import Rulebook

USUAL_DIFFICULTY = "Standard"


def sleep_recovery(book: Rulebook, profile: Profile) -> int:
    return max(0, book[BASICS]["Recovery"]["per_stamina"] * profile.scores["Stamina"])


def skill_test(
    who: Recruit, skill: str, difficulty: str | None, wounds: int, book: Rulebook, dice: Answers
) -> Deed:
    scene = _scene([who], wounds, book, dice)
    me = _awake(scene.fighters[0])
    target = _target_number(book, difficulty or USUAL_DIFFICULTY)
    success = passes(scene, me, _skill(me, skill), target)
    return _deed(scene, success=success, total=_last_total(scene), target=target)


def opposed_test(
    who: Recruit,
    skill: str,
    rival: Recruit,
    rival_skill: str,
    wounds: int,
    book: Rulebook,
    dice: Answers,
) -> Deed:
    scene = _scene([who, rival], wounds, book, dice)
    me, other = _awake(scene.fighters[0]), scene.fighters[1]
    name = _skill(me, skill)
    theirs = score(scene, other, _skill(other, rival_skill))
    lead = margin(scene, me, other, name, score(scene, me, name), theirs)
    return _deed(scene, success=lead > 0, total=_last_total(scene), target=theirs.total)


def rest(
    who: Recruit, wounds: int, hours: int, healer: Recruit | None, book: Rulebook, dice: Answers
) -> Deed:
    """One night's sleep. A `healer`, who may be the sleeper, first tries Heal Wound."""
    recovery = book[BASICS]["Recovery"]
    scene = _scene([who] if healer in (None, who) else [who, healer or who], wounds, book, dice)
    me = scene.fighters[0]
    before = me.health
    if hours < recovery["sleep_hours"]:
        scene.tell("too short", me, None, "", recovery["sleep_hours"])
    else:
        amount = sleep_recovery(book, me.profile)
        if healer and passes(
            scene, _awake(scene.fighters[-1]), "Heal Wound", recovery["healing_target"]
        ):
            amount *= recovery["healing_multiplier"]
        scene.tell("sleeps", me, None, "", hours)
        heal(scene, me, amount)
    return _deed(scene, regained=me.health - before, wounds=me.profile.hit_points - me.health)


def _scene(recruits: list[Recruit], wounds: int, book: Rulebook, dice: Answers) -> Battle:
    scene = gathering(recruits, book)
    first = scene.fighters[0]
    set_health(scene, first, first.profile.hit_points - wounds)
    scene.answers = dice
    scene.log = []
    return scene


def _awake(me: Fighter) -> Fighter:
    if me.down:
        raise IllegalError(f"{me.name} has no Hit Points left, and cannot make a test")
    return me


def _deed(scene: Battle, **facts: int) -> Deed:
    return Deed([one.name for one in scene.fighters], scene.log or [], dict(facts))


def _last_total(scene: Battle) -> int:
    assert scene.log and scene.log[-1].roll
    return scene.log[-1].roll.total


def _skill(me: Fighter, typed: str) -> str:
    scores = me.profile.scores
    if (name := match(typed, scores) or match(f"Athletics {typed}", scores)) is None:
        raise UnreadableError(unknown("skill or ability", typed, scores))
    return name


def _target_number(book: Rulebook, difficulty: str) -> int:
    if row := book[DIFFICULTIES].find(difficulty):
        return row.target
    try:
        return read_number(difficulty)
    except ValueError as error:
        if any(character.isdigit() for character in difficulty):
            raise UnreadableError(f"the difficulty {error}") from None
        raise UnreadableError(unknown("difficulty", difficulty, book[DIFFICULTIES].rows)) from None
