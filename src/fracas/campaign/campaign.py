"""A campaign, as the GM or one player has it."""

import copy
import hashlib
import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from fracas.campaign.commands import dispatch
from fracas.campaign.commands.context import GM
from fracas.campaign.commands.fights import origin_of
from fracas.campaign.commands.library import check, encounter_in
from fracas.campaign.commands.seats import secret_seed
from fracas.campaign.history import History
from fracas.campaign.library import encounter_links
from fracas.campaign.parsing import parser, references
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.queries.odds import (
    Position,
    advice,
    forecast,
    offers,
    open_fight,
    position,
    private_copy,
)
from fracas.campaign.state import World
from fracas.campaign.storage import backups
from fracas.campaign.storage.store import Store
from fracas.campaign.views import build
from fracas.campaign.views.log_feed import LogFeed
from fracas.campaign.views.models import (
    Advice,
    CommandView,
    LogLine,
    OfferView,
    Player,
    Update,
    View,
)
from fracas.campaign.views.visibility import ONLOOKER, Viewer
from fracas.common.errors import (
    IllegalError,
    OutOfDateError,
    Problem,
    UnknownKeyError,
    UnreadableError,
)
from fracas.common.models import FORMAT
from fracas.common.names import match
from fracas.common.scalars import read_as, read_name, within
from fracas.common.seeds import new_seed
from fracas.files.locate import Location, open_source
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.registry import find_game
from fracas.lab.forecast import Forecast
from fracas.lab.odds import Odds, attack_odds

USUAL_FIGHTS = 1000
MOST_FIGHTS = 1_000_000
P = ParamSpec("P")
T = TypeVar("T")
FilePath = str | os.PathLike[str]


class Campaign:
    """One SQLite file, made if there is none. It takes its game from the first thing added.

    Each command is on disk before its result is returned. Threads and processes can share it.
    """

    def __init__(
        self,
        path: FilePath,
        *,
        game: str | None = None,
        name: str | None = None,
        create: bool = True,
    ) -> None:
        self.path = Path(path)
        self._key: str | None = None
        self._watching = False
        world = World(secret_seed())
        if game is not None:
            world = world.playing(find_game(game))
        first = _name("the campaign's name", name or self.path.stem or "Campaign"), world
        self._store = Store(self.path, first if create else None)
        self._history = History(self._store)
        try:
            with self._store.reading():
                stale, found = self._history.pause_is_stale(), self._history.world
            if game and found.game_key and found.game_key != world.game_key:
                raise IllegalError(
                    f"this campaign is of {found.game.title}, not {world.game.title}"
                )
            if stale:
                with self._store.writing():
                    if self._history.pause_is_stale():
                        self._history.drop_pause()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._store.close()

    def is_moved(self) -> bool:
        """Say whether its file has been renamed, deleted or replaced since it was opened."""
        return self._store.is_moved()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _open(self, *, writing: bool = False) -> Iterator[Viewer]:
        """A player's key is checked anew each time."""
        with self._store.writing() if writing else self._store.reading():
            viewer = Viewer() if self._key is None else self._player(self._key)
            yield ONLOOKER if self._watching else viewer

    def _player(self, key: str) -> Viewer:
        for name, digest, heroes in self._store.players():
            if secrets.compare_digest(digest, _digest(key)):
                return Viewer(name, tuple(self._names_of(heroes)))
        raise UnknownKeyError("that key is wrong, or has been revoked")

    def _names_of(self, ids: list[str]) -> list[str]:
        """Name those of these heroes whom the party has just now."""
        names = {id: name for name, id in self._history.world.hero_ids.items()}
        return [names[id] for id in ids if id in names]

    def do(
        self,
        command: str | Mapping[str, Any],
        *,
        revision: str | None = None,
        id: str | None = None,
    ) -> Update:
        """Gives a command, as words or as data, and lets the clock and autopilots go on.

        It is refused unless the campaign is still at `revision`. Of several with one `id`, only the
        first is carried out.
        """
        with self._open(writing=True) as viewer:
            feed = LogFeed(self._history, viewer)
            if id is not None and self._is_repeat(f"{viewer.name}\n{id}", command):
                return feed.update(feed.view(), feed.kept_at(None), repeated=True)
            if revision is not None and revision != self._store.revision:
                raise OutOfDateError("the table has moved on since you last saw it; look again")
            data = (
                parser.parse_command(command, self._words(viewer))
                if isinstance(command, str)
                else command
            )
            done = dispatch.carry_out(self._history, data, viewer)
            after = LogFeed(self._history, viewer)
            return after.update(after.view(), after.kept_of(feed), done)

    def _is_repeat(self, receipt: str, command: object) -> bool:
        new_id = self._store.is_new(_digest(receipt))
        if self._store.is_new(_digest(f"{receipt}\n{command!r:.100000}")) and not new_id:
            raise OutOfDateError("that id has been used for another command")
        return not new_id

    def add(
        self,
        file: Location,
        *,
        replace: bool = False,
        prefer: str | None = None,
        fresh: bool = False,
        exact: bool = False,
    ) -> Update:
        """Import a character, an encounter or house rules from a file, a sample or a dict.

        Where house rules differ, `prefer` says whether the "file" or the "campaign" stands. A
        `fresh` hero comes with no wounds. An `exact` one replaces what play has given.
        """
        options = {"replace": replace, "prefer": prefer, "fresh": fresh, "exact": exact}
        return self.do({"do": "import", "document": self._read(file), **options})

    def start(
        self,
        encounter: Location,
        *,
        seed: int | None = None,
        held: bool = False,
        party: str | None = None,
    ) -> Update:
        """Begin one of the campaign's encounters, or one from a file, a sample or a dict.

        `party` names the players' side, where that is in doubt.
        """
        document = encounter if self._is_saved(encounter) else self._read(encounter)
        options = {"seed": seed, "held": held, "party": party}
        return self.do({"do": "start", "encounter": document, **options})

    def _is_saved(self, encounter: Location) -> bool:
        if not isinstance(encounter, str) or os.path.isfile(encounter):
            return False
        return bool(references.candidates(encounter, self.view().encounters))

    def is_under_way(self, encounter: Location) -> bool:
        """Say whether the fight under way is this encounter, given as for `start`."""
        document = None if self._is_saved(encounter) else self._read(encounter)
        with self._open() as viewer:
            viewer.require_gm("see an encounter")
            world = self._history.world
        if document is None:
            saved = world.library.encounters
            data = saved[references.pick("encounter", encounter, saved)].data
            document = encounter_links.resolved(world, data)
        found, fight_info = encounter_in(world, open_source(document)), world.fight_info
        if fight_info is None or fight_info.origin:
            return fight_info is not None and fight_info.origin == origin_of(found)
        # A fight from an older file is known only by its name and its sides.
        return (fight_info.name, world.under_way()[0].sides) == (found.name, found.start.sides)

    def _read(self, file: Location) -> dict[str, Any]:
        """Checked while its lines are known, and with any files that it names written into it."""
        with self._open() as viewer:
            viewer.require_gm("read a file")
            source = open_source(file)
            if source.kind == "encounter":
                return encounter_in(self._history.world, source, sealed=False).written
            check(self._history.world, source)
            return source.data

    def view(self) -> View:
        with self._open() as viewer:
            return build.view(self._history, viewer)

    def log(
        self, *, after: int = 0, last: int | None = None, fight: int | None = None
    ) -> list[LogLine]:
        """The lines numbered above `after`; of those, the `last` so many, or one past `fight`'s."""
        return list(log_backwards(self, after, last, fight))[::-1]

    def updates(self, *, cursor: str | None = None) -> Iterator[Update | None]:
        """First the view, with the log from `cursor`; then, when asked, any change since."""
        last: LogFeed | None = None
        while True:
            feed = None
            with self._open() as viewer:
                if last is None or last.revision != self._store.revision:
                    view = (feed := LogFeed(self._history, viewer)).view()
            if feed is None:
                yield None
                continue
            try:
                update = feed.update(view, feed.kept_of(last) if last else feed.kept_at(cursor))
            except OutOfDateError:
                continue
            last = feed
            yield update

    def _words(self, viewer: Viewer) -> Vocabulary:
        return Vocabulary(self._history.world, viewer, self._history.head.question)

    def commands(self) -> list[CommandView]:
        """Every command that the viewer can give in this campaign."""
        with self._open() as viewer:
            return build.commands(self._words(viewer))

    def completions(self, line: str) -> tuple[list[str], int]:
        """What could finish a command in words, and how many of its characters that replaces."""
        with self._open() as viewer:
            return parser.completions(line, self._words(viewer))

    def offers(self, *, odds: bool = True) -> list[OfferView]:
        """Every action of whoever is up, with its cost or the reason why not."""
        with self._open() as viewer:
            world = self._history.world
            if self._history.head.question or not world.fight:
                return []
            if viewer.gm or not (odds and viewer.sees_odds(world)):
                return offers(world, viewer, odds)
            world = private_copy(world)
        # Chances can take seconds, for which a player must not hold up the GM.
        return offers(world, viewer, odds)

    def advice(self) -> Advice:
        """What `smart` would do for whoever is up."""
        with self._open() as viewer:
            return advice(self._history.unpaused(viewer), viewer)

    def odds(self, attacker: str, target: str) -> Odds:
        """As `fracas.odds`, from the present position."""
        with self._open() as viewer:
            viewer.require_gm("see an attack's damage")
            world = self._history.unpaused(viewer)
            fight = open_fight(world, viewer)
            here = references.combatants(fight)
            names = [references.pick("combatant", name, here) for name in (attacker, target)]
            return attack_odds(world.game, fight, *names)

    def forecast(self, *, fights: int = USUAL_FIGHTS, seed: int | None = None) -> Forecast:
        """Plays the fight out from here, on dice of its own, for up to about five seconds."""
        return forecast(*self._forecast_job(fights, seed))

    def _forecast_job(self, fights: int, seed: int | None) -> tuple[Position, int, int]:
        within("the number of fights", fights, 1, MOST_FIGHTS)
        with self._open() as viewer:
            return (
                position(self._history, viewer),
                fights,
                new_seed() if seed is None else seed,
            )

    def _hero(self, name: str) -> tuple[Downtime[Any], Any]:
        with self._open():
            world = self._history.world
            downtime = world.party(only=(found := references.pick("hero", name, world.hero_names)))
        return downtime, downtime.hero(found)

    def character(self, hero: str, *, fresh: bool = False) -> dict[str, Any]:
        """Give a hero as a character file would hold it; with its wounds, unless `fresh`."""
        downtime, found = self._hero(hero)
        return {"format": FORMAT, "game": downtime.game.key, **downtime.export(found, fresh=fresh)}

    def sheet(self, hero: str, *, fresh: bool = False) -> Sheet:
        downtime, found = self._hero(hero)
        return downtime.sheet(found, fresh=fresh)

    def export(self, path: FilePath, *, force: bool = False) -> list[Problem]:
        """Write a copy with the whole story and its undo, but without the players' keys.

        Gives a warning for anything damaged, which is left out. A file in the way is backed up
        first, unless it is an earlier export of this campaign; another campaign needs `force`.
        """
        with self._open() as viewer:
            viewer.require_gm("export the campaign")
        return backups.export(self._store, Path(path), force)

    def restore(self, path: FilePath) -> View:
        """Replace all that is here with an export, after making a backup beside the file."""
        restore(self, Path(path), salvaging=False)
        return self.view()

    def rename(self, name: str) -> None:
        """Change the campaign's name. Its file keeps its own."""
        with self._open(writing=True) as viewer:
            viewer.require_gm("rename the campaign")
            self._store.rename(_name("the campaign's name", name))

    def players(self) -> list[Player]:
        with self._open() as viewer:
            viewer.require_gm("list the players")
            return [
                Player(name=name, heroes=self._names_of(heroes))
                for name, _, heroes in self._store.players()
            ]

    def admit(self, name: str, heroes: Sequence[str] = ()) -> Player:
        """Gives a player a key, in place of any they had. With no heroes, they only watch."""
        return amend(self, admit, name, heroes, secrets.token_urlsafe(18))

    def revoke(self, name: str) -> None:
        with self._open(writing=True) as viewer:
            viewer.require_gm("revoke a key")
            names = [one[0] for one in self._store.players()]
            self._store.drop_player(references.pick("player", name, names))

    def as_player(self, key: str) -> "Campaign":
        """The same campaign, with only what this key's player may see and do."""
        theirs = copy.copy(self)
        theirs._key = key
        with theirs._open():
            return theirs


def consult(
    campaign: Campaign,
    question: Callable[Concatenate[History, Viewer, P], T],
    *args: P.args,
    **keys: P.kwargs,
) -> T:
    """Puts one of the questions in `desk`, as whoever has the campaign."""
    with campaign._open() as viewer:
        return question(campaign._history, viewer, *args, **keys)


def amend(
    campaign: Campaign,
    change: Callable[Concatenate[History, Viewer, P], T],
    *args: P.args,
    **keys: P.kwargs,
) -> T:
    """The same, for one that writes."""
    with campaign._open(writing=True) as viewer:
        return change(campaign._history, viewer, *args, **keys)


def admit(history: History, viewer: Viewer, name: str, heroes: Sequence[str], key: str) -> Player:
    """Whoever had this name or this key loses their seat."""
    viewer.require_gm("let a player in")
    if match(name := _name("a player's name", name), [GM]):
        raise UnreadableError(f"a player cannot be called {GM}")
    store = history.store
    name = match(name, [one[0] for one in store.players()]) or name
    own = [references.pick("hero", one, history.world.hero_names) for one in heroes]
    for other, digest, _ in store.players():
        if digest == _digest(key):
            store.drop_player(other)
    store.put_player(name, _digest(key), [history.world.hero_ids[one] for one in own])
    return Player(name=name, heroes=own, key=key)


def log_backwards(
    campaign: Campaign, after: int, last: int | None, fight: int | None
) -> Iterator[LogLine]:
    """Give the lines of `Campaign.log`, the latest first, reading each only when it is wanted."""
    with campaign._open() as viewer:
        feed = LogFeed(campaign._history, viewer)
        span = feed.span(after, last, fight)
    return (LogLine(**line) for line in feed.backwards(*span))


def restore(campaign: Campaign, file: Path, *, salvaging: bool) -> tuple[int | None, list[Problem]]:
    """Replace a campaign with an export. Give the time of the export, and any warnings.

    One that is damaged is refused, unless `salvaging` is given.
    """
    history, store = campaign._history, campaign._store
    with campaign._open() as viewer:
        viewer.require_gm("restore the campaign")
    with backups.checked_export(file, salvaging=salvaging) as (other, warnings), store.writing():
        if store.last() or store.draft_ids():
            store.back_up(store.revision)
        store.take_over(other)
        if history.pause_is_stale():
            history.drop_pause()
        return other.exported, warnings


def as_onlooker(campaign: Campaign) -> Campaign:
    """With only what everyone at the table may see, for a screen that they share."""
    theirs = copy.copy(campaign)
    theirs._watching = True
    return theirs


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _name(what: str, typed: str) -> str:
    return read_as(what, read_name, typed.encode(errors="replace").decode())
