"""Outside combat: skill tests, opposed tests, sleep and Heal Wound."""

from fracas.common.errors import UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.gamekit.game import awake
from fracas.gamekit.rulebook.shared_rows import target_number
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Deed, Occasion, Tested
from fracas.games.martin.combat.health import heal
from fracas.games.martin.combat.profile import Profile
from fracas.games.martin.combat.rolls import margin, passes, score
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.referee import REFEREE
from fracas.games.martin.tables import BASICS


def sleep_recovery(book: Rulebook, profile: Profile) -> int:
    return max(0, book[BASICS]["Recovery"]["per_stamina"] * profile.scores["Stamina"])


def roll_test(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, difficulty: str | None
) -> Tested:
    target = target_number(book, difficulty)
    success = passes(fight, me, _skill(me, skill), target)
    assert fight.log and fight.log[-1].roll
    return Tested(success, fight.log[-1].roll.total, target)


def roll_contest(
    fight: Battle, book: Rulebook, me: Fighter, skill: str, rival: Fighter, rival_skill: str
) -> Tested:
    name, counter = _skill(me, skill), _skill(rival, rival_skill)
    mine, theirs = score(fight, me, name), score(fight, rival, counter)
    lead = margin(fight, me, rival, name, mine, counter, theirs)
    return Tested(lead > 0, mine.total, theirs.total)


def sleep(fight: Battle, book: Rulebook, me: Fighter, hours: int, healer: Fighter | None) -> None:
    """Heal by one night's sleep. A healer, who may be the sleeper, first tries Heal Wound."""
    recovery = book[BASICS]["Recovery"]
    if hours < recovery["sleep_hours"]:
        fight.tell("too short", me, None, "", recovery["sleep_hours"])
        return
    amount, target = sleep_recovery(book, me.profile), recovery["healing_target"]
    if healer and passes(fight, awake(healer), "Heal Wound", target):
        amount *= recovery["healing_multiplier"]
    fight.tell("sleeps", me, None, "", hours)
    heal(fight, me, amount)


def rest(occasion: Occasion, hours: int) -> Deed:
    fight: Battle = REFEREE.fight_for(occasion)
    me, healer = fight.fighters[0], fight.fighters[-1] if occasion.other else None
    before = me.health
    sleep(fight, occasion.book, me, hours, healer)
    return Deed.of(fight, regained=me.health - before, wounds=me.most_health - me.health)


def _skill(me: Fighter, typed: str) -> str:
    scores = me.profile.scores
    if (name := match(typed, scores) or match(f"Athletics {typed}", scores)) is None:
        raise UnreadableError(unknown_name_message("skill or ability", typed, scores))
    return name
