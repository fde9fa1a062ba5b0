"""Completes a balance with the play that it is for, and the party's chance with the other."""

from contextlib import suppress
from dataclasses import replace

from fracas.common.seeds import derived_seed
from fracas.gamekit.types import USUAL_TACTIC
from fracas.lab.balance import Balance
from fracas.lab.play import OTHER_PLAY_FIGHTS, PLAYS
from fracas.lab.run.batch_runner import BatchRunner
from fracas.lab.scenarios import Data, Scenario, Scores


def with_both_plays(found: Balance, base: Scenario, runner: BatchRunner) -> Balance:
    """Add both plays to what a search from `base` found. If stopped, leave the other play out."""
    named = [replace(one, encounter=_with_tactics(one.encounter, base)) for one in found.line_ups]
    found = replace(found, line_ups=named)
    if (play := base.play) is None:
        return found
    (other,) = set(PLAYS) - {play}
    jobs = [replace(base, encounter=one.encounter, play=other).job for one in found.line_ups]
    scores, finished = Scores(runner, derived_seed(found.seed, "fresh")), False
    with suppress(KeyboardInterrupt):
        if not found.interrupted:
            scores.bring_to(OTHER_PLAY_FIGHTS, jobs)
            finished = True
    line_ups = [
        replace(
            one,
            play={play: one.chance.share} | ({other: scores[job].chance.share} if finished else {}),
        )
        for one, job in zip(found.line_ups, jobs, strict=True)
    ]
    return replace(found, line_ups=line_ups, play=play, interrupted=not finished)


def _with_tactics(encounter: Data, base: Scenario) -> Data:
    """Write in the tactics that `base` plays by, so that the file has the chance that was found."""
    party = encounter["sides"][base.party]
    heroes = [one for one in party if "character" in one] or party

    def played(member: Data, is_hero: bool) -> Data:
        own = member.get("tactic", USUAL_TACTIC)
        tactic = (base.play if is_hero else None) or base.tactic or own
        return member if tactic == own else member | {"tactic": base.game.tactic(tactic).name}

    sides = {
        name: [played(one, members is party and one in heroes) for one in members]
        for name, members in encounter["sides"].items()
    }
    return encounter | {"sides": sides}
