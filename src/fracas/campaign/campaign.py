"""`Campaign`, through which the GM or one player reads and changes a campaign."""

import copy
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from fracas.campaign.chat import Chat
from fracas.campaign.commands import dispatch
from fracas.campaign.commands.fights import origin_of
from fracas.campaign.commands.history_commands import Overrule, Redo, Undo
from fracas.campaign.commands.library import check, encounter_in
from fracas.campaign.commands.seats import secret_seed
from fracas.campaign.drafts.approvals import Approvals
from fracas.campaign.drafts.encounters import EncounterDrafts
from fracas.campaign.drafts.entries import EntryDrafts
from fracas.campaign.drafts.heroes import HeroDrafts
from fracas.campaign.drafts.store import Drafts
from fracas.campaign.drafts.submissions import Submissions
from fracas.campaign.history import History
from fracas.campaign.library import encounter_links
from fracas.campaign.library.encounters import Encounters
from fracas.campaign.library.rules import RuleLibrary
from fracas.campaign.parsing import parser, references
from fracas.campaign.parsing.completions import completions
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.pictures import Pictures, Portraits, TablePicture
from fracas.campaign.players import Admissions, digest, list_players, valid_name, viewer_with_key
from fracas.campaign.queries.command_forms import CommandForms
from fracas.campaign.queries.exploring import ExploringQueries, free_offers
from fracas.campaign.queries.forecasts import USUAL_FIGHTS, Forecasts
from fracas.campaign.queries.lab_options import LabQueries
from fracas.campaign.queries.motions import MotionQueries
from fracas.campaign.queries.odds import (
    fight_for_odds,
    offers,
    private_copy,
)
from fracas.campaign.queries.overrides import OverrideQueries
from fracas.campaign.queries.party import PartyQueries
from fracas.campaign.queries.reference import ReferenceQueries
from fracas.campaign.queries.turn import FightQueries
from fracas.campaign.restorer import Restorer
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
    Recap,
    Update,
    UpdateKind,
    View,
)
from fracas.campaign.views.recap import recap
from fracas.campaign.views.visibility import ONLOOKER, Viewer, hero_as_seen
from fracas.common.errors import (
    FracasError,
    IllegalError,
    OutOfDateError,
    Problem,
)
from fracas.common.models import FORMAT
from fracas.common.names import match
from fracas.files.source import Location, open_source
from fracas.gamekit.character.sheet import Sheet
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.registry import find_game
from fracas.lab.forecast import Forecast
from fracas.lab.odds import Odds, attack_odds

MOVED_ON = "the table has moved on since you last saw it; look again"
FilePath = str | os.PathLike[str]


class Campaign:
    """A campaign in one SQLite file, as the GM or one player sees it.

    The file is made if there is none, and takes its game from the first thing added. Each command
    is on disk before its result is returned. Threads and processes can share it.

    The methods are the documented API. The properties at the end are parts that serve our own front
    ends: see `fracas.campaign.part`.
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
        self._is_onlooker = False
        world = World(secret_seed())
        if game is not None:
            world = world.playing(find_game(game))
        first = valid_name("the campaign's name", name or self.path.stem or "Campaign"), world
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
        """Close the file, for every viewer of this campaign."""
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
        """Begin a transaction and yield the viewer. A player's key is checked anew each time."""
        with self._store.writing() if writing else self._store.reading():
            viewer = Viewer() if self._key is None else viewer_with_key(self._history, self._key)
            yield ONLOOKER if self._is_onlooker else viewer

    def do(
        self,
        command: str | Mapping[str, Any],
        *,
        revision: str | None = None,
        id: str | None = None,
    ) -> Update:
        """Carry out a command, given as words or data, and let the clock and autopilots go on.

        It is refused unless the campaign is still at `revision`, or it is a hero's own action while
        the party explores, or about a roll that the GM has asked for. Of several with one `id`,
        only the first is carried out.
        """
        with self._open(writing=True) as viewer:
            feed = LogFeed(self._history, viewer)
            if id is not None and self._is_repeat(f"{viewer.name}\n{id}", command):
                return feed.update(feed.view(), feed.kept_at(None), repeated=True)
            stale = revision is not None and revision != self._store.revision
            try:
                data = (
                    parser.parse_command(command, self._words(viewer))
                    if isinstance(command, str)
                    else command
                )
            except FracasError:
                if stale and not self._history.world.is_exploring:
                    raise OutOfDateError(MOVED_ON) from None
                raise
            if stale and not dispatch.ignores_revision(self._history.world, data):
                raise OutOfDateError(MOVED_ON)
            done = dispatch.carry_out(self._history, data, viewer)
            after = LogFeed(self._history, viewer)
            update = after.update(after.view(), after.kept_of(feed), done)
            return update.model_copy(update={"kind": _update_kind(data)})

    def _is_repeat(self, receipt: str, command: object) -> bool:
        """Record a command's id, and say whether the same command has already used it."""
        new_id = self._store.is_new(digest(receipt))
        if self._store.is_new(digest(f"{receipt}\n{command!r:.100000}")) and not new_id:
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

        Where house rules differ, `prefer` says whether the "file" or the "campaign" wins. A `fresh`
        hero comes with no wounds. An `exact` one replaces what play has given.
        """
        options = {"replace": replace, "prefer": prefer, "fresh": fresh, "exact": exact}
        document, picture = self._read(file)
        return self._do_with_picture({"do": "import", "document": document, **options}, picture)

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
        document, picture = (
            (encounter, None) if self._is_saved(encounter) else self._read(encounter)
        )
        options = {"seed": seed, "held": held, "party": party}
        return self._do_with_picture({"do": "start", "encounter": document, **options}, picture)

    def _do_with_picture(self, command: Mapping[str, Any], picture: bytes | None) -> Update:
        """Carry out a command, and store the picture that it needs only if it succeeds."""
        with self._open(writing=True):
            if picture:
                self._store.keep_picture(picture)
            return self.do(command)

    def _is_saved(self, encounter: Location) -> bool:
        """Say whether this names one of the campaign's encounters. A file of that name wins."""
        if not isinstance(encounter, str) or os.path.isfile(encounter):
            return False
        return bool(references.candidates(encounter, self.view().encounters))

    def is_under_way(self, encounter: Location) -> bool:
        """Say whether the fight under way is this encounter, given as for `start`."""
        document = None if self._is_saved(encounter) else self._read(encounter)[0]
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
        return (fight_info.name, world.current_fight()[0].sides) == (found.name, found.start.sides)

    def _read(self, file: Location) -> tuple[dict[str, Any], bytes | None]:
        """Read a file as one document, with any files that it names written in, and its picture.

        It is checked here, while errors can still give line numbers.
        """
        with self._open() as viewer:
            viewer.require_gm("read a file")
            world = self._history.world
        source = open_source(file)
        if source.kind == "encounter":
            encounter = encounter_in(world, source, sealed=False)
            return encounter.written, encounter.picture_content
        check(world, source)
        return source.data, None

    def view(self) -> View:
        """Return the party, the fight under way, and any question that is waiting."""
        with self._open() as viewer:
            return build.view(self._history, viewer)

    def log(
        self, *, after: int = 0, last: int | None = None, fight: int | None = None
    ) -> list[LogLine]:
        """Return the log's lines numbered above `after`, oldest first.

        `last` keeps only so many of the latest, and `fight` only those of that finished fight.
        """
        return list(log_backwards(self, after, last, fight))[::-1]

    def recap(self, *, earlier: int = 0, for_players: bool = False) -> Recap:
        """Sum up the latest evening from the log, or the one so many `earlier`.

        `for_players` gives the GM the one that players get, which has no secrets.
        """
        with self._open() as viewer:
            feed = LogFeed(self._history, ONLOOKER if for_players else viewer)
            world = self._history.world
        return recap(feed, earlier, world.game if world.game_key else None)

    def updates(self, *, cursor: str | None = None) -> Iterator[Update | None]:
        """Yield the view with the log from `cursor`, and then each change since the last yield.

        It never waits: when nothing has changed, it yields None.
        """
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
        """List every command that the viewer can give in this campaign."""
        with self._open() as viewer:
            return build.commands(self._words(viewer))

    def completions(self, line: str) -> tuple[list[str], int]:
        """Return the ways to finish a typed command, and how many characters each replaces."""
        with self._open() as viewer:
            return completions(line, self._words(viewer))

    def offers(self, *, odds: bool = True) -> list[OfferView]:
        """List every action of whoever is up, with its cost or the reason why it is refused."""
        with self._open() as viewer:
            world = self._history.world
            if self._history.head.question or not world.fight:
                return []
            if world.is_exploring:
                return free_offers(world, viewer)
            if viewer.gm or not (odds and viewer.sees_odds(world)):
                return offers(world, viewer, odds)
            world = private_copy(world)
        # Chances can take seconds, for which a player must not hold up the GM.
        return offers(world, viewer, odds)

    def advice(self) -> Advice:
        """Return the few best moves of whoever is up, as the `expert` tactic finds them."""
        return self.forecasts.hint_job()()

    def odds(self, attacker: str, target: str) -> Odds:
        """Return the exact odds of each attack from the present position, like `fracas.odds`."""
        with self._open() as viewer:
            viewer.require_gm("see an attack's damage")
            world = self._history.unpaused(viewer)
            fight = fight_for_odds(world, viewer)
            here = references.combatants(fight)
            names = [references.pick("combatant", name, here) for name in (attacker, target)]
            return attack_odds(world.game, fight, *names)

    def forecast(self, *, fights: int = USUAL_FIGHTS, seed: int | None = None) -> Forecast:
        """Play the fight out from here many times, on separate dice, for up to about 5 seconds."""
        return self.forecasts.job(fights, seed)()

    def _hero(self, name: str) -> tuple[Downtime[Any], Any]:
        with self._open() as viewer:
            world = self._history.world
            return hero_as_seen(world, viewer, references.pick("hero", name, world.hero_names))

    def character(self, hero: str, *, fresh: bool = False) -> dict[str, Any]:
        """Return a hero as a character file would hold it, with its wounds unless `fresh`.

        Here and on its sheet, its notes are only for its own player and the GM.
        """
        downtime, found = self._hero(hero)
        return {"format": FORMAT, "game": downtime.game.key, **downtime.export(found, fresh=fresh)}

    def sheet(self, hero: str, *, fresh: bool = False) -> Sheet:
        """Return a hero's sheet, with its wounds unless `fresh`."""
        downtime, found = self._hero(hero)
        return downtime.sheet(found, fresh=fresh)

    def export(self, path: FilePath, *, force: bool = False) -> list[Problem]:
        """Write a copy with the whole history, but without the players' keys.

        Returns a warning for anything damaged, which is left out. A file in the way is backed up
        first, unless it is an earlier export of this campaign; another campaign needs `force`.
        """
        with self._open() as viewer:
            viewer.require_gm("export the campaign")
        return backups.export(self._store, Path(path), force)

    def restore(self, path: FilePath) -> View:
        """Replace all that is here with an export, after making a backup beside the file."""
        self.restorer.restore(Path(path), salvaging=False)
        return self.view()

    def rename(self, name: str) -> None:
        """Change the campaign's name. Its file keeps its own."""
        with self._open(writing=True) as viewer:
            viewer.require_gm("rename the campaign")
            self._store.rename(valid_name("the campaign's name", name))

    def players(self) -> list[Player]:
        """List the players who have been let in, with their heroes."""
        with self._open() as viewer:
            viewer.require_gm("list the players")
            return list_players(self._history)

    def admit(
        self, name: str, heroes: Sequence[str] = (), *, watches: bool | None = None
    ) -> Player:
        """Give a player a new key, in place of any they had.

        With no heroes they only watch, as a shared screen does, unless `watches` is False.
        """
        watches = not heroes if watches is None else watches
        return self.admissions.admit(name, heroes, secrets.token_urlsafe(18), watches=watches)

    def assign(
        self, name: str, heroes: Sequence[str], *, share: bool = False, watches: bool | None = None
    ) -> Player:
        """Give a player these heroes in place of their own, at once. They keep their key.

        Unless `share`, any other player of one of these heroes loses it. `watches` says whether
        one with no heroes is a shared screen; by default, that stays as it was.
        """
        return self.admissions.assign(name, heroes, share=share, watches=watches)

    def revoke(self, name: str) -> None:
        """Take away a player's key, with immediate effect."""
        with self._open(writing=True) as viewer:
            viewer.require_gm("revoke a key")
            names = [one[0] for one in self._store.players()]
            self._store.drop_player(references.pick("player", name, names))

    def as_player(self, key: str) -> "Campaign":
        """Return the same campaign, limited to what this key's player may see and do."""
        theirs = copy.copy(self)
        theirs._key = key
        with theirs._open():
            return theirs

    # Parts for the GM alone.

    @property
    def drafts(self) -> Drafts:
        return Drafts(self._history, self._open)

    @property
    def encounter_drafts(self) -> EncounterDrafts:
        return EncounterDrafts(self._history, self._open)

    @property
    def entry_drafts(self) -> EntryDrafts:
        return EntryDrafts(self._history, self._open)

    @property
    def encounters(self) -> Encounters:
        return Encounters(self._history, self._open)

    @property
    def pictures(self) -> Pictures:
        return Pictures(self._history, self._open)

    @property
    def portraits(self) -> Portraits:
        return Portraits(self._history, self._open)

    @property
    def library(self) -> RuleLibrary:
        return RuleLibrary(self._history, self._open)

    @property
    def lab(self) -> LabQueries:
        return LabQueries(self._history, self._open)

    @property
    def overrides(self) -> OverrideQueries:
        return OverrideQueries(self._history, self._open)

    @property
    def admissions(self) -> Admissions:
        return Admissions(self._history, self._open)

    @property
    def approvals(self) -> Approvals:
        return Approvals(self._history, self._open)

    @property
    def restorer(self) -> Restorer:
        return Restorer(self._history, self._open)

    # Parts for every viewer, which return only what that viewer may know.

    @property
    def chat(self) -> Chat:
        """Chat, whispers, shared rolls and hand-outs. This part is in the documented API."""
        return Chat(self._history, self._open)

    @property
    def hero_drafts(self) -> HeroDrafts:
        return HeroDrafts(self._history, self._open)

    @property
    def submissions(self) -> Submissions:
        return Submissions(self._history, self._open)

    @property
    def fight(self) -> FightQueries:
        return FightQueries(self._history, self._open)

    @property
    def motions(self) -> MotionQueries:
        return MotionQueries(self._history, self._open)

    @property
    def table_picture(self) -> TablePicture:
        return TablePicture(self._history, self._open)

    @property
    def exploring(self) -> ExploringQueries:
        return ExploringQueries(self._history, self._open)

    @property
    def forecasts(self) -> Forecasts:
        return Forecasts(self._history, self._open)

    @property
    def forms(self) -> CommandForms:
        return CommandForms(self._history, self._open)

    @property
    def party(self) -> PartyQueries:
        return PartyQueries(self._history, self._open)

    @property
    def reference(self) -> ReferenceQueries:
        return ReferenceQueries(self._history, self._open)


def log_backwards(
    campaign: Campaign, after: int, last: int | None, fight: int | None
) -> Iterator[LogLine]:
    """Yield the lines of `Campaign.log`, the latest first, reading each only when it is wanted."""
    with campaign._open() as viewer:
        feed = LogFeed(campaign._history, viewer)
        span = feed.span(after, last, fight)
    return (LogLine(**line) for line in feed.backwards(*span))


def as_onlooker(campaign: Campaign) -> Campaign:
    """Return the same campaign, limited to what every player may see, for a shared screen."""
    theirs = copy.copy(campaign)
    theirs._is_onlooker = True
    return theirs


def _update_kind(command: Mapping[str, Any]) -> UpdateKind:
    """Classify a command that has been carried out, by its verb."""
    kinds: dict[str, UpdateKind] = {Undo.verb: "undo", Redo.verb: "redo", Overrule.verb: "overrule"}
    return kinds.get(match(str(command.get("do")), kinds) or "", "command")
