"""How well the party plays: casually or well. It changes the heroes' tactic, and nobody else's.

Each way of playing gets the same dice.
"""

from collections.abc import Iterable
from dataclasses import replace

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.engine.fight import Fight
from fracas.files.encounters import Encounter
from fracas.gamekit.game import Game

CASUAL, SMART = "casual", "smart"
PLAYS = {CASUAL: "casually", SMART: "well"}  # each is a tactic, and how "played ..." ends
OTHER_PLAY_FIGHTS = 400  # for a play that a search did not go by; good to 5 points or better


def plays_of(game: Game) -> list[str]:
    """List the plays that a game's forecasts compare. A game with no `casual` has none."""
    return list(PLAYS) if CASUAL in game.tactics else []


def read_play(typed: str) -> str:
    """Read a play, typed as its tactic or as its adverb."""
    names = {name: play for play, adverb in PLAYS.items() for name in (play, adverb)}
    if (found := match(typed, names)) is None:
        raise UnreadableError(unknown_name_message("way to play", typed, PLAYS))
    return names[found]


def play_for(game: Game, typed: str | None) -> str | None:
    """Read the play that was asked for, if any. Refuse it in a game that has none."""
    if typed and not plays_of(game):
        raise IllegalError(f"{game.title} has no model of casual play")
    return read_play(typed) if typed else None


def played_by_players(fight: Fight, side: int, heroes: Iterable[int]) -> list[int]:
    """List the ids of the heroes on a side or, if it has none, of all who are on it.

    The GM runs the heroes' allies, so they keep their own tactics.
    """
    on_side = [one.id for one in fight.combatants if one.side == side]
    return sorted(set(on_side) & set(heroes)) or on_side


def with_tactic(game: Game, fight: Fight, ids: Iterable[int], name: str) -> Fight:
    """Return a copy in which these combatants have a tactic, or the fight itself if they do."""
    tactic = game.tactic(name)
    if not (changed := [id for id in ids if fight.combatants[id].tactic is not tactic]):
        return fight
    copy = fight.copy()
    for id in changed:
        copy.combatants[id].tactic = tactic
    return copy


class Starts:
    """A fight as it is and with its `heroes` playing each way, with no version listed twice.

    The first of `fights` is the fight itself. `index` says which one each play uses.
    """

    def __init__(self, game: Game, fight: Fight, heroes: list[int]) -> None:
        self.fights = [fight]
        self.index: dict[str, int] = {}
        for play in plays_of(game) if heroes else []:
            if (version := with_tactic(game, fight, heroes, play)) is not fight:
                self.fights.append(version)
            self.index[play] = self.fights.index(version)


def heroes_of(encounter: Encounter) -> list[int]:
    return played_by_players(encounter.start, encounter.party, encounter.characters)


def plays_already(encounters: Iterable[Encounter], play: str | None) -> bool:
    """Say whether the heroes of all these encounters play this way as they are."""
    return all(party_playing(one, play).start is one.start for one in encounters)


def party_playing(encounter: Encounter, play: str | None) -> Encounter:
    """Return an encounter whose heroes play this way, whatever tactics its file gives them.

    With None, or in a game that has no `casual`, it is unchanged.
    """
    game, start = encounter.game, encounter.start
    if play is None or not plays_of(game):
        return encounter
    return replace(encounter, start=with_tactic(game, start, heroes_of(encounter), play))
