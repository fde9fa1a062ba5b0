"""What heroes carry from fight to fight, and what they do in between."""

import pytest
import yaml

import fracas
from fracas.gamekit.downtime.commands import Award, Join
from tests.campaign.driver import CASTS, each_game, rat, skirmish, story
from tests.campaign.heroes import sample, scene_of
from tests.games.martin.scene import character, foe, hero, lavish


@each_game
def test_wounds_and_death_are_carried_on_only_if_the_fight_is_finished(table, game):
    table.begin(skirmish(game)).do("set health ana 4", "dead cy", "abandon")
    assert table["Ana"].health == table["Ana"].most_health
    table.do("undo", "finish").reopen().begin(skirmish(game))
    assert (table["Ana"].health, table["Bo"].state, table["Cy"].state) == (4, "unhurt", "dead")
    table.do("finish", "set wounds cy 0")
    assert (table["Cy"].dead, table["Cy"].health) == (False, table["Cy"].most_health)


@each_game
def test_what_belongs_after_a_fight_waits_for_it_or_finishes_it(table, game):
    table.begin(skirmish(game))
    assert table.refusal("award money 5") == '"award" must wait until Skirmish is finished'
    assert "still under way" in table.refusal({"do": "start", "encounter": skirmish(game)})
    table.do("set health rat 0", "award money 5")
    assert [(one.name, one.winner) for one in table.view.fights] == [("Skirmish", "Party")]
    told = [line.text for line in table.campaign.log(fight=1)]
    assert told[0] == "Skirmish" and "Victory for Party." in told and "reward" not in "".join(told)


@each_game
def test_only_the_characters_on_the_partys_side_join(table, game):
    rival = {"character": CASTS[game][0], "name": "Rival"}
    table.begin(skirmish(game, ["Ana"], [rival]))
    assert [one.name for one in table.view.heroes] == ["Ana"]
    assert table.player("Ana").view().fight.combatants[-1].health is None


@each_game
def test_loot_is_taken_once_passed_on_and_equipped(table, game):
    table.begin(skirmish(game, foes=[rat(game, count=2)])).do("damage vermin 999", "finish")
    item = next(iter(table.view.spoils))
    table.do(f"loot ana {item} 1", "loot bo", f"give ana {item} to bo")
    assert (table["Ana"].pack.get(item), table["Bo"].pack[item], table.view.spoils) == (None, 2, {})
    assert table.refusal("loot cy") == "the fallen have left nothing to take"
    table.do(f"equip bo {item}")
    assert (
        table.campaign.sheet("Bo").attacks[0].name.startswith(item) and table["Bo"].pack[item] == 1
    )
    assert table.do(f"unequip bo {item}", f"discard bo {item}")["Bo"].pack[item] == 1


@each_game
def test_a_beaten_party_takes_no_loot(table, game):
    table.begin(skirmish(game, foes=[rat(game, count=2)]))
    table.do("damage rat 1 999", "damage party 999", "finish")
    assert (table.view.fights[0].winner, table.view.spoils) == ("Vermin", {})


def test_a_rank_that_is_too_dear_is_refused_with_its_price(table):
    table.begin(skirmish("questfrp")).do("finish")
    wish = "improve ana Handheld Weapon CR (Longsword) 4"
    refusal = table.refusal(wish)
    price = table.do("award 90000 xp", wish).campaign.log()[-1].text.split("for ")[-1]
    assert f"costs {price.rstrip('.')}, and Ana has" in refusal


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [("martin", "12", "19"), ("nezdriodel", "162g", "169g"), ("questfrp", "12", "19")],
)
def test_money_is_awarded_and_passed_on(table, game, before, after):
    table.begin(skirmish(game)).do("finish", "award 12 money", "pay ana 7 to bo")
    assert (table["Cy"].gauges["money"], table["Bo"].gauges["money"]) == (before, after)
    refusal = "short" if game == "nezdriodel" else "Ana has only 5, and cannot pay 5,000"
    assert refusal in table.refusal("pay ana 5000")


@pytest.mark.parametrize(
    ("game", "award", "improvement", "stat"),
    [
        ("martin", "1 advance", "Power", "Power"),
        ("nezdriodel", "xp 200", "stat Smarts", "Smarts"),
        ("questfrp", "90000 xp", "Handheld Weapon CR (Longsword) 4", None),
    ],
)
def test_experience_is_spent_and_the_exported_hero_is_legal(table, game, award, improvement, stat):
    table.begin(skirmish(game)).do("finish")
    before = table.campaign.sheet("Ana")
    table.refusal(f"improve ana {improvement}")
    table.do(f"award {award}", f"improve ana {improvement}")
    after = fracas.sheet(table.campaign.character("Ana"))
    assert after.legal
    if stat:
        assert after.stats[stat] == before.stats[stat] + 1
    else:
        assert after.attacks[0].to_hit == before.attacks[0].to_hit + 4


def test_martins_party_sleeps_with_a_healer(table):
    table.campaign.add(lavish())
    for name in ("Hero", "Medic"):
        table.campaign.add(character(name, money="3 acorns"))
    nightly = fracas.rest(character(), wounds=40, house_rules=lavish()).facts["regained"]
    table.do("set wounds hero 40", "rest 3 hours")
    assert table["Hero"].health == 12
    assert table.do("rest 2 days")["Hero"].health == 12 + 2 * nightly
    assert table.do("dice real", "rest healer medic").view.prompt.purpose == "Heal Wound"
    assert table.reopen().do("10")["Hero"].health == 12 + 4 * nightly
    assert table.view.clock == (3 + 48 + 8) * 60
    assert table.do("award hero money 4")["Hero"].gauges["money"] == "7 acorns"


def test_a_ruined_weapon_stays_ruined_until_it_is_repaired(table):
    table.campaign.add(lavish())
    smasher = foe(attacks=[{"name": "Maul", "to_hit": 50, "damage": "d2+50"}])
    encounter = {"game": "martin", "sides": {"Party": [hero()], "Foes": [smasher]}}
    table.begin(encounter).do("end", "destroy hero")
    while table.view.prompt:
        table.do("no")
    assert table.do("finish")["Hero"].gauges["damaged"] == "Club"
    table.campaign.add(character("Smith"))
    assert "repaired first" in table.do("unequip hero club").refusal("give hero club to smith")
    assert "in paw" not in table.do("equip hero club").begin(encounter)["Hero"].gauges
    table.do("finish", "force repair hero club")
    assert table.begin(encounter)["Hero"].gauges["in paw"] == "Club"


def test_questfrp_carries_wounds_by_location_and_broken_weapons(table):
    table.begin(skirmish("questfrp", ["Ana"])).until_up("Ana")
    table.do("dice real ana", "set wound ana left leg 5", "modify ana -30", "attack rat", "1")
    assert table.lines("breaks")
    table.do("finish", "rest 2 days")
    daily = fracas.rest("baltar", wounds="left leg 5", hours=24).facts["regained"]
    assert table["Ana"].gauges["wounds"] == f"left leg {5 - 2 * daily}"
    table.do("dice virtual").begin(skirmish("questfrp", ["Ana"]))
    assert table["Ana"].gauges["in hand"].startswith("Spear")


def test_nezdriodels_evening_in_words(table):
    table.begin(skirmish("nezdriodel", ["Ana", "Bo"])).do("set health ana 10", "use brew", "finish")
    assert table["Ana"].pack["Bravehold Brew"] == 2
    before = story(table.campaign)
    evening = [
        "buy ana bravehold brew 2",
        "sell ana brew",
        "eat bo cheap meal",
        "campfire ana",
        "new adventure goal reached",
    ]
    table.do(*evening)
    assert (
        table["Ana"].health == table["Ana"].most_health and table["Ana"].pack["Bravehold Brew"] == 3
    )
    assert story(table.do(f"undo {len(evening)}").campaign) == before


@each_game
def test_a_test_between_fights_can_be_typed_opposed_and_overruled(table, game):
    skill, worst = ("Agility", "20") if game == "questfrp" else ("Athletics", "1")
    table.begin(skirmish(game)).do("finish", "dice real ana", f"test ana {skill} 18", worst)
    assert table.update.lines[0].kind in ("test failed", "rolls over")
    assert table.do("overrule success").campaign.log()[-1].kind in ("test passed", "rolls under")
    table.do(f"test bo {skill} against {CASTS[game][1]}")
    assert CASTS[game][1] in table.said[-1]


def test_a_fight_keeps_the_house_rules_that_it_began_with(table):
    def rules(hit_points):
        return {"game": "martin", "house_rules": {"enemies": {"Grunt": {"hit_points": hit_points}}}}

    table.campaign.add(rules(77))
    table.begin(skirmish("martin"))
    table.campaign.add(rules(88), replace=True)
    assert table.do("reinforce vermin grunt")["Grunt"].health == 77
    assert table.do("finish").begin(skirmish("martin"))["Rat"].health == 88


def test_a_hero_whom_new_rules_make_illegal_opens_with_its_problems_listed(table):
    table.campaign.add("bladeborn")
    table.campaign.add({"game": "martin", "house_rules": {"priorities": {"Skills": {"F": 1}}}})
    assert "overspent" in table.reopen()["Bladeborn"].problems[0]
    assert table.campaign.start("duel").view.fight


@each_game
def test_a_changed_file_replaces_the_build_but_not_the_wounds(table, game):
    table.begin(skirmish(game, ["Ana"])).do("set health ana 4", "finish")
    changed = table.campaign.character("Ana") | {"notes": "tab\t, \x1f and \U0001f9a1"}
    with pytest.raises(fracas.IllegalError, match="has a Ana already"):
        table.campaign.add(changed)
    table.campaign.add(changed, replace=True)
    assert table.reopen().campaign.character("Ana") == changed and table["Ana"].health == 4


def test_a_kept_encounter_no_longer_needs_its_files(table, tmp_path):
    (tmp_path / "mine.yaml").write_text(fracas.new("martin", random=True, seed=1))
    file = tmp_path / "den.yaml"
    file.write_text(
        "game: martin\nname: The Den\nmap: {rows: ['..o.', '....'], legend: {o: half cover}}\n"
        "sides:\n  Us: {character: mine.yaml}\n"
        "  Them: {surprised: yes, members: [{enemy: Grunt, count: 2}]}\n"
    )
    table.campaign.add(file)
    for path in tmp_path.glob("*.yaml"):
        path.unlink()
    fight = table.do("start den held").view.fight
    assert fight.legend["o"] == "half cover" and table["Grunt 2"].conditions == ["Surprised"]
    assert table.do("forget den").view.encounters == []


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (character(talents={"Flying": 1}, species="Otter"), "Flying"),
        ({"format": 99, "game": "martin", "name": "X"}, "newer Fracas"),
        ("baltar", "this is for QuestFRP"),
        ([], "document"),
        ({"game": "martin", "name": "\ud800"}, "plain text"),
    ],
)
def test_nothing_is_half_imported(table, document, cause):
    table.campaign.add("zherae")
    assert cause in table.refusal({"do": "import", "document": document}, fracas.FracasError)


@each_game
@pytest.mark.parametrize("seed", range(8))
def test_any_hero_comes_out_as_it_went_in(table, game, seed, tmp_path):
    (file := tmp_path / "hero.yaml").write_text(fracas.new(game, random=True, seed=seed))
    (joined,) = table.campaign.add(file).view.heroes
    exported, original = (
        fracas.sheet(table.reopen().campaign.character(joined.name)),
        fracas.sheet(file),
    )
    assert exported.legal and (exported.stats, exported.attacks) == (
        original.stats,
        original.attacks,
    )


@each_game
def test_the_gm_hurts_and_heals_between_fights(table, game):
    table.begin(skirmish(game)).do(
        "finish", "set health ana bo 9", "dice real gm", "heal ana d6", "4"
    )
    assert (table["Ana"].health, table["Bo"].health) == (13, 9)
    assert table.do("dice virtual", "damage bo 999")["Bo"].health == 0


def test_a_martin_weapon_keeps_its_upgrades_from_pack_to_pack(table):
    table.begin(skirmish("martin")).do("finish")
    whole = table.campaign.character("Ana")
    assert "unequip the one in use" in table.refusal("give ana claymore to bo")
    table.do("unequip ana claymore", "give ana claymore to bo")
    assert "overspent" in table.refusal("equip bo claymore")
    table.reopen().do("give claymore from bo to ana", "equip ana claymore")
    assert table.campaign.character("Ana") == whole
    assert table.do("find ana sling", "equip ana sling", "unequip ana sling")["Ana"].pack == {
        "Sling": 1
    }


@each_game
def test_a_rest_of_days_and_hours_loses_neither(table, game):
    table.do({"do": "import", "document": yaml.safe_load(fracas.new(game, random=True, seed=1))})
    assert table.do("rest 1 day 8 hours").view.clock == 32 * 60


def test_an_encounter_still_starts_once_a_hero_has_put_away_the_gear_that_it_names(table):
    table.do(
        "import hilltop", "import baltar", "unequip baltar spear", "unequip baltar kite shield"
    )
    table.campaign.start("Archers on the hilltop", held=True)
    told = [line.text for line in table.campaign.log()]
    for condition in ("Shield Slung", "Holding Spear"):
        assert f'Warning: Baltar lacks the gear for "{condition}", and starts without it.' in told
    slip = skirmish("questfrp", foes=[rat("questfrp", conditions=["Holding Spaer"])])
    assert "Holding Spaer" in table.do("abandon").refusal({"do": "start", "encounter": slip})


@each_game
def test_paying_oneself_or_nothing_is_refused(table, game):
    table.begin(skirmish(game)).do("finish", "award money 5")
    assert "somebody else" in table.refusal("pay ana 5 to ana")
    assert "some money" in table.refusal("pay ana 0 to bo", fracas.UnreadableError)
    assert "an award needs" in table.refusal("award money 0", fracas.UnreadableError)


def test_an_improvement_is_logged_as_the_sheet_has_it(table):
    table.do("import bladeborn", "award 2 advances", "improve bladeborn Power")
    assert table.campaign.sheet("Bladeborn").stats["Power"] == 7
    assert table.said == ["Bladeborn gains Power 7 (5 ranks bought)."]


def test_the_gm_alone_can_leave_loot_behind(table):
    table.begin(skirmish("nezdriodel")).do("dead rat", "finish")
    first = next(iter(table.view.spoils))
    table.refusal("leave loot", fracas.ForbiddenError, table.player("Ana"))
    assert first not in table.do({"do": "leave loot", "item": first}).view.spoils
    assert table.do("undo", "leave loot").view.spoils == {}
    assert "no loot" in table.refusal("leave loot")


def test_a_full_pack_takes_no_new_kind_of_thing(table):
    table.campaign.add(sample("zherae", gear={f"Acorn no. {n}": 1 for n in range(1000)}))
    assert "pack is full" in table.refusal("find zherae Rope", fracas.UnreadableError)
    assert "pack is full" in table.refusal("unequip zherae sling", fracas.UnreadableError)
    table.do({"do": "find", "who": "Zherae", "item": "Acorn no. 7"})
    assert table.reopen()["Zherae"].pack["Acorn no. 7"] == 2


def test_no_hero_grows_richer_than_its_file_can_say(table):
    table.do("import pim", "award 900000 money", "award 900000 xp")
    for command in ("award 100000 money", "find pim Blunderbuss 10000", "award 200000 xp"):
        assert "limit" in table.refusal(command, fracas.UnreadableError)


@each_game
def test_an_award_musters_each_hero_a_fixed_number_of_times(table, game, monkeypatch):
    def mustered(scene):
        calls = []
        monkeypatch.setattr(scene, "recruit", lambda it: calls.append(it) or recruit(scene, it))
        Award(money="5", **{"advances" if game == "martin" else "xp": 1}).apply(scene)
        return len(calls)

    few, many = (scene_of(table.do(f"choose game {game}")), scene_of(table))
    recruit = type(few).recruit
    for scene, size in ((few, 2), (many, 6)):
        for number in range(size):
            Join(character=sample(CASTS[game][0], name=f"Hero {number}")).apply(scene)
    assert mustered(many) == 3 * mustered(few)
