"""The commands that every game has, and reading any command from plain data."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, TypeVar

from fracas.common.errors import Findings, IllegalError, UnreadableError
from fracas.common.models import Flag, Name, require_valid
from fracas.common.names import fold, match, require_one, unknown_name_message
from fracas.engine.combatant import Combatant
from fracas.engine.events import OVERRIDE
from fracas.engine.fight import Fight
from fracas.gamekit.commands.fields import CombatantRef, Dropdown, NamesOf, Shortcuts, Subject
from fracas.gamekit.game import MOST_COMBATANTS, Command, Game
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.serialize import check_size
from fracas.gamekit.types import Recruit

C = TypeVar("C", bound=Combatant)


def present(combatants: Sequence[C], id: int) -> C:
    """Return the combatant with this id. Raise `IllegalError` if it is not in the fight."""
    if id >= len(combatants) or combatants[id].gone:
        raise IllegalError(f"combatant {id} is not in this fight")
    return combatants[id]


def named(combatants: Sequence[C], name: str) -> C:
    """Find a combatant by its full name, or by the start of it if only one fits."""
    here = [one for one in combatants if not one.gone]
    exact = [one for one in here if fold(one.name) == fold(name)]
    found = exact or [one for one in here if fold(name) and fold(one.name).startswith(fold(name))]
    require_one("combatant", name, [one.name for one in found], [one.name for one in here])
    return found[0]


def require_under_way(fight: Fight) -> None:
    if fight.over:
        raise IllegalError("the fight is over")


def require_actor(fight: Fight) -> Combatant:
    """Return whoever is up. Raise `IllegalError` if nobody is, or the fight is over."""
    require_under_way(fight)
    if (actor := fight.actor()) is None:
        raise IllegalError("nobody is up; the clock must advance first")
    return actor


def next_name(fight: Fight, name: str, numbered: bool) -> str:
    """Return an unused name for a newcomer, such as `Rat 4` after `Rat 3`.

    The numbers of those who have left are not used again.
    """
    numbers = [
        int(found[1] or 1)
        for one in fight.combatants
        if (found := re.fullmatch(rf"{re.escape(name)}(?: (\d{{1,9}}))?", one.name))
    ]
    return f"{name} {max(numbers, default=0) + 1}" if numbers or numbered else name


def reinforcement(
    fight: Fight, game: Game, book: Rulebook, enemy: object, character: object, count: int
) -> Recruit:
    """Read the enemy or the character of which `count` are to join the fight."""
    if (enemy is None) == (character is None):
        raise UnreadableError("choose one enemy, or one character, as the reinforcements")
    if len(fight.combatants) + count > MOST_COMBATANTS:
        raise UnreadableError(f"that is past the limit of {MOST_COMBATANTS} combatants in a fight")
    findings = Findings()
    recruit = (
        game.enemy(enemy, book, findings)
        if character is None
        else game.hero(character, book, findings)
    )
    if recruit is not None:
        check_size(recruit, findings)
    findings.raise_errors()
    assert recruit is not None
    return recruit


class Advance(Command):
    """Lets the clock go on."""

    verb: ClassVar[str] = "advance"

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        require_under_way(fight)
        if (actor := fight.actor()) is not None:
            raise IllegalError(f"{actor.name} has not acted yet")
        fight.advance()


class Autopilot(Command):
    """Lets the computer choose one action for whoever is up."""

    verb: ClassVar[str] = "auto"

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        require_actor(fight)
        fight.autopilot()


class SetHidden(Command):
    """Hides a creature. Players and foes know nothing of it until it acts on a foe, or is hit."""

    verb: ClassVar[str] = "set hidden"
    shortcuts: ClassVar[Shortcuts] = {"hide": {}, "reveal": {"hidden": False}}
    for_groups = True
    who: Subject[CombatantRef]
    hidden: Flag = True

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        who = present(fight.combatants, self.who)
        who.hidden = self.hidden
        fight.tell(OVERRIDE, who, None, "hidden" if self.hidden else "revealed")


class SetTactic(Command):
    """Chooses how a combatant plays on autopilot."""

    verb: ClassVar[str] = "set tactic"
    for_groups = True
    who: Subject[CombatantRef]
    tactic: Annotated[Name, NamesOf.TACTICS, Dropdown()]

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        who = present(fight.combatants, self.who)
        who.tactic = game.tactic(self.tactic)
        fight.tell(OVERRIDE, who, None, f"plays {who.tactic.name}")


class Rename(Command):
    """Gives a combatant another name, for this fight only."""

    verb: ClassVar[str] = "rename"
    who: Subject[CombatantRef]
    name: Name

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        who = present(fight.combatants, self.who)
        if match(self.name, [one.name for one in fight.combatants if one is not who]):
            raise IllegalError(f"this fight has a {self.name} already")
        old, who.name = who.name, self.name
        fight.tell(OVERRIDE, who, None, f"was called {old}")


class EndFight(Command):
    """Stops the fight as it is now."""

    verb: ClassVar[str] = "end fight"

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        require_under_way(fight)
        fight.called_off = True
        fight.settle()
        fight.tell(OVERRIDE, None, None, "the fight ends")


class Several(Command):
    """Runs several commands as one. If any is refused, none takes effect."""

    verb: ClassVar[str] = "several"
    commands: list[dict[str, Any]]

    def apply(self, fight: Fight, game: Game, book: Rulebook) -> None:
        for command in self.commands:
            read_command(game, command).apply(fight, game, book)


SHARED_COMMANDS: list[type[Command]] = [
    Several,
    Advance,
    Autopilot,
    SetHidden,
    SetTactic,
    Rename,
    EndFight,
]


def commands_of(game: Game) -> dict[str, type[Command]]:
    """Return a game's commands for fights, by verb. Of two with one verb, the later counts."""
    return {kind.verb: kind for kind in [*SHARED_COMMANDS, *game.commands]}


def read_command(game: Game, data: Mapping[str, Any]) -> Command:
    """Read a command from its JSON form, as `Command.data` gives it."""
    verbs = commands_of(game)
    arguments = dict(data)
    typed = str(arguments.pop("do", ""))
    if (verb := match(typed, verbs)) is None:
        raise UnreadableError(unknown_name_message("command", typed, verbs))
    return require_valid(verbs[verb], arguments)
