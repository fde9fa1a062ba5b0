"""The rules. On your turn you throw, move or wait; whoever has no warmth left goes indoors."""

from dataclasses import dataclass

from fracas.contracts import (
    BEGUN,
    DONE,
    HARM,
    HIT,
    MISS,
    NOBODY,
    TO_COME,
    Piece,
    Pool,
    Skirmish,
    Tactic,
    east,
    nearest_free,
    route_into_reach,
    sort_by_initiative,
    south,
    yes_or_no,
)

D6 = Pool(1, 6)
DUCK = yes_or_no("duck")


@dataclass(frozen=True)
class Profile:
    aim: int
    dodge: int
    warmth: int
    stride: int


@dataclass(frozen=True)
class Numbers:
    range: int
    target: int
    round_limit: int


class Kid(Piece):
    BUILT_FROM = ("id", "name", "side", "profile", "tactic")

    def __init__(self, id, name, side, profile, tactic):
        super().__init__(id, name, side, profile.warmth, tactic)
        self.profile = profile
        self.ducked = False


class Snowfight(Skirmish):
    BUILT_FROM = ("sides", "kids", "grid", "numbers")

    def __init__(self, sides, kids, grid, numbers):
        super().__init__(sides, kids, grid)
        self.kids = kids
        self.numbers = numbers

    def advance(self):
        if self.time == 0:
            for me in self.kids:
                roll_initiative(self, me)
            order = list(self.kids)
            sort_by_initiative(order, 0, len(order))
            self.reorder([one.id for one in order])
        elif self._next_turn():
            return
        if self.begin_round(self.numbers.round_limit):
            for me in self.kids:
                me.turn = TO_COME
            self._next_turn()

    def _next_turn(self):
        for me in (self.kids[id] for id in self.order):
            if me.turn == TO_COME and not me.down:
                me.turn, self.acting = BEGUN, me.id
                self.tell("turn", me)
                return True
        return False

    def autopilot(self):
        me = self.actor()
        act(self, me, me.tactic.action(self, me))

    def flee(self, me):
        self.leave(me, "flees")
        update(self, me)

    def copy(self):
        kids = [Kid(one.id, one.name, one.side, one.profile, one.tactic) for one in self.kids]
        twin = Snowfight(self.sides, kids, self.grid, self.numbers)
        twin.restore(self)
        return twin

    def restore(self, original):
        self.restore_skirmish(original)
        for me, was in zip(self.kids, original.kids, strict=True):
            me.restore_piece(was)
            me.ducked = was.ducked


def roll_d6(fight, me, purpose):
    total = fight.roll(me, purpose, D6, fight.sum())
    total.add("the GM's modifier", me.modifier)
    me.modifier = 0
    return total


def roll_initiative(fight, me):
    roll = roll_d6(fight, me, "initiative")
    me.initiative = roll.total
    fight.tell("initiative", me, roll=roll)


@dataclass
class Throw:
    target: Kid

    def refusal(self, fight, me):
        foe = self.target
        if foe.down:
            return f"{foe.name} has gone indoors"
        if me.squares_to(foe) > fight.numbers.range:
            return f"{foe.name} is too far away"
        return "" if fight.grid.clear_shot(me.x, me.y, foe.x, foe.y) else "a wall is in the way"

    def perform(self, fight, me):
        foe, me.hidden = self.target, False
        roll, needed = roll_d6(fight, me, "attack"), fight.sum()
        roll.add("aim", me.profile.aim)
        needed.add("base", fight.numbers.target)
        needed.add("dodge", foe.profile.dodge)
        hit = fight.succeeds(me, roll.total >= needed.total)
        fight.tell(HIT if hit else MISS, me, foe, "snowball", roll=roll, against=needed)
        if not hit:
            return
        if not foe.ducked and fight.confirm(foe, DUCK, foe.tactic.ducks):
            foe.ducked = True
            fight.tell("ducks", foe)
        else:
            chill = fight.sum()
            chill.add("snow", 1)
            hurt(fight, foe, me, chill)


@dataclass
class Move:
    route: list[int]

    def refusal(self, fight, me):
        stride = me.profile.stride
        return f"a move is at most {stride} squares" if len(self.route) > stride else ""

    def perform(self, fight, me):
        me.x += sum(map(east, self.route))
        me.y += sum(map(south, self.route))
        fight.tell("moves", me)


class Wait:
    def refusal(self, fight, me):
        return ""

    def perform(self, fight, me):
        fight.tell("waits", me)


def act(fight, me, action):
    fight.count_action(me, isinstance(action, Move))
    action.perform(fight, me)
    me.turn = DONE
    conclude(fight)


def conclude(fight):
    if (me := fight.actor()) and (me.down or me.turn == DONE):
        me.turn, fight.acting = DONE, NOBODY


def hurt(fight, me, source, chill):
    amount = max(0, chill.total)
    me.lose_health(amount, source)
    fight.tell(HARM, me, source, amount=amount, roll=chill)
    update(fight, me)


def heal(fight, me, amount):
    fight.tell("heals", me, amount=me.regain_health(amount))
    update(fight, me)


def update(fight, me):
    if me.health == 0 and not me.down:
        fight.tell("defeated", me)
    if me.down and me.health and not me.gone:  # somebody may have taken its square
        me.x, me.y = nearest_free(fight.grid, fight.kids, me.x, me.y)
    me.down = me.health == 0 or me.gone
    me.fell = me.fell or me.health == 0
    fight.settle()


class Pelting(Tactic):
    """Throws at the nearest foe, or walks until it can."""

    def __init__(self, name, summary, ducks):
        super().__init__(name, summary)
        self.ducks = ducks

    def action(self, fight, me):
        foe = min(filter(me.opposes, fight.kids), key=me.squares_to)
        if not Throw(foe).refusal(fight, me):
            return Throw(foe)
        reach, stride = fight.numbers.range, me.profile.stride
        route = route_into_reach(fight.grid, fight.kids, me, foe, reach, stride)
        return Move(route) if route else Wait()
