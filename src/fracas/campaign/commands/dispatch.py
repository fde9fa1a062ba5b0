"""Finding the command that somebody has given, resolving its names, and running it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from fracas.campaign import backstories, notes
from fracas.campaign.commands import permissions
from fracas.campaign.commands.combat import BlockedByHidden, TestInFight
from fracas.campaign.commands.context import AS_ADVISED, CampaignCommand
from fracas.campaign.commands.doors import locked_door
from fracas.campaign.commands.downtime_on_map import why_no_break
from fracas.campaign.commands.exploring import ActFreely
from fracas.campaign.commands.fights import Finish, Start
from fracas.campaign.commands.free_actions import NOBODY_IS_UP, is_free_action, resolve_free_action
from fracas.campaign.commands.history_commands import (
    HISTORY_COMMANDS,
    GiveAnswer,
    HistoryCommand,
)
from fracas.campaign.commands.library import Import
from fracas.campaign.commands.notes import EraseNote, SetBackstory, WriteNote
from fracas.campaign.commands.roll_requests import Reply, Withdraw
from fracas.campaign.commands.seats import SetAutopilot, seats_of
from fracas.campaign.history import CAMPAIGN_COMMANDS, History, ResolvedCommand, downtime_commands
from fracas.campaign.library import encounter_links
from fracas.campaign.parsing import references
from fracas.campaign.parsing.labels import label_for
from fracas.campaign.state import World
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import require_valid
from fracas.common.names import match, unknown_name_message
from fracas.engine.fight import Fight
from fracas.engine.fog import until_sighting
from fracas.engine.skirmish import Skirmish
from fracas.files.yaml_reader import TreeError, tree_of
from fracas.gamekit.commands.common import Autopilot, Several, commands_of
from fracas.gamekit.commands.fields import NamesOf, Role, fields_of, subject_of, value_in_role
from fracas.gamekit.commands.freeform import MoveInWords, RollTest
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.commands import Join
from fracas.gamekit.downtime.effect_commands import OnHeroes
from fracas.gamekit.game import Command, Game
from fracas.gamekit.grid.doors import DoorAction
from fracas.gamekit.grid.exploring import FREE_COMMANDS, FreeMove
from fracas.gamekit.grid.move import Walk, route_for
from fracas.gamekit.pausing import attempt

CommandClass = type[Command] | type[DowntimeCommand] | type[CampaignCommand] | type[HistoryCommand]
LARGEST_SEED = 10**30


def verbs_of(world: World) -> dict[str, CommandClass]:
    """Return every command by verb. A verb with two meanings has the one that fits just now."""
    if not world.game_key:
        return {**CAMPAIGN_COMMANDS, **HISTORY_COMMANDS}
    if world.is_exploring:
        return {**_game_verbs(world.game, False), **FREE_COMMANDS}
    if world.fight is None or world.fight_info is None:
        return _game_verbs(world.game, None)
    return _game_verbs(world.game, world.fight.over and not world.fight_info.held)


@lru_cache(maxsize=16)
def _game_verbs(game: Game, over: bool | None) -> dict[str, CommandClass]:
    """Return a game's commands by verb. `over` is None if there is no fight."""
    camp = {verb: kind for verb, kind in downtime_commands(game).items() if kind is not Join}
    fight = {verb: kind for verb, kind in commands_of(game).items() if kind is not Several}
    if over is None:
        on_heroes = {verb: kind for verb, kind in camp.items() if issubclass(kind, OnHeroes)}
        return {**fight, **camp, **CAMPAIGN_COMMANDS, **on_heroes, **HISTORY_COMMANDS}
    fight.setdefault(RollTest.verb, RollTest)
    # Once the fight is over nobody acts, but the GM's overrides still apply to it.
    current = {verb: it for verb, it in fight.items() if not (over and it.for_players)}
    return {**fight, **camp, **current, **CAMPAIGN_COMMANDS, **HISTORY_COMMANDS}


def _find_command(world: World, data: Mapping[str, Any]) -> tuple[CommandClass, dict[str, Any]]:
    """Return the class of a command in JSON form, and its arguments."""
    seed = data.get("seed")
    if isinstance(seed, int) and abs(seed) > LARGEST_SEED:
        raise UnreadableError("a seed is at most 30 digits long")
    try:
        tree_of({key: value for key, value in data.items() if key != "seed"})
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except TreeError as error:
        raise UnreadableError(str(error)) from None
    except (ValueError, TypeError):
        raise UnreadableError("a command holds only plain text, numbers, lists and keys") from None
    arguments, verbs = dict(data), verbs_of(world)
    typed = str(arguments.pop("do", ""))
    if (verb := match(typed, verbs)) is None:
        raise UnreadableError(unknown_name_message("command", typed, verbs))
    return verbs[verb], arguments


def _permitted(
    world: World, data: Mapping[str, Any], viewer: Viewer
) -> tuple[CommandClass, dict[str, Any]]:
    kind, arguments = _find_command(world, data)
    permissions.check_verb(viewer, kind)
    return kind, arguments


def ignores_revision(world: World, data: Mapping[str, Any]) -> bool:
    """Say whether a command stands although others have acted since.

    That goes for exploring, and for the rolls that the GM has asked for.
    """
    verbs = verbs_of(world)
    verb = match(str(data.get("do", "")), verbs)
    return verb is not None and (
        verbs[verb] in (Reply, Withdraw) or is_free_action(world, verbs[verb])
    )


def resolve(history: History, data: Mapping[str, Any], viewer: Viewer) -> list[ResolvedCommand]:
    """Return the steps that a command would add, checked and ready to run, without running them."""
    return _resolve(history.unpaused(viewer), *_permitted(history.world, data, viewer), viewer)


def carry_out(history: History, data: Mapping[str, Any], viewer: Viewer) -> str:
    """Run a command, and return a label that says what has been done."""
    before, store = history.world, history.store
    done = _dispatch(history, data, viewer)
    # Drafts are in no world, so they are linked here to what may be about to change its name.
    if encounter_links.names_in(before) != encounter_links.names_in(history.world):
        for id, draft in store.drafts().items():
            if (linked := encounter_links.linked_draft(before, draft)) != draft:
                store.put_draft(id, linked)
    return done


def _dispatch(history: History, data: Mapping[str, Any], viewer: Viewer) -> str:
    kind, arguments = _permitted(history.world, data, viewer)
    if kind is WriteNote:
        return notes.write(history, viewer, require_valid(WriteNote, arguments))
    if kind is EraseNote:
        return notes.erase(history, require_valid(EraseNote, arguments))
    if kind is SetBackstory and not viewer.gm:
        own = permissions.with_own_heroes(history.world, viewer, kind, arguments)
        return backstories.write(history, viewer, require_valid(SetBackstory, own))
    if kind is Reply:
        return _reply(history, require_valid(Reply, arguments), viewer)
    if issubclass(kind, CampaignCommand) and kind.is_setting and not viewer.gm:
        resolved = _resolve_campaign_command(history.world, kind, arguments, viewer)
        if history.changes_nothing(resolved, viewer.name):
            return resolved.label
    # A hero cannot change under a paused command that has begun to spend its money.
    at_camp = kind is Import and history.head.scope == "camp" and history.head.question
    if issubclass(kind, CampaignCommand) and kind.during_pause and not at_camp:
        resolved = _resolve_campaign_command(history.world, kind, arguments, viewer)
        was_paused = history.head.question is not None
        history.add_during_pause(resolved, viewer.name)
        if was_paused:  # a switch to virtual dice answers a question for real ones
            history.play_on()
        return resolved.label
    if issubclass(kind, HistoryCommand):
        return require_valid(kind, arguments).apply(history, viewer)
    # One player's roll holds up nobody else's walk.
    waits = history.head.question and history.head.command.get("do") == ActFreely.verb
    if waits and issubclass(kind, FreeMove | DoorAction):
        (resolved,) = _resolve(history.store.world(history.head.base), kind, arguments, viewer)
        history.add_during_pause(resolved, viewer.name)
        return resolved.label
    if kind is SetAutopilot:
        _answer_open_prompts(history, require_valid(SetAutopilot, arguments), viewer)
    commands = _resolve(history.unpaused(viewer), kind, arguments, viewer)
    for resolved in commands:
        history.add(resolved, viewer.name)
    if commands[-1].resumes_clock():
        history.play_on()
    return commands[-1].label


def _reply(history: History, reply: Reply, viewer: Viewer) -> str:
    """Make a roll that the GM has asked for, ahead of any command that is paused."""
    world, paused = history.world, history.head.question is not None
    reply, label = reply.for_one_of(viewer.own_heroes(world), world)
    command = reply.model_copy(update={"in_pause": paused}).data()
    history.add_during_pause(ResolvedCommand("table", command, label), viewer.name)
    return label


def _answer_open_prompts(history: History, command: SetAutopilot, viewer: Viewer) -> None:
    """Answer any waiting questions of those who go on autopilot, as their tactics advise."""
    while command.on and (asked := history.head.question):
        if asked.seat not in seats_of(history.world, command.who):
            return
        GiveAnswer(option=AS_ADVISED).give(history, viewer)


def _resolve(
    world: World, kind: CommandClass, arguments: dict[str, Any], viewer: Viewer
) -> list[ResolvedCommand]:
    """Resolve a command. One that belongs after a fight first finishes a fight that is over."""
    if issubclass(kind, Command) and is_free_action(world, kind):
        command, label = resolve_free_action(world, kind, arguments, viewer)
        return [ResolvedCommand("table", command.data(), label)]
    if kind is RollTest:
        return [_resolve_test(world, arguments, viewer)]
    if issubclass(kind, Command):
        return [_resolve_fight_command(world, kind, arguments, viewer)]
    first = []
    if (issubclass(kind, DowntimeCommand) or kind is Start) and world.fight and world.fight_info:
        if finishes_first(world, kind, viewer):
            first.append(ResolvedCommand("table", Finish().data(), label_for(Finish, {})))
        elif issubclass(kind, DowntimeCommand) and (reason := why_no_break(world, kind)):
            raise IllegalError(f'"{kind.verb}" {reason}')
    if issubclass(kind, DowntimeCommand):
        return [*first, _resolve_downtime_command(world, kind, arguments, viewer)]
    assert issubclass(kind, CampaignCommand)
    return [*first, _resolve_campaign_command(world, kind, arguments, viewer)]


def finishes_first(world: World, kind: CommandClass, viewer: Viewer) -> bool:
    """Say whether a command for between fights finishes this one, rather than be given in it."""
    if not (world.current_fight()[0].over and viewer.gm):
        return False
    return not issubclass(kind, DowntimeCommand) or bool(why_no_break(world, kind))


def _resolve_downtime_command(
    world: World, kind: type[DowntimeCommand], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    subject, own = subject_of(kind), viewer.own_heroes(world)
    if subject and subject.required and len(own) == 1 and not match(subject.name, arguments):
        arguments = {subject.name: own[0], **arguments}
    command = require_valid(kind, references.with_heroes(kind, arguments, world.hero_names))
    permissions.check_downtime_command(world, viewer, command)
    data = command.data()
    return ResolvedCommand("camp", data, label_for(kind, data, world.game))


def _resolve_campaign_command(
    world: World, kind: type[CampaignCommand], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    fields = fields_of(kind).values()
    numbered = [one.name for one in fields if one.source in (NamesOf.COMBATANTS, NamesOf.SIDES)]
    typed = {kind.key_for(key): value for key, value in arguments.items()}
    arguments = permissions.with_own_heroes(world, viewer, kind, arguments)
    if numbered:
        arguments = references.with_numbers(kind, arguments, world.game, world.current_fight()[0])
    command = require_valid(kind, arguments)
    permissions.check_gm_fields(viewer, command)
    data = command.data()
    named = [*numbered, *(one.name for one in fields if one.role is Role.SUBJECT)]
    shown = {key: typed.get(key, value) if key in named else value for key, value in data.items()}
    return ResolvedCommand(
        "table", data, label_for(kind, shown, world.game if world.game_key else None)
    )


def _resolve_test(world: World, arguments: dict[str, Any], viewer: Viewer) -> ResolvedCommand:
    """Resolve a test in mid-fight. It is by default for the viewer's one hero, or whoever is up."""
    game, seen, heroes = world.game, fight_as_seen(world, viewer), world.current_fight()[1].heroes
    test = require_valid(RollTest, references.with_numbers(RollTest, arguments, game, seen))
    if test.who is None:
        own = [one.id for one in seen.combatants if viewer.plays(heroes.get(one.id))]
        if len(own) != 1 and seen.acting not in own:
            raise UnreadableError("say who rolls: test WHO SKILL")
        test = test.model_copy(update={"who": own[0] if len(own) == 1 else seen.acting})
    permissions.check_fight_command(world, viewer, test)
    label = label_for(RollTest, references.with_names(test, game, seen), game)
    return ResolvedCommand("table", TestInFight(test=test).data(), label)


def _resolve_fight_command(
    world: World, kind: type[Command], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    game, (fight, fight_info), seen = (
        world.game,
        world.current_fight(),
        fight_as_seen(world, viewer),
    )
    actor = None if fight.over else seen.actor()
    permissions.require_own(viewer, fight_info.heroes.get(actor.id) if actor else None)
    given = {kind.key_for(key) for key, value in arguments.items() if value is not None}
    is_named = (subject := subject_of(kind)) is not None and subject.name in given
    if actor is None and (kind is Autopilot or (kind.for_players and not is_named)):
        if world.is_exploring:
            raise IllegalError(NOBODY_IS_UP)
        waiting = 'it is held; say "advance" to begin' if fight_info.held else "nobody is up"
        raise IllegalError("the fight is over" if fight.over else waiting)
    if viewer.gm and kind.for_groups and (whole := _resolve_for_group(world, kind, arguments)):
        return whole
    command = require_valid(kind, references.with_numbers(kind, arguments, game, seen))
    permissions.check_fight_command(world, viewer, command)
    label = label_for(kind, references.with_names(command, game, seen), game)
    if actor and kind.for_players and value_in_role(command, Role.SUBJECT) is None:
        label = f"{actor.name}: {label}"
    if seen is fight:
        return ResolvedCommand("fight", command.data(), label)
    return _resolve_around_hidden(world, seen, command, label)


def _resolve_for_group(
    world: World, kind: type[Command], arguments: dict[str, Any]
) -> ResolvedCommand | None:
    """Resolve a command once for each of several combatants. Return None if it names just one."""
    fight, subject = world.current_fight()[0], subject_of(kind)
    if not subject or not (key := match(subject.name, arguments)) or arguments[key] is None:
        return None
    typed, ids = arguments[key], references.combatants(fight)
    names = references.group(fight, typed)
    if len(names) == 1 and isinstance(typed, str) and references.candidates(typed, ids) == names:
        return None
    able = [name for name in names if not (kind.for_players and fight.combatants[ids[name]].down)]
    if not able:
        raise IllegalError("none of them is standing")
    commands = [
        require_valid(
            kind, references.with_numbers(kind, arguments | {key: name}, world.game, fight)
        )
        for name in dict.fromkeys(able)
    ]
    shown = references.with_names(commands[0], world.game, fight) | {subject.name: typed}
    several = Several(commands=[one.data() for one in commands])
    return ResolvedCommand("fight", several.data(), label_for(kind, shown, world.game))


def _as_far_as_a_sighting(walk: Walk, fight: Fight, seen: Fight) -> Walk:
    """Cut a move where a foe comes into sight, so that nothing further on can affect it."""
    if not (isinstance(fight, Skirmish) and isinstance(seen, Skirmish) and fight.fog):
        return walk
    me = fight.pieces[fight.acting]
    route = route_for(seen, seen.pieces[me.id], walk.to, walk.via)
    cut = len(until_sighting(fight, me, route))
    return walk if cut == len(route) else list(walk.shortened())[-cut]


def _resolve_around_hidden(
    world: World, seen: Fight, command: Command, label: str
) -> ResolvedCommand:
    """Resolve a player's command in a fight that has creatures hidden from them.

    It is refused only for what they can see, and a move takes the way that they see. If something
    hidden blocks it, it becomes `BlockedByHidden`.
    """
    game, book, fight = world.game, world.book, world.current_fight()[0]
    attempt(game, book, seen, command)
    if isinstance(fight, Skirmish) and (
        tried := locked_door(fight, fight.pieces[fight.acting], command)
    ):
        return ResolvedCommand("table", tried.data(), label)
    if isinstance(command, MoveInWords):
        command = command.as_move(seen, game)
    if isinstance(command, Walk):
        command = _as_far_as_a_sighting(command.spelt_out(seen), fight, seen)

    def refusal(tried: Command) -> str:
        try:
            attempt(game, book, fight, tried)
        except IllegalError as error:
            return str(error)
        return ""

    if not (cause := refusal(command)):
        return ResolvedCommand("fight", command.data(), label)
    shorter = command.shortened() if isinstance(command, Walk) else ()
    move = next((one.data() for one in shorter if not refusal(one)), None)
    blocked = BlockedByHidden(who=fight.acting, cause=cause, move=move)
    return ResolvedCommand("table", blocked.data(), label)
