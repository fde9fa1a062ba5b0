"""Sets a hero against random foes, scaled so that the fight is near even."""

from dataclasses import dataclass, replace
from random import Random

from fracas.common.errors import Findings
from fracas.common.seeds import seeded_dice
from fracas.engine.actions import Tactic
from fracas.engine.fight import Fight
from fracas.engine.simulate import play_batch
from fracas.gamekit.game import Game
from fracas.gamekit.grid.maps import PLAIN
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.types import Entrant, Recruit, Setup

# The strengths of foes to choose from, in quarters of one. A part of a foe is one that is wounded.
QUARTERS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32)
NEAR_EVEN = 0.2  # how far from a half the heroes' share may be
SEARCH_FIGHTS = 16  # at each strength that is tried
MOST_KINDS = 4  # of foe to try, for one hero


@dataclass(frozen=True)
class Played:
    """The result of some fights. Two are equal only if the fights went the same way."""

    share: float  # that the heroes won
    totals: tuple[int, ...]  # the actions, and each combatant's damage dealt and taken


@dataclass(frozen=True)
class Matchup:
    """The allies, foes, distance and seed of a fight in which different heroes can be tried."""

    game: Game
    book: Rulebook
    tactic: Tactic
    allies: list[Recruit]
    foe: Recruit
    quarters: int
    distance: int
    seed: int

    def start(self, hero: Recruit) -> Fight:
        findings, referee = Findings(), self.game.referee
        sides = [[hero, *self.allies], [self.foe] * -(-self.quarters // 4)]
        entrants = [
            Entrant(f"{one.name} {at + 1}", one.profile, side, self.tactic, findings)
            for side, recruits in enumerate(sides)
            for at, one in enumerate(recruits)
        ]
        health = referee.new_fighter(0, "", 1, self.foe.profile, self.tactic).most_health
        entrants[-1] = replace(entrants[-1], wounds=health * (-self.quarters % 4) // 4)
        setup = Setup(["Heroes", "Foes"], entrants, self.distance, PLAIN)
        fight: Fight = referee.muster(setup, self.book, findings)
        return fight

    def play(self, hero: Recruit, fights: int) -> Played:
        tally = play_batch(self.start(hero), seeded_dice(self.seed), 1, fights)
        damage = [total for one in tally.records for total in (one.dealt, one.taken)]
        return Played(tally.wins[0] / fights, (tally.actions, *damage))


def even_matchup(
    game: Game,
    book: Rulebook,
    tactic: Tactic,
    heroes: list[Recruit],
    foes: list[Recruit],
    random: Random,
) -> Matchup:
    """Choose a kind of foe and a distance, and search for the strength that makes an even fight.

    If no strength is near even, try another kind. The result has dice that the search did not see.
    """
    hero, *allies = heroes
    distance = random.choice([1, game.usual_distance, game.usual_distance, 2 * game.usual_distance])
    seed, tried = random.getrandbits(32), list[tuple[float, Matchup]]()
    for foe in random.sample(foes, min(MOST_KINDS, len(foes))):
        low, high = 0, len(QUARTERS)
        while low < high:
            middle = (low + high) // 2
            matchup = Matchup(game, book, tactic, allies, foe, QUARTERS[middle], distance, seed)
            lead = matchup.play(hero, SEARCH_FIGHTS).share - 0.5
            tried.append((abs(lead), matchup))
            low, high = (middle + 1, high) if lead > 0 else (low, middle)
        gap, nearest = min(reversed(tried), key=lambda one: one[0])
        if gap <= NEAR_EVEN:
            break
    return replace(nearest, seed=random.getrandbits(32))
