"""Builds the views of tokens: their labels, their art, and the marks of conditions and effects."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, product
from string import ascii_lowercase

from fracas.campaign import tokens
from fracas.campaign.numbering import stem_and_number
from fracas.campaign.state import World
from fracas.campaign.views.effects import label_of, time_left_on
from fracas.campaign.views.models import EffectView, MarkView, TokenView
from fracas.common.caching import IdentityKey
from fracas.engine.combatant import Combatant
from fracas.gamekit.downtime.state import HOUR


def _abbreviations(stem: str) -> Iterator[str]:
    """Yield ever less obvious abbreviations of a name. None has a digit, so a number can follow."""
    words = ["".join(filter(str.isalpha, word)) for word in stem.split()]
    first, *rest = [word for word in words if word] or ["X"]
    if rest:
        yield first[0] + rest[-1][0]
    yield first[:2]
    yield from (first[0] + letter for letter in first[2:] + "".join(rest))
    for length in count(1):
        yield from (first[0] + "".join(it) for it in product(ascii_lowercase, repeat=length))


def labels(*groups: Iterable[str]) -> dict[str, str]:
    """Give each name a short label of its own, such as `Ba2` for Bandit 2.

    No label depends on the names in a later group, so put those that players may not know last.
    """
    found: dict[str, str] = {}
    letters: dict[str, str] = {}  # by stem
    taken: set[str] = set()
    for name in (name for group in groups for name in sorted(group)):
        if (stem := stem_and_number(name)[0]) not in letters:
            letters[stem] = next(it for it in _abbreviations(stem) if it.casefold() not in taken)
            taken.add(letters[stem].casefold())
        found[name] = letters[stem] + name.removeprefix(stem).strip()
    return found


def token_view(world: World, kinds: list[str], label: str, *, hero: bool) -> TokenView:
    art = tokens.art_for(world, kinds, hero=hero)
    return TokenView(label=label, icon=art.icon, portrait=art.portrait)


def combatant_tokens(world: World, shown: list[Combatant]) -> dict[int, TokenView]:
    """Return each one's token, by id. They are cached, since few steps change them."""
    fight, fight_info = world.current_fight()
    key = IdentityKey(world, world.library, world.camp, fight_info)
    return _tokens(key, tuple((it.id, it.name, fight_info.hides(fight, it)) for it in shown))


@lru_cache(maxsize=16)
def _tokens(
    key: IdentityKey[World], shown: tuple[tuple[int, str, bool], ...]
) -> dict[int, TokenView]:
    world = key.record
    fight, fight_info = world.current_fight()
    label = labels(
        (name for id, name, _ in shown if id in fight_info.heroes),
        *([stem] for stem in fight_info.stems_seen),  # so that no label changes as others come
        (name for _, name, hidden in shown if not hidden),
        (name for _, name, _ in shown),
    )
    return {
        id: token_view(
            world,
            tokens.kinds_of(world, fight.combatants[id]),
            label[name],
            hero=id in fight_info.heroes,
        )
        for id, name, _ in shown
    }


def mark_views(world: World, conditions: list[str], effects: list[EffectView]) -> list[MarkView]:
    """Describe conditions and then effects, with those that run out before those of gear.

    What a creature always has gets no mark, which would make it look like a passing state.
    """
    if not (conditions or effects):
        return []
    art = world.game.token_art
    marks = [
        MarkView(name=name, icon=(it := art.condition(name)).icon, means=it.meaning(world.book))
        for name in conditions
    ]
    return marks + [
        MarkView(
            name=label_of(one),
            icon=art.effect_icon(one.name),
            means=one.does,
            effect=True,
            left=_time_left(one),
        )
        for one in sorted(effects, key=lambda effect: effect.innate)
        if one.gear or not one.innate or time_left_on(one)
    ]


def _time_left(effect: EffectView) -> str:
    """Say how long an effect has left in at most three characters, or else not at all."""
    left = str(effect.rounds or effect.turns or "")
    if minutes := effect.minutes:
        left = f"{minutes}m" if minutes < HOUR else f"{minutes // HOUR}h"
    return left * (len(left) <= 3)
