"""From what somebody asks for to a command that is ready to run, if they may give it."""

import json
from collections.abc import Mapping
from typing import Any

from fracas.campaign import notes
from fracas.campaign.commands.combat import BlockedByHidden
from fracas.campaign.commands.context import AS_ADVISED, GM, CampaignCommand
from fracas.campaign.commands.effects import OnEffect
from fracas.campaign.commands.fights import BringHero, Finish, Start
from fracas.campaign.commands.library import Import
from fracas.campaign.commands.notes import EraseNote, WriteNote
from fracas.campaign.commands.seats import SetAutopilot, seats_of
from fracas.campaign.commands.undo_and_answers import CONTROLS, Control, GiveAnswer
from fracas.campaign.history import ORDERS, History, ResolvedCommand, activities_of
from fracas.campaign.library import encounter_links
from fracas.campaign.parsing import references
from fracas.campaign.state import World
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.common.errors import ForbiddenError, IllegalError, UnreadableError
from fracas.common.models import Model, require_valid
from fracas.common.names import match, unknown
from fracas.engine.fight import Fight
from fracas.files.yaml_reader import TreeError, tree_of
from fracas.gamekit.commands.common import Several, commands_of
from fracas.gamekit.commands.freeform import MoveInWords
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.game import Command
from fracas.gamekit.grid.move import Walk
from fracas.gamekit.pausing import attempt

Kind = type[Command] | type[DowntimeCommand] | type[CampaignCommand] | type[Control]
LARGEST_SEED = 10**30


def verbs_of(world: World) -> dict[str, Kind]:
    """A word that means one thing in a fight and another after it has the sense that fits now."""
    if not world.game_key:
        return {**ORDERS, **CONTROLS}
    camp = {verb: kind for verb, kind in activities_of(world).items() if verb != "join"}
    fight = {verb: kind for verb, kind in commands_of(world.game).items() if kind is not Several}
    if world.fight is None:
        return {**fight, **camp, **ORDERS, **CONTROLS}
    # Once it is over nobody acts, but the GM still has the last word on it.
    ruling = {verb: it for verb, it in fight.items() if not (world.fight.over and it.for_players)}
    return {**fight, **camp, **ruling, **ORDERS, **CONTROLS}


def kind_of(world: World, data: Mapping[str, Any]) -> tuple[Kind, dict[str, Any]]:
    """The command's class, and its arguments."""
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
        raise UnreadableError(unknown("command", typed, verbs))
    return verbs[verb], arguments


def _permitted(
    world: World, data: Mapping[str, Any], viewer: Viewer
) -> tuple[Kind, dict[str, Any]]:
    kind, arguments = kind_of(world, data)
    if not kind.for_players:
        viewer.require_gm(f'give "{kind.verb}"')
    if viewer.heroes == ():
        raise ForbiddenError("one who plays none of the heroes only watches")
    return kind, arguments


def plans_for(history: History, data: Mapping[str, Any], viewer: Viewer) -> list[ResolvedCommand]:
    return _plans(history.unpaused(viewer), *_permitted(history.world, data, viewer), viewer)


def carry_out(history: History, data: Mapping[str, Any], viewer: Viewer) -> str:
    """Carry out a command, and say what has been done."""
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
    # A hero cannot change under a paused command that has begun to spend its money.
    at_camp = kind is Import and history.head.scope == "camp" and history.head.question
    if issubclass(kind, CampaignCommand) and kind.during_pause and not at_camp:
        plan = _table_plan(history.world, kind, arguments, viewer)
        history.add_during_pause(plan, viewer.name)
        return plan.label
    if issubclass(kind, Control):
        return require_valid(kind, arguments).apply(history, viewer)
    if kind is SetAutopilot:
        _answer_for_them(history, require_valid(SetAutopilot, arguments), viewer)
    plans = _plans(history.unpaused(viewer), kind, arguments, viewer)
    for plan in plans:
        history.add(plan, viewer.name)
    if plans[-1].resumes_clock():
        history.go_on()
    return plans[-1].label


def _answer_for_them(history: History, order: SetAutopilot, viewer: Viewer) -> None:
    """A player who has left the table may have left a prompt open."""
    while order.on and (asked := history.head.question):
        if asked.seat not in seats_of(history.world, order.who):
            return
        GiveAnswer(option=AS_ADVISED).give(history, viewer)


def _plans(
    world: World, kind: Kind, arguments: dict[str, Any], viewer: Viewer
) -> list[ResolvedCommand]:
    """What belongs after a fight first finishes one that is over."""
    if issubclass(kind, Command):
        return [_fight_plan(world, kind, arguments, viewer)]
    first = []
    if (issubclass(kind, DowntimeCommand) or kind is Start) and world.fight and world.fight_info:
        if world.fight.over and viewer.gm:
            first.append(ResolvedCommand("table", Finish().data(), Finish.verb))
        elif kind is not Start:
            raise IllegalError(f'"{kind.verb}" must wait until {world.fight_info.name} is finished')
    if issubclass(kind, DowntimeCommand):
        return [*first, _camp_plan(world, kind, arguments, viewer)]
    assert issubclass(kind, CampaignCommand)
    return [*first, _table_plan(world, kind, arguments, viewer)]


def _require_own(viewer: Viewer, hero: str | None, command: Model) -> None:
    if getattr(command, "forced", False) or getattr(command, "secretly", False):
        viewer.require_gm("force an action, or keep a roll secret")
    if not viewer.plays(hero):
        raise ForbiddenError("a player acts only for their own heroes, and in their turns")


def _camp_plan(
    world: World, kind: type[DowntimeCommand], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    if "who" in kind.model_fields and kind.model_fields["who"].is_required():
        own = viewer.own_heroes(world)
        if len(own) == 1 and not match("who", arguments):
            arguments = {"who": own[0], **arguments}
    activity = require_valid(kind, references.with_heroes(kind, arguments, world.hero_names))
    _require_own(viewer, getattr(activity, "who", None), activity)
    for diner in getattr(activity, "diners", []):
        _require_own(viewer, diner, activity)
    if (rival := getattr(activity, "against", None)) and not match(rival, world.hero_names):
        viewer.require_gm("set a hero against an enemy")
    data = activity.data()
    return ResolvedCommand("camp", data, references.in_words(data))


def _table_plan(
    world: World, kind: type[CampaignCommand], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    numbered = arguments
    if issubclass(kind, OnEffect | BringHero):
        numbered = references.with_numbers(kind, arguments, world.game, world.under_way()[0])
    elif viewer.heroes is not None and "who" in kind.model_fields:
        numbered = arguments | {match("who", arguments) or "who": _own(world, arguments, viewer)}
    data = require_valid(kind, numbered).data()
    named = {kind.key_for(key): value for key, value in arguments.items()}
    shown = {
        key: named.get(key, value) if key in ("who", "side") else value
        for key, value in data.items()
    }
    return ResolvedCommand("table", data, references.in_words(shown))


def _own(world: World, arguments: dict[str, Any], viewer: Viewer) -> list[str]:
    """Of the player's heroes, those named, or else all. The names are as the table now has them."""
    seats = {world.hero_seat(name) for name in viewer.heroes or ()}
    own = [name for key, name in seats_of(world, []).items() if key in seats]
    typed = arguments.get(match("who", arguments) or "who") or own
    names = [
        references.candidates(str(one), own)
        for one in (typed if isinstance(typed, list) else [typed])
    ]
    if not names or any(len(found) != 1 for found in names):
        raise ForbiddenError("a player acts only for their own heroes")
    if match(GM, own) or match(references.EVERYONE, own):
        raise ForbiddenError("a hero of that name is for the GM to set")
    return [found[0] for found in names]


def _fight_plan(
    world: World, kind: type[Command], arguments: dict[str, Any], viewer: Viewer
) -> ResolvedCommand:
    game, (fight, fight_info), seen = world.game, world.under_way(), fight_as_seen(world, viewer)
    actor = None if fight.over else seen.actor()
    if not viewer.plays(fight_info.heroes.get(actor.id) if actor else None):
        raise ForbiddenError("a player acts only for their own heroes, and in their turns")
    if kind.for_players and actor is None and "who" not in kind.model_fields:
        waiting = 'it is held; say "advance" to begin' if fight_info.held else "nobody is up"
        raise IllegalError("the fight is over" if fight.over else waiting)
    if viewer.gm and kind.for_groups and (whole := _group_plan(world, kind, arguments)):
        return whole
    command = require_valid(kind, references.with_numbers(kind, arguments, game, seen))
    label = references.in_words(references.with_names(command, game, seen))
    if actor is None or not kind.for_players:
        return ResolvedCommand("fight", command.data(), label)
    doer = getattr(command, "who", None)
    _require_own(viewer, fight_info.heroes.get(actor.id if doer is None else doer), command)
    label = f"{actor.name}: {label}" if doer is None else label
    if seen is fight:
        return ResolvedCommand("fight", command.data(), label)
    return _unawares(world, seen, command, label)


def _group_plan(
    world: World, kind: type[Command], arguments: dict[str, Any]
) -> ResolvedCommand | None:
    """None if the command is for just the one whom it names."""
    fight, key = world.under_way()[0], match("who", arguments)
    if key is None or arguments[key] is None:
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
    label = references.in_words(
        references.with_names(commands[0], world.game, fight) | {"who": typed}
    )
    return ResolvedCommand(
        "fight", Several(commands=[one.data() for one in commands]).data(), label
    )


def _unawares(world: World, seen: Fight, command: Command, label: str) -> ResolvedCommand:
    """A player's command is refused only for what they can see, and takes the way they see."""
    game, book, fight = world.game, world.book, world.under_way()[0]
    attempt(game, book, seen, command)
    if isinstance(command, MoveInWords):
        command = command.move(seen, game)
    if isinstance(command, Walk):
        command = command.spelt_out(seen)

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
    stumble = BlockedByHidden(who=fight.acting, cause=cause, move=move)
    return ResolvedCommand("table", stumble.data(), label)
