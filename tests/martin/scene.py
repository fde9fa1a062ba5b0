"""A tiny cast with round numbers, and a fight whose dice are scripted.

The plain hero has 3 in every ability and 2 ranks in every expertise, so:
Defense 15, Speed 6, Reaction 6, +5 to hit and to parry with a club, d8+3 damage, 52 Hit Points.
The plain foe has Defense 12, +5 to hit for d8+2, Speed 6, 100 Hit Points, and 2 in all else.
"""

import fracas
from fracas.engine.questions import Answers
from fracas.files.loading import load_encounter
from fracas.kit.commands import named, read_command
from fracas.printing.narration import narrate

ABILITIES = ["Stamina", "Intellect", "Grace", "Coordination", "Perception", "Power", "Ease"]
GROUPS = ["Missile", "Polearms", "Power", "Light Swords", "Heavy Swords", "Parry"]
AREAS = ["Health", "Abilities", "Skills", "Expertise", "Talents", "Equipment"]


def lavish(**tables):
    """House rules with a featureless species, and budgets that nobody can overspend."""
    budgets = {area: dict.fromkeys("ABCDEF", 999) for area in AREAS[1:]}
    return {
        "game": "martin",
        "house_rules": {"species": {"Plain": {}}, "priorities": budgets, **tables},
    }


def character(name="Hero", abilities=(), **choices):
    return {
        "game": "martin",
        "name": name,
        "species": "Plain",
        "priorities": AREAS,
        "abilities": dict.fromkeys(ABILITIES, 3) | dict(abilities),
        "expertise": dict.fromkeys(GROUPS, 2),
        "weapons": ["Club"],
    } | choices


def sheet(**choices):
    return fracas.sheet(character(**choices), house_rules=lavish())


def attack_on(sheet, name):
    attack = next(attack for attack in sheet.attacks if attack.name == name)
    return {"to_hit": attack.to_hit, "damage": attack.damage, **attack.details}


def errors(rules=None, **choices):
    verdict = fracas.check(character(**choices), house_rules=rules or lavish())
    return [problem.message for problem in verdict.problems if problem.severity == "error"]


def hero(name="Hero", at=(0, 0), member=(), **choices):
    return {"character": character(name, **choices), "at": list(at), **dict(member)}


def foe(name="Foe", at=(1, 0), member=(), **block):
    plain = {
        "name": name,
        "hit_points": 100,
        "defense": 12,
        "reaction": 0,
        "speed": 6,
        "attacks": [{"name": "Club", "to_hit": 5, "damage": "d8+2"}],
        "other": 2,
    }
    return {"enemy": plain | block, "at": list(at), **dict(member)}


LEGEND = {
    "o": "obstacle",
    "1": "quarter cover",
    "2": "half cover",
    "3": "three-quarter cover",
    "4": "total cover",
    "P": "drop 25",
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
        assert all(1 <= face <= pool.sides for face in taken), f"{taken} on {pool} for {purpose}"
        self.rolled.append(str(pool))
        if faces is not None:
            faces.extend(taken)
        return sum(taken)

    def choose(self, who, choice, advice):
        self.asked.append(choice.name)
        return (
            choice.options.index(self.choices[choice.name])
            if choice.name in self.choices
            else advice
        )


class Scene:
    """Unless `order` is None, the fight has begun: those it names act first, the rest as listed."""

    def __init__(self, heroes=None, foes=None, *, order=(), rows=None, rules=(), tactic="basic"):
        sides = {"Heroes": heroes or hero(), "Foes": foes or foe()}
        encounter = {"game": "martin", "sides": sides}
        if rows:
            encounter["map"] = {"rows": rows, "legend": LEGEND}
        self.encounter = load_encounter(encounter, lavish(**dict(rules)), tactic)
        self.fight = self.encounter.start.copy()
        self.game = self.encounter.game
        if order is not None:
            self._begin([self[name] for name in order])

    def _begin(self, first):
        ranked = first + [one for one in self.fight.fighters if one not in first]
        for place, one in enumerate(ranked):
            one.modifier = 100 - 10 * place - 1 - one.profile.reaction.total - one.penalty
        self.do("advance", *[1] * len(ranked))

    def __getitem__(self, name):
        return named(self.fight.fighters, name)

    @property
    def up(self):
        actor = self.fight.actor()
        return actor and actor.name

    def do(self, verb, *dice, choose=(), **arguments):
        """Runs a command, which must use exactly these dice."""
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
        """Ends turns until `name` is up. The dice are for whatever a new round rolls."""
        for _ in range(50):
            if self.up:
                self.do("end turn")
            new_round = all(one.turn == 3 for one in self.fight.fighters)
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
        """The attack roll's total, and the total that it was up against."""
        event = self.events("hit", "miss")[-1]
        return event.roll.total, event.against.total

    @property
    def damage(self):
        return self.event("harm").amount

    @property
    def text(self):
        names = [one.name for one in self.fight.fighters]
        return [line.text for line in narrate(self.fight.log, names, self.game.phrases)]

    def where(self, name):
        return self[name].x, self[name].y
