"""A party between fights: its packs, its purses, and what fights cost it."""

from collections import Counter
from typing import Any

from fracas.common.errors import Findings, IllegalError
from fracas.common.models import require_valid
from fracas.common.names import split_brackets
from fracas.engine.answers import Answers
from fracas.gamekit.downtime.base import within_limit
from fracas.gamekit.downtime.build_history import Data
from fracas.gamekit.downtime.file_state import capped
from fracas.gamekit.downtime.inventory import InventoryDowntime
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Status
from fracas.games.questfrp.character import legality
from fracas.games.questfrp.character.build import resolve_build
from fracas.games.questfrp.character.file_model import Character, State
from fracas.games.questfrp.combat.hands import carries, has_hands_for, take_in_hand
from fracas.games.questfrp.combat.profile import BARE, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.downtime.state import Camp, Hero
from fracas.games.questfrp.referee import REFEREE
from fracas.games.questfrp.tables import ARMOR, SHIELDS, WEAPONS
from fracas.games.questfrp.wound_changes import set_wounds, wounds_of


def _items(me: Fighter) -> list[Weapon]:
    """List the fighter's own weapons, each once even if it has two uses, and none borrowed."""
    own = [one for one in me.profile.weapons if one.bit not in me.loans[::3]]
    return [one for one in own if not one.innate and one.twin >= one.index]


class DowntimeRules(InventoryDowntime[Hero]):
    """The game's rules between fights, on which its commands are built."""

    state = Camp
    passing_state = ("x", "y", "dealt", "taken", "called", "due", "pulled")
    slots = {"weapons": WEAPONS, "armor": ARMOR, "shield": SHIELDS}

    def __init__(self, game: Game, camp: Camp, book: Rulebook, dice: Answers) -> None:
        super().__init__(game, camp, book, dice)
        for hero in camp.heroes:
            if not hero.pays_for_other_chapters:
                self._grant_xp_for_other_chapters(hero)

    def _grant_xp_for_other_chapters(self, hero: Hero) -> None:
        """Give a hero from an old save the XP to pay for skills and spells that were free then."""
        build = resolve_build(hero.character, self.book, Findings())
        if cost := legality.paid_outside_the_trees(build).total():
            hero.change(xp=capped(legality.all_xp(build, hero.character) + cost))
        hero.pays_for_other_chapters = True

    def newcomer(self, character: dict[str, Any]) -> Hero:
        choices = require_valid(Character, character)
        choices = choices.model_copy(update={"state": State()})
        return Hero(character=choices, pays_for_other_chapters=True)

    def save_state(self, hero: Hero) -> State:
        wounds = {place: capped(amount) for place, amount in hero.wounds.items()}
        return State(wounds=wounds, dead=hero.dead, broken=hero.broken)

    def load_state(self, hero: Hero, state: State) -> None:
        hero.wounds, hero.dead = dict(state.wounds), state.dead
        hero.broken = list(map(self.item_name, state.broken))

    def check_state(self, hero: Hero, state: State, findings: Findings) -> None:
        for name, count in Counter(map(self.item_name, state.broken)).items():
            self.check_owned(hero, name, count, findings.at("broken"))

    def tidy(self, hero: Hero) -> None:
        counts = Counter(hero.broken).items()
        hero.broken = [
            name for name, count in counts for _ in range(min(count, self.owned(hero, name)))
        ]

    def carry_in(self, hero: Hero, fight: Battle, me: Fighter) -> None:
        for name in hero.broken:
            whole = (one.bit for one in _items(me) if one.name == name and not me.broken & one.bit)
            me.broken |= next(whole, 0)
        me.lost |= me.broken
        if not carries(me, me.weapon()):
            spare = (me.profile.weapons[at] for at in me.profile.listed)
            usable = (one for one in spare if carries(me, one) and has_hands_for(me, one))
            take_in_hand(me, next(usable, me.profile.weapons[BARE]))
        me.dead = hero.dead
        set_wounds(fight, me, hero.wounds or 0, Findings())

    def carry_out(self, hero: Hero, me: Fighter) -> None:
        """Write back wounds and broken weapons. Those dropped or thrown are gathered up."""
        hero.wounds, hero.dead = wounds_of(me), me.dead
        carried = [one.name for one in _items(me)]
        packed = [name for name in hero.broken if name not in carried]
        hero.broken = packed + [one.name for one in _items(me) if me.broken & one.bit]

    def damaged(self, hero: Hero) -> list[str]:
        return hero.broken

    def repair(self, hero: Hero, weapon: str) -> bool:
        if broken := weapon in hero.broken:
            hero.broken.remove(weapon)
        return broken

    def unspent(self, hero: Hero, **supposing: object) -> int:
        """Return the hero's unspent XP, supposing that its choices had these changes."""
        character = hero.character.model_copy(update=supposing)
        budget = legality.budgets(resolve_build(character, self.book, Findings()), character)["XP"]
        return budget.allowed - budget.spent

    def status(self, hero: Hero, fight: Battle, me: Fighter) -> Status:
        now = REFEREE.status(fight, me)
        gauges = {
            "wounds": now.gauges.get("wounds", ""),
            "XP": f"{self.unspent(hero):,}",
            "money": f"{hero.character.money:,}",
            "broken": ", ".join(hero.broken),
        }
        return Status.of(dict.fromkeys(now.conditions, True), gauges)

    def spoils(self, me: Fighter) -> list[str]:
        weapons = [one.name for one in _items(me) if not me.broken & one.bit]
        unused = Counter(me.profile.items) - Counter(me.specials_used)
        return [*weapons, *filter(None, [me.profile.shield]), *unused.elements()]

    def add_money(self, hero: Hero, amount: str, sign: int, reason: str) -> None:
        self.change(hero, money=self.purse_after(hero, hero.character.money, amount, sign, reason))

    def read_amounts(self, data: Data) -> Data:
        return {"xp": int(self.book.setting("Starting XP"))} | data

    def write_amounts(self, data: Data) -> Data:
        return {"xp": 0} | data

    def slot_for(self, typed: str) -> tuple[str, str] | None:
        """Find an item's slot and name. Armor for one limb keeps the limb in its name."""
        name, place = split_brackets(typed)
        if (found := super().slot_for(typed)) or not (row := self.book[ARMOR].find(name)):
            return found
        return "armor", f"{row.title} ({place.title()})"

    def add_experience(self, hero: Hero, xp: int, advances: int) -> None:
        if advances:
            raise IllegalError("this game has no advances; award xp instead")
        build = resolve_build(hero.character, self.book, Findings())
        self.change(hero, xp=within_limit(legality.all_xp(build, hero.character) + xp))
        self.tell("gains", hero, f"{xp:,} XP")
