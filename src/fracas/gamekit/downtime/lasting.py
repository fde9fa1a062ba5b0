"""The effects that stay on a hero between fights, and the uses of its specials that still count.

Times are on the campaign's clock, so they run down however it is moved.
"""

from dataclasses import replace
from typing import Any

from fracas.common.english import plural
from fracas.common.errors import Findings
from fracas.common.names import match, unknown_name_message
from fracas.engine.combatant import Combatant
from fracas.engine.effects.active import ActiveEffect
from fracas.engine.effects.definitions import Effect, Special
from fracas.engine.effects.specials import specials_of
from fracas.engine.effects.timing import add_effect, find_effect, starting_now
from fracas.engine.fight import Fight
from fracas.gamekit.downtime.file_state import (
    NO_TIME_LIMIT,
    EffectState,
    HeroState,
    capped,
    time_left,
)
from fracas.gamekit.downtime.state import DAY, HOUR, Hero, LastingEffect
from fracas.gamekit.effects.definitions import effect_cells, known_effect, made_up
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.effects.wording import what_it_does
from fracas.gamekit.game import Game
from fracas.gamekit.rulebook.tables import Rulebook

# How long a use counts. One for each `fight` that is made between fights counts against the next.
PERIODS = {"fight": HOUR, "hour": HOUR, "day": DAY}


class LastingEffects:
    """Moves effects and uses between a hero, its fighter and its file, at the time `now`."""

    def __init__(self, game: Game, book: Rulebook, now: int) -> None:
        self.terms, self.book, self.now = game.effect_terms, book, now

    def on(self, hero: Hero) -> list[LastingEffect]:
        """List the effects on a hero whose time is not up."""
        return [one for one in hero.lasting if one.ends is None or one.ends > self.now]

    def _in_table(self, name: str) -> Effect | None:
        return known_effect(self.terms, self.book, name) if self.terms else None

    def effect(self, one: LastingEffect) -> Effect:
        """Return what an effect does, with the time that it has left."""
        known = self._in_table(one.name) if one.from_table else None
        effect = known or made_up(self.terms, self.book, one.name, one.cells)
        timed = one.ends is not None and not (one.rounds or one.turns)
        minutes = (one.ends or 0) - self.now if timed else 0
        return replace(effect, rounds=one.rounds, turns=one.turns, minutes=minutes)

    def stored(self, effect: Effect) -> LastingEffect:
        """Return an effect that begins now, as a hero keeps it.

        One in rounds or turns waits for the next fight, and is lost if time passes first.
        """
        known, cells = self._in_table(effect.name), effect_cells(effect)
        minutes = 1 if effect.rounds or effect.turns else effect.minutes
        return LastingEffect(
            name=effect.name,
            ends=self.now + minutes if minutes else None,
            rounds=effect.rounds,
            turns=effect.turns,
            cells=cells,
            from_table=known is not None and effect_cells(known) == cells,
        )

    def put(self, hero: Hero, effect: Effect) -> None:
        """Put an effect on a hero, in place of any of its name."""
        self.remove(hero, effect.name)
        hero.lasting.append(self.stored(effect))

    def remove(self, hero: Hero, name: str) -> None:
        hero.lasting = [one for one in hero.lasting if one.name != name]

    def recent_uses(self, hero: Hero, special: Special) -> list[int]:
        """Return the times of the uses that still count against a special's limit."""
        times = hero.special_uses.get(special.name, [])
        return [at for at in times if self.now - at < PERIODS[special.per]]

    def carry_in(self, hero: Hero, fight: Fight, me: Combatant) -> None:
        for one in self.on(hero):
            add_effect(me, starting_now(fight, me, self.effect(one), False))
        if hero.special_uses:
            used = {it.name: len(self.recent_uses(hero, it)) for it in _limited(me)}
            me.specials_used = me.specials_used | {name: n for name, n in used.items() if n}

    def carry_out(self, hero: Hero, me: Combatant, *, after_fight: bool) -> None:
        if hero.lasting or me.active_effects:
            kept = [one for one in me.active_effects if not one.innate]
            if after_fight:
                kept = [one for one in kept if self._outlasts_fight(hero, one)]
            # One that an innate copy outlasts is still there if the hero loses that copy.
            innate = [one.effect.name for one in me.active_effects if one.innate]
            covered = [one for one in hero.lasting if one.name in innate]
            covered = [one for one in covered if not (after_fight and (one.rounds or one.turns))]
            hero.lasting = [self.stored(_with_time_left(hero, one)) for one in kept] + covered
        if hero.special_uses or me.specials_used:
            # Those of a special that it has put away or lent still count.
            uses = self._uses_in_last_day(hero)
            for special in _limited(me):
                times = self.recent_uses(hero, special)
                times += [self.now] * (me.specials_used.get(special.name, 0) - len(times))
                uses[special.name] = [] if after_fight and special.per == "fight" else times
            hero.special_uses = {name: times for name, times in uses.items() if times}

    def _uses_in_last_day(self, hero: Hero) -> dict[str, list[int]]:
        uses = hero.special_uses.items()
        return {name: [at for at in times if self.now - at < DAY] for name, times in uses}

    def _outlasts_fight(self, hero: Hero, one: ActiveEffect) -> bool:
        """Say whether an effect stays on a hero after the fight.

        One timed in minutes does, and one in rounds or turns does not. One with no time does,
        unless it is a bare reminder that was made up during the fight.
        """
        name = one.effect.name
        if one.until or one.minutes:
            return not one.until
        brought = any(it.name == name for it in hero.lasting)
        known = self._in_table(name)
        return bool(brought or effect_cells(one.effect) or (known and not effect_cells(known)))

    def saved(self, hero: Hero) -> dict[str, Any]:
        """Return the keys of a file's `state` that hold a hero's effects and uses."""
        uses = self._uses_in_last_day(hero).items()
        return {
            "effects": {one.name: self._written(one) for one in self.on(hero)},
            "specials_used": {it: [self.now - at for at in ats] for it, ats in uses if ats},
        }

    def _written(self, one: LastingEffect) -> EffectState:
        known = self._in_table(one.name) is not None
        # A key says that it is not the table's, even if it has no figures.
        cells = {} if known and one.from_table else one.cells or ({"attack": 0} if known else {})
        if one.rounds or one.turns:
            return EffectState(None, one.rounds, one.turns, cells)
        return EffectState(None if one.ends is None else capped(one.ends - self.now), 0, 0, cells)

    def _read(self, name: str, written: EffectState) -> Effect:
        known = None if written.cells else self._in_table(name)
        effect = known or made_up(self.terms, self.book, name, written.cells)
        minutes = written.minutes or 0
        return replace(effect, rounds=written.rounds, turns=written.turns, minutes=minutes)

    def load(self, hero: Hero, state: HeroState) -> None:
        """Replace a hero's effects and uses with those in a file's `state`."""
        hero.lasting = []
        for name, written in state.effects.items():
            self.put(hero, self._read(name, written))
        uses = state.specials_used.items()
        hero.special_uses = {name: [self.now - ago for ago in times] for name, times in uses}

    def check(self, state: HeroState, others: list[str], findings: Findings) -> None:
        """Warn of each effect that may be a misspelling. `others` are the game's own names."""
        if self.terms is None:
            return
        known = [*self.book[EFFECTS].rows, *others]
        for name, written in state.effects.items():
            if not written.cells and not match(name, known):
                findings.at("effects", name).warning(
                    f"it is only a reminder: {unknown_name_message('effect', name, known)}"
                )

    def sheet_entries(self, state: HeroState) -> dict[str, str]:
        """Say of each effect in a file's `state` how long it has left, and what it does."""
        effects = [self._read(name, written) for name, written in state.effects.items()]
        said = {one.name: (_left(one), what_it_does(self.terms, one)) for one in effects}
        return {name: ". ".join(filter(None, words)) for name, words in said.items()}


def regenerate(fight: Fight, me: Combatant, bearer: Combatant, minutes: int) -> None:
    """Have each effect that heals every round heal `me` once a minute, by its mean.

    `bearer` is `me` as it was when those minutes began.
    """
    for effect in [] if bearer.down else bearer.effect_totals().effects:
        active = find_effect(bearer, effect.name)
        if effect.heals is None or (active and active.until):
            continue
        if minutes and not me.down and me.health < me.most_health:
            times = min(minutes, (active and active.minutes) or minutes)
            healing = fight.sum()
            healing.add(effect.name, min(times * effect.heals.mean() // 10, me.most_health))
            fight.effect_rules().heal(fight, me, healing)


def _left(effect: Effect) -> str:
    if count := effect.rounds or effect.turns:
        return f"for {plural(count, 'round' if effect.rounds else 'turn')} of the next fight"
    return time_left(effect.minutes) if effect.minutes else NO_TIME_LIMIT


def _with_time_left(hero: Hero, one: ActiveEffect) -> Effect:
    """Return an effect with the time that it has, which a second copy may have changed."""
    if not one.until:
        return replace(one.effect, rounds=0, turns=0, minutes=one.minutes)
    # Only between fights, where no round has begun.
    copies: list[Effect | LastingEffect] = [
        one.effect,
        *(it for it in hero.lasting if it.name == one.effect.name),
    ]
    rounds, turns = max(((it.rounds, it.turns) for it in copies), key=sum)
    return replace(one.effect, rounds=rounds, turns=turns, minutes=0)


def _limited(me: Combatant) -> list[Special]:
    return [one for one in specials_of(me) if one.uses and not (one.item or one.own_count)]
