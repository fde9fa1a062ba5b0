"""The models of all that a campaign reports. What a viewer may not know is null, or not listed."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fracas.gamekit.referee import BodyPart

UpdateKind = Literal["command", "undo", "redo", "overrule"]


class ViewModel(BaseModel):
    """The base of the models: immutable, and convertible to JSON."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Modifier(ViewModel):
    """One named term of a sum."""

    name: str
    value: int


class Working(ViewModel):
    """How a total was reached: the dice, their faces, and the modifiers."""

    total: int
    dice: str | None
    faces: list[int]
    modifiers: list[Modifier]


class LogLine(ViewModel):
    """One line of the log, in words and as data."""

    number: int = Field(description="Its place in the viewer's log, from 1. Undo frees numbers.")
    text: str
    depth: int = Field(description="How far to indent it, from 0 to 3.")
    tone: str
    typed: bool = Field(description="Its dice were real.")
    override: bool
    kind: str
    time: int
    who: str | None = None
    whom: str | None = None
    thing: str | None = None
    amount: int | None = None
    at: list[int | float] | None = None
    roll: Working | None = None
    against: Working | None = None
    first: bool = Field(default=False, description="It is the first line of a command.")

    def __hash__(self) -> int:
        return hash((self.number, self.text))


class EffectView(ViewModel):
    """An effect on a combatant or hero. Of an enemy's, players get only the name, once seen."""

    name: str
    rounds: int | None = Field(description="Left, counting the one under way.")
    turns: int | None
    minutes: int | None = Field(default=None, description="Left on the campaign's clock.")
    does: str = Field(default="", description="In words. It is empty for a bare reminder.")
    innate: bool = Field(default=False, description="It comes with its bearer, or its gear.")
    gear: bool = Field(default=False, description="It lasts while its `source` is in use.")
    source: str | None = Field(default=None, description="What gives an innate one.")


class SpecialView(ViewModel):
    """A special or a usable item. Of an enemy's, players get only the name, once seen."""

    name: str
    does: str = ""
    left: str = Field(default="", description="Its uses, or when it is ready again.")
    peaceful: bool = Field(default=False, description="It can be used between fights.")


class TokenView(ViewModel):
    """How a creature is drawn: with an icon, or else with a portrait."""

    label: str = Field(description="A few characters, which no other in the same view has.")
    icon: str | None = Field(default=None, description="Its name at game-icons.net.")
    portrait: str | None = Field(default=None, description="The id of a stored picture.")


class MarkView(ViewModel):
    """A condition or an effect, as an icon with its explanation."""

    name: str
    icon: str
    means: str
    effect: bool = False
    left: str = Field(default="", description="An effect's time left, in a few characters.")


class CombatantView(ViewModel):
    """One participant in the fight."""

    name: str
    side: str
    hero: str | None = Field(description="The campaign's hero that it is.")
    at: list[int | float]
    state: Literal["unhurt", "hurt", "badly hurt", "down", "dead"]
    conditions: list[str]
    token: TokenView
    marks: list[MarkView] = []
    health: int | None = None
    most_health: int | None = None
    initiative: int | None = None
    gauges: dict[str, str] = Field(
        default={}, description="What it has left, in the game's own words."
    )
    effects: list[EffectView] = []
    specials: list[SpecialView] = []
    hidden: bool = False
    unseen: bool = Field(default=False, description="Fog keeps it from the players.")
    autopilot: bool | None = None
    dice: Literal["real", "virtual"] | None = None
    standing: dict[str, str] = {}

    def __hash__(self) -> int:
        return hash((self.name, self.health, *self.at))


class DoorView(ViewModel):
    """A door or a window: a line between two points or, if it `fills`, a square's two corners."""

    id: int = Field(description="Give it as a command's `door`.")
    start: list[float]
    end: list[float]
    fills: bool
    state: str = Field(description="open, shut, locked, secret or window.")


class FogView(ViewModel):
    """What the party knows of the map, cell by cell."""

    rows: list[str] = Field(description="A space if unknown, `.` if remembered, `o` if in sight.")
    origin: list[float] = Field(description="The first cell's corner, in the map's unit.")
    cell: float = Field(description="The width of a cell, in the map's unit.")


class PictureView(ViewModel):
    """The rectangle that the map's picture covers, in the map's unit, and its size in pixels."""

    at: list[float]
    size: list[float]
    pixels: list[int]


class MapNoteView(ViewModel):
    """A note on a place of the map, for the GM alone."""

    at: list[float]
    text: str


class SightingView(ViewModel):
    """Who is in sight of whom while the party explores, with the game's words for what follows."""

    party: list[str]
    foes: list[str]
    waiting: bool = Field(description="The GM has yet to begin the fight, or to let it pass.")
    stealth: str
    notice: str
    surprised: str


class FightView(ViewModel):
    """The fight under way."""

    name: str
    round: int
    time: int
    ticks: str = Field(description="What `time` counts, if not rounds.")
    held: bool
    over: bool
    winner: str | None
    up: str | None = Field(description="Who has an action to choose.")
    combatants: list[CombatantView] = Field(description="In the order of play, if there is one.")
    map: list[str]
    legend: dict[str, str]
    seed: int | None
    walls: list[list[float]] = Field(default=[], description="Each is x, y to x, y, in squares.")
    doors: list[DoorView] = []
    fog: FogView | None = None
    picture: PictureView | None = None
    notes: list[MapNoteView] = Field(default=[], description="Only the GM has any.")
    encounter_notes: str = Field(default="", description="Only the GM has them.")
    sighting: SightingView | None = Field(default=None, description="Only the GM has it.")
    exploring: bool = Field(default=False, description="There are no turns until the GM begins.")


class HeroView(ViewModel):
    """A hero as it now is, with whatever the fight under way has cost it."""

    id: str = Field(description="It stays the same when the hero is renamed.")
    name: str
    health: int
    most_health: int
    dead: bool
    conditions: list[str]
    token: TokenView
    marks: list[MarkView] = []
    gauges: dict[str, str]
    pack: dict[str, int]
    dice: Literal["real", "virtual"]
    problems: list[str] = Field(description="Rules that its build now breaks.")
    effects: list[EffectView] = Field(default=[], description="Those that outlast any fight.")
    specials: list[SpecialView] = []
    descriptions: dict[str, str] = Field(default={}, description="Of the things in its pack.")


class OptionView(ViewModel):
    """One answer to a choice, in everyday words."""

    name: str = Field(description="Give it as the `option` of an answer.")
    label: str
    does: str = ""
    cost: str = ""
    chance: str | None = Field(default=None, description="Exact, as in `7/10`.")
    chance_of: str = Field(default="", description="What that is a chance of, as in `to hit`.")


class Prompt(ViewModel):
    """The question that a paused command waits on. Unless it is `yours`, only `who` is given."""

    who: str | None
    yours: bool
    purpose: str | None = None
    dice: str | None = Field(default=None, description="Dice to roll, such as `2d20kh`.")
    count: int | None = Field(default=None, description="How many faces to give.")
    takes_total: bool = Field(default=False, description="The dice's total will do for the faces.")
    options: list[str] = []
    advice: str | None = None
    question: str | None = Field(default=None, description="A choice in words: `parry Rat?`.")
    cause: str | None = Field(default=None, description="What has brought it on.")
    other: str | None = Field(default=None, description="The other party, if one is in view.")
    choices: list[OptionView] = Field(default=[], description="The `options`, explained.")
    struck: str | None = Field(default=None, description="The part of `body` that has been hit.")
    body: list[BodyPart] = []


class AskedRoll(ViewModel):
    """One hero's part in a request. It has `dice` until it is rolled, and then a `total`."""

    hero: str
    waiting: bool
    dice: str | None = None
    count: int | None = Field(default=None, description="How many faces to give.")
    modifiers: list[Modifier] = Field(default=[], description="What the hero adds to the dice.")
    refusal: str | None = Field(default=None, description="Why the hero cannot roll just now.")
    target: int | None = Field(default=None, description="The number that passes.")
    total: int | None = None
    success: bool | None = None


class RequestView(ViewModel):
    """A skill test that the GM has asked for. Players get only what their own heroes owe."""

    number: int
    skill: str
    difficulty: str | None
    secret: bool = Field(description="Players learn neither the difficulty nor the results.")
    rolls_under: bool = Field(description="A roll passes at its `target` or less, not or more.")
    rolls: list[AskedRoll]


class NoteView(ViewModel):
    """A note by the GM or a player."""

    number: int = Field(description="Its place in the viewer's list, from 1.")
    text: str
    by: str
    shared: bool
    clock: int


class Message(ViewModel):
    """A line of talk, a roll or a hand-out."""

    id: str = Field(description="Random, so it tells nothing of other messages.")
    kind: Literal["talk", "roll", "handout"]
    sent: int = Field(description="When, in Unix time.")
    by: str
    to: str | None = Field(description="The only other who can read it; null if all can.")
    text: str
    title: str | None = Field(description="A hand-out's.")
    has_picture: bool
    dice: str | None = Field(description="A roll's expression, as it was typed.")
    total: int | None
    working: str | None


class FinishedFight(ViewModel):
    """The outcome of a past fight."""

    number: int
    name: str
    winner: str | None
    rounds: int
    clock: int


class RecapSection(ViewModel):
    """A fight, or else the loot, the awards or the advancement."""

    title: str
    lines: list[str]


class Recap(ViewModel):
    """What happened in one evening."""

    title: str = Field(description="The day on which the evening began.")
    sections: list[RecapSection]
    has_earlier: bool

    def to_text(self) -> str:
        """Return it as plain text."""
        parts = ["\n- ".join([one.title, *one.lines]) for one in self.sections]
        return "\n\n".join([self.title, *parts]) + "\n"


class View(ViewModel):
    """All that one viewer can see of a campaign now, apart from its log."""

    name: str
    game: str | None
    revision: str = Field(description="Changes with everything that is done, undo included.")
    viewer: str
    yours: list[str] | None = Field(description="A player's heroes; null for the GM.")
    clock: int = Field(description="Minutes of game time.")
    heroes: list[HeroView]
    fight: FightView | None
    prompt: Prompt | None
    requests: list[RequestView] = []
    spoils: dict[str, int]
    notes: list[NoteView] = Field(description="All of them; but in an update, the latest 20.")
    fights: list[FinishedFight]
    odds_shared: bool
    play: str | None = Field(
        None, description="How the group plays: casual or smart; null if the game has no casual."
    )
    house_rules: bool
    encounters: list[str] = []
    enemies: list[str] = []
    undo: str | None = None
    redo: str | None = None


class Update(ViewModel):
    """A change to a campaign. To keep a copy of the log, cut it to `kept` lines and add `lines`."""

    done: str | None = Field(description="In a reply, what the command has done.")
    kind: UpdateKind | None = Field(
        default=None, description="What sort of command it was. Null whenever `done` is."
    )
    repeated: bool = Field(description="A command with this id had been carried out already.")
    cursor: str = Field(description="Give it to a stream, to carry on from the log as it now is.")
    kept: int
    lines: list[LogLine]
    view: View


class Caught(ViewModel):
    """A combatant that a special would affect. Chances are given for the first twelve."""

    name: str
    friend: bool
    hit: str | None = None
    saves: str | None = Field(default=None, description="The exact chance that it passes its save.")


class OfferView(ViewModel):
    """An action of whoever is up, with its cost or the reason why it is refused."""

    label: str
    command: dict[str, Any] = Field(description="Give it as it is to take the action.")
    cost: str
    refusal: str | None
    hit: str | None = Field(description="The exact chance, before any reaction, as in `7/10`.")
    does: str = Field(default="", description="For a special or a wait, what it does.")
    harmful: bool = Field(default=False, description="It is a special that is meant for foes.")
    catches: list[Caught] = Field(default=[], description="Who a special would work on.")


class AdvisedMove(ViewModel):
    """An action that is worth taking."""

    label: str
    command: dict[str, Any]
    chance: float | None = Field(default=None, description="That its side wins afterwards.")


class Advice(AdvisedMove):
    """The action that the `expert` tactic would take, and the next best."""

    who: str
    others: list[AdvisedMove] = []


class CommandView(ViewModel):
    """A command that the viewer can give, and how to give it."""

    verb: str
    group: Literal["actions", "overrides", "between fights", "table"]
    usage: str
    summary: str
    also: list[str] = Field(description="Other words for it, when it is said.")
    fields: dict[str, bool] = Field(description="Its keys in JSON, and whether each is required.")


class Player(ViewModel):
    """Someone who has been let in, and the heroes that they play."""

    name: str
    heroes: list[str]
    watches: bool = Field(description="It is a shared screen, which cannot chat or make a hero.")
    key: str | None = Field(default=None, description="Given once, when the player is let in.")
