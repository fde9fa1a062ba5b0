"""Features crossed at random. After every step the campaign must still be whole, and keep secrets.

The test keeps its own account of each hero's experience and money, and of who is still secret.
"""

import json
import os
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

import fracas
from fracas.games.nezdriodel.coins import read_coins
from tests.campaign.driver import CASTS, each_game, story

STEPS = 70
SEEDS = range(20) if os.environ.get("FRACAS_FUZZ") == "long" else [1, 2]
# A character file's key for experience, how much to award, and the smallest coin.
EARNED = {
    "martin": ("advances", 1, ""),
    "nezdriodel": ("xp", 50, "c"),
    "questfrp": ("xp", 500, ""),
}
GMS_WORDS = "Forthegmalone"


class Evening:
    def __init__(self, table, game, seed):
        self.table, self.game, self.random, self.names = table, game, Random(seed), 0
        self.sample, self.foe = CASTS[game]
        self.file = table.do(f"import {self.sample}").campaign.character(table.view.heroes[0].name)
        self.start_of_a_hero = self.holdings(table.view.heroes[0])
        self.books = {"heroes": {table.view.heroes[0].id: self.start_of_a_hero}, "secret": set()}
        self.past = {0: {"heroes": {}, "secret": set()}, 1: deepcopy(self.books)}
        self.backup, self.done = None, Counter()
        self.own = table.view.heroes[0].id
        self.key = table.campaign.admit("Player", [table.view.heroes[0].name]).key

    @property
    def gm(self):
        return self.table.campaign

    @property
    def head(self):
        with self.gm._open():
            return self.gm._store.head

    def name(self, stem):
        self.names += 1
        return f"{stem}{chr(97 + self.names // 26)}{chr(97 + self.names % 26)}"

    def hero(self):
        return self.random.choice(self.table.view.heroes)

    def holdings(self, hero):
        earned = self.gm.character(hero.name).get(EARNED[self.game][0])
        purse = hero.gauges.get("money", "0")
        if self.game == "nezdriodel":
            return earned or 0, read_coins(purse)
        money = int(re.match(r"[\d,]*", purse)[0].replace(",", "") or 0)
        return earned or 5000 * (self.game == "questfrp"), money

    def credit(self, id, earned, money):
        had = self.books["heroes"][id]
        self.books["heroes"][id] = had[0] + earned, had[1] + money

    def draft(self, kind):
        return self.random.choice(list(self.gm.drafts.of_kind(kind)))

    # Each of these is one thing that a GM or a player might do.

    def award(self):
        hero, (key, amount, coin) = self.hero(), EARNED[self.game]
        self.table.do({"do": "award", "who": hero.name, key: amount, "money": f"30{coin}"})
        self.credit(hero.id, amount, 30)

    def pay(self):
        giver, taker, coin = self.hero(), self.hero(), EARNED[self.game][2]
        self.table.do({"do": "pay", "who": giver.name, "money": f"7{coin}", "target": taker.name})
        self.credit(giver.id, 0, -7)
        self.credit(taker.id, 0, 7)

    def recruit(self):
        view = self.gm.add(self.file | {"name": self.name("Hero")}).view
        self.books["heroes"][view.heroes[-1].id] = self.start_of_a_hero

    def retire(self):
        hero = self.random.choice(self.table.view.heroes[2:])
        self.table.do({"do": "retire", "who": hero.name})
        del self.books["heroes"][hero.id]

    def import_the_first_file_again(self):
        self.gm.add(self.file | {"name": self.hero().name}, replace=True)

    def wound(self):
        self.table.do({"do": "damage", "who": self.hero().name, "amount": "d6+4"})

    def begin_a_hero_draft(self):
        id = self.gm.hero_drafts.from_hero(self.hero().name)
        self.gm.hero_drafts.edit(id, {("name",): self.name("Hero")})

    def save_a_hero_draft(self):
        known = {one.id for one in self.table.view.heroes}
        id = self.draft("character")
        if self.gm.drafts.get("character", id).subject in known:
            self.gm.hero_drafts.save(id)
            assert {one.id for one in self.table.view.heroes} == known

    def begin_an_encounter_draft(self):
        id = self.gm.encounter_drafts.new()
        draft = self.gm.drafts.get("encounter", id)
        sides = deepcopy(draft.data["sides"])
        enemy = self.random.choice([self.foe, *self.table.view.enemies])
        lurker = {"enemy": enemy, "name": self.name("Lurker"), "hidden": True}
        sides["Foes"] = [{"enemy": enemy, "count": 2}, lurker]
        traitor = self.file | {"name": self.name("Lurker"), "notes": GMS_WORDS}
        sides["Heroes"].append({"character": traitor, "hidden": True})
        data = draft.data | {"name": self.name("Fight"), "notes": GMS_WORDS, "sides": sides}
        self.gm.drafts.update(id, draft, data)

    def start_a_draft(self):
        id = self.draft("encounter")
        if len(self.gm.drafts.get("encounter", id).data["sides"]["Heroes"]) > 1:
            self.gm.encounter_drafts.save_and_start(id)
            hidden = [one.name for one in self.table.view.fight.combatants if one.hidden]
            self.books["secret"] |= set(hidden)
            self.table.do("begin")

    def play(self):
        for _ in range(4):
            self.table.do("auto")

    def real_dice(self):
        self.table.do(self.random.choice(["dice real", "dice virtual"]))

    def hide_or_reveal(self):
        foes = [one for one in self.table.view.fight.combatants if not one.hero]
        one = self.random.choice(foes)
        self.table.do({"do": "set hidden", "who": one.name, "hidden": not one.hidden})

    def finish(self):
        self.table.do(self.random.choice(["finish", "abandon"]))

    def house_rule(self):
        name = self.name("Brute")
        file = {"game": self.game, "house_rules": {"enemies": {name: {"like": self.foe}}}}
        self.gm.add(file, replace=self.random.random() < 0.5)
        assert ("enemies", name) in [(one.table, one.name) for one in self.gm.library.homebrew()]

    def enemy(self):
        own, name = self.table.view.enemies, self.name("Brute")
        self.table.do(
            self.random.choice(
                [f"add enemy {name} {{like: {self.random.choice([self.foe, *own])}}}"]
                + [f"rename stat block {one} {name}" for one in own[:1]]
                + [f"forget {one}" for one in own[-1:]]
            )
        )

    def effect(self):
        fight = self.table.view.fight
        one = self.random.choice(fight.combatants if fight else self.table.view.heroes)
        # Nothing that this one does can be seen, so on a foe it stays a secret.
        name = GMS_WORDS if fight and not one.hero else "Boon"
        time = self.random.choice([{}, {"rounds": 2}, {"turns": 1}, {"hours": 1}])
        self.table.do({"do": "effect", "who": one.name, "name": name, "defense": 1} | time)

    def end_an_effect(self):
        self.table.do({"do": "end effect", "who": "everyone", "name": "Boon"})

    def wait(self):
        self.table.do("wait 40 minutes")

    def note(self):
        self.table.do(f"note {GMS_WORDS}")

    def players_note(self):
        redo = self.table.view.redo
        self.gm.as_player(self.key).do("note Ours")
        assert self.table.view.redo == redo

    def undo(self):
        if self.head > 1:
            self.table.do("undo")

    def redo(self):
        self.table.do("redo")

    def back_up(self):
        self.gm.export(self.table.path.with_name("backup"))
        self.backup = deepcopy(self.past), story(self.gm)

    def restore(self):
        self.past, then = deepcopy(self.backup[0]), self.backup[1]
        self.gm.restore(self.table.path.with_name("backup"))
        assert story(self.gm) == then

    def choices(self):
        view = self.table.view
        always = [self.note, self.players_note, self.undo, self.enemy, self.house_rule]
        always += [
            self.begin_a_hero_draft,
            self.back_up,
            self.effect,
            self.effect,
            self.end_an_effect,
        ]
        always += [self.redo] * 3 * bool(view.redo) + [self.restore] * bool(self.backup)
        if view.fight:
            return always + [self.play, self.hide_or_reveal, self.finish] * 3 + [self.real_dice]
        has = {kind: bool(self.gm.drafts.of_kind(kind)) for kind in ("character", "encounter")}
        return [
            *always,
            *[self.award, self.pay, self.import_the_first_file_again] * 2,
            *[self.wound, self.wait, self.begin_an_encounter_draft],
            *([self.recruit] * 2 if len(view.heroes) < 3 else [self.retire]),
            *[self.save_a_hero_draft] * 3 * has["character"],
            *[self.start_a_draft if has["encounter"] else self.begin_an_encounter_draft] * 3,
        ]

    def step(self):
        deed, before = self.random.choice(self.choices()), self.head
        with suppress(fracas.IllegalError, fracas.UnreadableError):
            deed()
            self.done[deed.__name__] += 1
        if deed in (self.undo, self.redo, self.restore):
            self.books = deepcopy(self.past[self.head])
        elif self.head != before:
            fighters = self.table.view.fight.combatants if self.table.view.fight else []
            self.books["secret"] -= {one.name for one in fighters if not one.hidden}
            # Only the last of several commands in a row changes the accounts.
            for number in range(before + 1, self.head + 1):
                self.past[number] = deepcopy(
                    self.past[before] if number < self.head else self.books
                )
        return deed.__name__

    def check(self):
        table, shown = self.table, story(self.gm)
        assert story(table.reopen().campaign) == shown
        copy = table.path.with_name("copy")
        assert self.gm.export(copy) == []
        table.path.with_name("restored").unlink(missing_ok=True)
        with fracas.Campaign(table.path.with_name("restored")) as restored:
            restored.restore(copy)
            assert story(restored) == shown
            for kind in ("character", "encounter"):
                assert restored.drafts.of_kind(kind) == self.gm.drafts.of_kind(kind)
        heroes = table.view.heroes
        assert {one.id: self.holdings(one) for one in heroes} == self.books["heroes"]
        player = self.gm.as_player(self.key)
        assert player.view().yours == [one.name for one in heroes if one.id == self.own]
        sent = [player.view(), *player.log(), *player.offers(odds=False), *player.commands()]
        files = [player.character(one.name) for one in heroes]
        text = json.dumps([[one.to_dict() for one in sent], files, player.completions("attack ")])
        assert not [secret for secret in (GMS_WORDS, *self.books["secret"]) if secret in text]


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_miscounted_or_leaked(table, game, seed):
    evening, story_so_far = Evening(table, game, f"{game} {seed}"), []
    for _ in range(STEPS):
        story_so_far.append(evening.step())
        try:
            evening.check()
        except AssertionError as error:
            error.add_note(f"After: {', '.join(story_so_far)}")
            raise
    assert len(evening.done) >= 12
