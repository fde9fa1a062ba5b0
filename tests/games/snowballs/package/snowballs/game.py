"""Files, sheets and commands: the game as the rest of Fracas sees it."""

from pathlib import Path
from typing import Annotated

from fracas import contracts as kit
from snowballs import combat

Score = Annotated[kit.Count, kit.between(0, 9)]


class Character(kit.CharacterFile):
    aim: Score = 0
    dodge: Score = 0


class Enemy(kit.Row):
    aim: Score = 0
    dodge: Score = 0
    warmth: kit.Positive


BASICS = kit.TableKind("basics", "rule", kit.Figures, new_cells=False)
ENEMIES = kit.TableKind("enemies", "enemy", Enemy, new_rows=True)


class Throw(kit.OnTarget):
    """A snowball, at anyone in range."""

    verb, rule, rolls_to_hit = "attack", combat.Throw, True


class Move(kit.Walk):
    rule = combat.Move


class Wait(kit.Act):
    """Does nothing this turn."""

    verb, rule = "end turn", combat.Wait


def new_fight(sides, kids, grid, book):
    throwing = book[BASICS]["Throwing"]
    limit = int(book.setting("Round Limit"))
    numbers = combat.Numbers(throwing["range"], throwing["target"], limit)
    return combat.Snowfight(sides, kids, grid, numbers)


def profile(scores, warmth, book):
    return combat.Profile(scores.aim, scores.dodge, warmth, book[BASICS]["Moving"]["stride"])


def points(character, book):
    spent = {"Aim": character.aim, "Dodge": character.dodge}
    return kit.Budget(book[BASICS]["Kids"]["points"], spent)


def checked(data, book, findings):
    if character := kit.validate(Character, data, findings):
        points(character, book).check("Points", "point", findings.at("aim"))
    return character


class Snowballs(kit.Game):
    key = "snowballs"
    title = "Snowballs"
    author = "Fracas, as an example"
    folder = Path(__file__).parent / "data"
    showcase = "playground"
    unit = "squares"
    tables = [BASICS, ENEMIES, kit.SETTINGS, kit.RULINGS]
    character_file = Character
    camp = kit.plain_camp(Character)
    commands = [Throw, Move, Wait, *kit.IMPROVISED, *kit.GRID_OVERRIDES]
    reactions = {combat.DUCK.name: combat.DUCK.options}
    records = [combat.Snowfight, combat.Kid, combat.Profile, combat.Numbers]
    referee = kit.GridReferee(
        tactics={
            "smart": combat.Pelting("smart", "Ducks the first hit.", ducks=True),
            "basic": combat.Pelting("basic", "Never ducks.", ducks=False),
        },
        new_fighter=combat.Kid,
        new_fight=new_fight,
        enter=combat.roll_initiative,
        stride=lambda me: me.profile.stride,
        update=combat.update,
        hurt=combat.hurt,
        heal=combat.heal,
        cost=lambda fight, me, action: "the turn",
        refusal=lambda fight, me, action: action.refusal(fight, me),
        act=combat.act,
        conclude=combat.conclude,
        status=lambda fight, me: kit.Status.of({"Ducked": me.ducked}, {}),
    )

    def hero(self, character, book, findings):
        if kid := checked(character, book, findings):
            return kit.Recruit(kid.name, profile(kid, book[BASICS]["Kids"]["warmth"], book))
        return None

    def enemy(self, enemy, book, findings):
        block = kit.stat_block(book[ENEMIES], enemy, findings)
        return block and kit.Recruit(block.title, profile(block, block.warmth, book))

    def sheet(self, character, book, findings):
        if not (kid := checked(character, book, findings)):
            return None
        stats = {"Aim": kid.aim, "Dodge": kid.dodge, "Hit Points": book[BASICS]["Kids"]["warmth"]}
        scores = kit.Section("Scores", list(stats), [[kit.Cell(str(n)) for n in stats.values()]])
        return kit.Sheet(
            name=kid.name,
            game=self.key,
            summary="Out in the snow",
            stats=stats,
            budgets={"Points": points(kid, book)},
            attacks=[kit.Attack("Snowball", kid.aim, "1")],
            sections=[scores],
            stand_ins=[],
            notes=kid.notes,
        )

    def offers(self, fight):
        me = fight.actor()
        foes = filter(me.opposes, fight.kids)
        throws = [(f"Attack {foe.name}: snowball", Throw(target=foe.id)) for foe in foes]
        return kit.priced(self.referee, fight, [*throws, *Move.steps(me), ("End turn", Wait())])

    def advice(self, fight):
        me = fight.actor()
        match me.tactic.action(fight, me):
            case combat.Throw(foe):
                return Throw(target=foe.id)
            case combat.Move(route):
                return Move.along(me, route)
        return Wait()

    # The rest is optional: the builder and `optimize`, `new --random`, and `odds`.

    def builder(self, character, book):
        scores = [
            kit.Stepper("Aim", ("aim",), character.aim, most=9),
            kit.Stepper("Dodge", ("dodge",), character.dodge, most=9),
        ]
        spending = kit.Part("Scores", ["aim", "dodge"], scores, budget="Points")
        return [*super().builder(character, book), spending]

    def random_character(self, random, book, begun):
        aim, dodge = (int(begun.get(score, 0)) for score in ("aim", "dodge"))
        left = max(0, book[BASICS]["Kids"]["points"] - aim - dodge)
        more = random.randint(0, left)
        return {"name": "Kid", **begun, "aim": aim + more, "dodge": dodge + left - more}

    def trials(self, start, attacker, target):
        def throw(fight):
            combat.Throw(fight.kids[target]).perform(fight, fight.kids[attacker])

        return [kit.Trial("Snowball", start, throw, "the turn")]
