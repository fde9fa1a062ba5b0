"""Plays each game from fixed seeds, through the public interface, and writes down what happens.

The transcripts show any change of behaviour as a diff. They do not say that it is right.
"""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import fracas
from fracas.gamekit.expert.tactic import Expert

FOLDER = Path(__file__).parent
# The first of each is the one that is played by hand.
ENCOUNTERS = {
    "martin": ["gatehouse", "ambush", "duel"],
    "nezdriodel": ["toll-bridge", "powder-mill"],
    "questfrp": ["hilltop", "courtyard"],
}
PLAYED = {"martin": "Zherae", "nezdriodel": "Brunna", "questfrp": "Baltar"}
TACTICS = ["smart", "basic", "casual", "reckless", "cautious", "bully", "craven"]


@contextmanager
def campaign_of(game):
    with (
        tempfile.TemporaryDirectory() as folder,
        fracas.Campaign(Path(folder, "ours.fracas")) as campaign,
    ):
        campaign.start(ENCOUNTERS[game][0], seed=1, held=True)
        yield campaign


def simulated(game):
    """Each sample's totals under each tactic, and one of its fights in full."""
    for encounter in ENCOUNTERS[game]:
        yield f"# {encounter}: 25 fights with each tactic"
        for tactic in TACTICS:
            run = fracas.simulate(encounter, fights=25, seed=1, tactic=tactic, workers=1).to_dict()
            wins = ", ".join(f"{name} {side['wins']}" for name, side in run["sides"].items())
            dealt = ", ".join(f"{one['dealt']:.2f}" for one in run["combatants"].values())
            yield f"{tactic}: {wins}, {run['draws']} drawn; {run['actions']} actions; dealt {dealt}"
        yield f"\n# {encounter}: the first fight"
        yield from (one["text"] for one in fracas.fight(encounter, seed=1).to_dict()["events"])
        yield ""


def offer_line(offer):
    said = json.dumps(offer.command, sort_keys=True)
    return f"{offer.label} | {offer.cost} | {offer.refusal or offer.hit or 'allowed'} | {said}"


def by_hand(game):
    """A fight in which each action is picked at random from those on offer."""
    random = Random(1)
    # The advice is then `smart`'s. Sixty searches would take minutes, interpreted.
    no_search = patch.object(Expert, "can_search", return_value=False)
    with campaign_of(game) as campaign, no_search:
        yield from (line.text for line in campaign.do("begin").lines)
        for number in range(60):
            view = campaign.view()
            if view.fight.over:
                break
            if view.prompt:
                command = random.choice(view.prompt.options)
                yield f"\n> {command} ({view.prompt.purpose}; advice: {view.prompt.advice})"
            else:
                offers, advice = campaign.offers(odds=number == 30), campaign.advice()
                if number == 30:
                    yield f"\n# Every offer for {view.fight.up}"
                    yield from map(offer_line, offers)
                allowed = [one for one in offers if not one.refusal]
                verb = random.choice(sorted({one.command["do"] for one in allowed}))
                chance = random.choice([one for one in allowed if one.command["do"] == verb])
                # Following the advice half of the time brings the sides together.
                chosen = random.choice([advice, chance])
                command = chosen.command
                counts = f"{len(allowed)} of {len(offers)} allowed"
                yield f"\n> {advice.who}: {chosen.label} ({counts}; advice: {advice.label})"
            yield from ("  " * line.depth + line.text for line in campaign.do(command).lines)


def typed(game):
    """The lines of `GAME/evening.input`, and what the GM and one player are told.

    A line that starts with `@` is the player's. One that ends with `?` is completed, not run.
    """
    with campaign_of(game) as campaign:
        player = campaign.as_player(campaign.admit("Player", [PLAYED[game]]).key)
        for line in (FOLDER / game / "evening.input").read_text("utf-8").splitlines():
            yield f"\n> {line}"
            who, words = (player, line[1:]) if line.startswith("@") else (campaign, line)
            if words.endswith("?"):
                yield ", ".join(who.completions(words[:-1])[0])
                continue
            seen = len(player.log())
            try:
                update = who.do(words)
            except fracas.FracasError as error:
                yield f"{type(error).__name__}: {error}"
                continue
            told = [one.text for one in update.lines]
            yield from [f"({update.done})", *shortened(told)]
            if (theirs := [one.text for one in player.log(after=seen)]) != told:
                yield from (f"    player: {text}" for text in shortened(theirs or ["nothing"]))
            if prompt := update.view.prompt:
                yield f"{prompt.who} is asked: {prompt.purpose} {prompt.dice or prompt.options}"
        yield "\n# The party"
        yield from (json.dumps(campaign.character(one.name)) for one in campaign.view().heroes)
        theirs = {one.verb for one in player.commands()}
        yield "\n# The commands; a player has those with @"
        yield from ("@" * (one.verb in theirs) + one.usage for one in campaign.commands())


def shortened(lines):
    if len(lines) <= 24:
        return lines
    return [*lines[:12], f"... {len(lines) - 24} lines ...", *lines[-12:]]


RECORDERS = {"simulated": simulated, "by-hand": by_hand, "evening": typed}
TRANSCRIPTS = [f"{game}/{kind}.txt" for game in ENCOUNTERS for kind in RECORDERS]


def record(name):
    path = Path(name)
    return "\n".join(RECORDERS[path.stem](path.parent.name)).strip() + "\n"
