"""A fight whose dice are scripted. Each game adds a tiny cast with round numbers."""

from functools import reduce

import fracas
from fracas.engine.answers import Answers
from fracas.engine.skirmish import DONE
from fracas.files.loading import load_encounter
from fracas.gamekit.commands.common import named, read_command
from fracas.render.narration import narrate

LEGEND = {
    "o": "obstacle",
    "1": "quarter cover",
    "2": "half cover",
    "3": "three-quarter cover",
    "4": "total cover",
    "P": "drop 25",
    "D": "door",
    "L": "locked door",
    "S": "secret door",
    "W": "window",
}


class Script(Answers):
    def __init__(self, dice, choices):
        self.dice = list(dice)
        self.choices = choices
        self.rolled = []
        self.asked = []

    def roll(self, who, purpose, pool, faces):
        assert len(self.dice) >= pool.count, f"an unexpected roll of {pool} for {purpose}"
        taken, self.dice = self.dice[: pool.count], self.dice[pool.count :]
        assert all(pool.least <= face <= pool.sides for face in taken), (
            f"{taken} on {pool} for {purpose}"
        )
        self.rolled.append(str(pool))
        if faces is not None:
            faces.extend(taken)
        return reduce(pool.with_face, taken, 0)

    def choose(self, who, choice, advice):
        self.asked.append(choice.name)
        taken = self.choices.get(choice.name)
        taken = taken.pop(0) if isinstance(taken, list) else taken  # a list has one for each asking
        return advice if taken is None else choice.options.index(taken)


class BaseScene:
    """Unless `order` is None, the fight has begun: those it names act first, the rest as listed."""

    def __init__(self, house_rules, heroes, foes, *, order=(), rows=None, tactic="basic"):
        encounter = {"game": house_rules["game"], "sides": {"Heroes": heroes, "Foes": foes}}
        if rows:
            encounter["map"] = {"rows": rows, "legend": LEGEND}
        self.encounter = load_encounter(encounter, house_rules, tactic)
        self.fight = self.encounter.start.copy()
        self.game = self.encounter.game
        if order is not None:
            self._begin([self[name] for name in order])

    def _begin(self, first):
        """Start the fight, with initiatives of 100, 90, 80 and so on."""
        ranked = first + [one for one in self.fight.fighters if one not in first]
        for place, one in enumerate(ranked):
            one.modifier = 100 - 10 * place - 1 - self.initiative_bonus(one)
        self.do("advance", *[1] * len(ranked))

    def __getitem__(self, name):
        return named(self.fight.fighters, name)

    @property
    def up(self):
        actor = self.fight.actor()
        return actor and actor.name

    def do(self, verb, *dice, choose=(), **arguments):
        """Run a command, which must use exactly these dice."""
        for key in ("target", "who"):
            if isinstance(arguments.get(key), str):
                arguments[key] = self[arguments[key]].id
        if verb in (
            "attack",
            "charge",
            "trip",
            "disarm",
            "destroy",
            "grapple",
            "pushback",
            "feint",
        ):
            arguments.setdefault("target", self._first_foe())
        self.script = self.fight.answers = Script(dice, dict(choose))
        self.fight.log = []
        command = read_command(self.game, {"do": verb, **arguments})
        command.apply(self.fight, self.game, self.encounter.book)
        assert not self.script.dice, f"dice left over: {self.script.dice}"
        self.text  # noqa: B018 (every event must have its words)
        return self

    def _first_foe(self):
        actor = self.fight.actor()
        return next(one.id for one in self.fight.fighters if one.side != actor.side)

    def refusal(self, verb, **arguments):
        try:
            self.do(verb, **arguments)
        except fracas.IllegalError as error:
            return str(error)
        raise AssertionError(f"{verb} was allowed")

    def pass_to(self, name, *dice, choose=()):
        """End turns until `name` is up. The dice are for whatever a new round rolls."""
        for _ in range(50):
            if self.up:
                self.do("end turn")
            new_round = all(one.turn == DONE or one.down for one in self.fight.fighters)
            self.do("advance", *(dice if new_round else ()), choose=choose)
            if self.up == name:
                return self
        raise AssertionError(f"{name} never came up")

    def advice(self):
        return self.game.advice(self.fight).data()

    def events(self, *kinds):
        return [event for event in self.fight.log if event.kind in kinds]

    def event(self, *kinds):
        (found,) = self.events(*kinds)
        return found

    @property
    def swing(self):
        """Return the attack roll's total, and the total that it was up against."""
        event = self.events("hit", "miss")[-1]
        return event.roll.total, event.against.total

    @property
    def damage(self):
        return self.event("harm").amount

    @property
    def text(self):
        names = [one.name for one in self.fight.fighters]
        return [line.text for line in narrate(self.fight.log, names, self.game)]

    def where(self, name):
        return self[name].x, self[name].y

    def turn(self, face=1):
        """List the commands that the actor's tactic gives in a turn, with every die at `face`."""
        name, commands = self.up, []
        while self.up == name and not self.fight.over:
            commands.append(self.advice())
            self.script.dice = [face] * 50
            self.fight.autopilot()
        return commands

    def verbs(self, face=1):
        return [command["do"] for command in self.turn(face)]
