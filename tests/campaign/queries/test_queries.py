"""What the pages are given, against what the rules then do."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import fracas
from fracas.gamekit.character.builder import Catalogue, Item, Pick, Stepper, Tick, edited, fields_in
from fracas.gamekit.registry import find_game
from fracas.lab.forecast import combine_forecasts
from tests.campaign.driver import CASTS, rat, skirmish

each_game = pytest.mark.parametrize("game", CASTS)
CRAFTS = ["Alchemy", "Cooking", "Blacksmithing", "Leatherworking", "Woodworking"]


def edits_of(field, random):
    match field:
        case Stepper():
            return field.set_to(field.value + random.choice([-1, 1, 1]))
        case Tick():
            return field.edits
        case Pick() | Catalogue():
            return random.choice(field.options).edits
        case Item():
            return random.choice(field.deeds).edits
    return {}


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_choices_has_a_sheet_and_filling_in_adds_no_error(table, game, seed):
    campaign, random = table.do(f"choose game {game}").campaign, Random(seed)
    rulebook = find_game(game)
    data = campaign.hero_drafts.get(campaign.hero_drafts.new()).data
    for step in range(40):
        preview = campaign.hero_drafts.preview(data)
        placed = {one.problem for found in preview.problems_at.values() for one in found}
        assert placed == set(fracas.check(data | {"game": game}).problems)
        if step % 8 == 0:
            filled = rulebook.random_character(random, rulebook.book, preview.data)
            after = campaign.hero_drafts.preview(filled)
            assert after.sheet.legal or not preview.sheet.legal, (
                preview.data,
                after.sheet.problems,
            )
            for key, chosen in preview.data.items():
                if key != "priorities" and isinstance(chosen, dict):
                    assert all(
                        after.data[key][name] >= rank
                        for name, rank in chosen.items()
                        if isinstance(rank, int)
                    )
                elif isinstance(chosen, str):
                    assert after.data[key] == chosen
        fields = [one for part in preview.parts for one in fields_in(part.fields)]
        shelves = [one for one in fields if isinstance(one, Catalogue)]
        data = edited(
            preview.data, edits_of(random.choice(shelves if step % 5 == 0 else fields), random)
        )


def test_a_draft_keeps_what_its_hero_has_gained_since(table):
    campaign = table.do("import zherae").campaign
    id = campaign.hero_drafts.from_hero("Zherae")
    revision = table.view.revision
    campaign.hero_drafts.edit(id, {("expertise", "Parry"): 3})
    assert table.view.revision == revision
    campaign = table.do("find zherae Rope").reopen().campaign
    campaign.hero_drafts.save(id)
    hero = campaign.character("Zherae")
    assert (hero["expertise"]["Parry"], hero["gear"]) == (3, {"Rope": 1})
    assert campaign.drafts.of_kind("character") == {}


def test_drafts_and_encounters_are_the_gms(table):
    player = table.do("import ambush", "import zherae").player("Zherae")
    for method, *given in (
        (player.drafts.of_kind, "character"),
        (player.hero_drafts.from_hero, "Zherae"),
        (player.encounters.saved, "Ambush on the path"),
        (player.library.cells, "enemies", "Grunt"),
        (player.library.house_rules_file,),
    ):
        with pytest.raises(fracas.ForbiddenError):
            method(*given)


def test_a_first_version_file_gains_drafts(tmp_path):
    old = min((Path(__file__).parents[1] / "saves").glob("*.fracas"))
    with fracas.Campaign(shutil.copy(old, tmp_path / "old")) as campaign:
        assert campaign.hero_drafts.get(campaign.hero_drafts.new()).name == "New hero"
    with closing(sqlite3.connect(tmp_path / "old.version-1.backup")) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.parametrize("game", ["martin", "nezdriodel"])
def test_the_squares_shown_are_those_that_a_move_reaches_and_provoke_as_shown(table, game):
    rows = ["....#..........."] * 4 + ["................"]
    fight = skirmish(game, ["Ana", "Bo"], [rat(game, at=[2, 1])], map=rows)
    for hero, at in zip(fight["sides"]["Party"], ([1, 1], [1, 2]), strict=True):
        hero["at"] = at
    table.begin(fight)
    ways = table.campaign.fight.turn(None).ways
    assert any(way.provokes for way in ways.values()) == (game == "martin")
    for square in [(x, y) for x in range(16) for y in range(5)]:
        if way := ways.get(square):
            prompt = table.do(
                {"do": "move", "to": list(square), "via": list(map(list, way.via))}
            ).view.prompt
            assert ([prompt.who] if prompt else []) == way.provokes
            table.do("undo")
        else:
            table.refusal({"do": "move", "to": list(square)})
    assert 30 < len(ways) < 70


def test_a_player_is_shown_no_gap_where_something_hides(table):
    fight = skirmish(
        "martin",
        ["Ana"],
        [rat("martin", at=[9, 9]), rat("martin", "Lurker", hidden=True, at=[1, 0])],
    )
    fight["sides"]["Party"][0]["at"] = [0, 0]
    ways = table.begin(fight).player("Ana").fight.turn("Lurker")
    assert (1, 0) in ways.ways and not ways.aimed
    assert not any(way.provokes for way in ways.ways.values() if max(way.to) < 5)
    assert (1, 0) not in table.campaign.fight.turn(None).ways


@each_game
def test_the_damage_shown_is_the_sheets(table, game):
    table.begin(skirmish(game, ["Ana"])).until_up("Ana")
    for _ in range(20):
        if shown := [one.damage for one in table.campaign.fight.turn("Rat").aimed if one.damage]:
            break
        table.do("pass").until_up("Ana")
    assert fracas.sheet(CASTS[game][0]).attacks[0].damage in shown


def test_the_best_weapon_is_offered_first_with_the_sheets_own_roll(table):
    table.begin(skirmish("nezdriodel", ["Ana"])).until_up("Ana")
    best = fracas.sheet(CASTS["nezdriodel"][0]).attacks[0]
    first, *rest = table.player("Ana").fight.turn("Rat").aimed
    assert best.name in first.offer.label and any("Unarmed" in one.offer.label for one in rest)
    assert (first.roll, first.offer.hit) == (f"d20{best.to_hit:+}", None)


@each_game
def test_a_stat_card_is_the_gms(table, game):
    table.begin(skirmish(game, ["Ana"]))
    figures = table.campaign.overrides.stat_card("Rat").sections[0]
    rat = next(one for one in table.view.fight.combatants if one.name == "Rat")
    assert figures.rows[0][figures.columns.index("Hit Points")].text == str(rat.most_health)
    with pytest.raises(fracas.ForbiddenError):
        table.player("Ana").overrides.stat_card("Rat")


@each_game
def test_all_that_the_lab_is_offered_to_vary_can_be_played(table, game):
    fight = skirmish(game, ["Ana"]) | {"name": "Den"}
    campaign = table.do({"do": "import", "document": fight}).campaign
    things = campaign.lab.variables("Den")
    assert {"Ana's weapon", "How many of Rat"} <= {one.words for one in things.values()}
    for key, thing in things.items():
        values = thing.usual or campaign.lab.values("Den", key)[-1:]
        if not key.endswith(".hero"):
            found = fracas.compare(fight, vary={key: values}, fights=1, workers=1)
            assert len(found.variants) > 1


@each_game
def test_every_figure_in_a_log_has_a_rule(table, game):
    rulebook = find_game(game)
    tables = rulebook.book.tables.values()
    assert all(
        any(one.find(name) for one in tables)
        for names in rulebook.explained.values()
        for name in names
    )
    table.begin(rulebook.showcase, [], "autopilot everyone")
    lines = [one for one in table.campaign.log() if one.roll or one.amount]
    assert (
        lines and {one.kind for one in lines if not table.campaign.reference.for_line(one)} == set()
    )


@each_game
def test_every_command_has_a_form_that_asks_for_all_it_needs(table, game):
    table.begin(skirmish(game))
    for command in table.campaign.commands():
        blanks = {one.name for one in table.campaign.forms.form(command.verb).fields}
        assert {name for name, required in command.fields.items() if required} <= blanks


def test_two_forecasts_pool_as_one():
    first, second = (
        fracas.simulate("duel", fights=fights, seed=fights, workers=1) for fights in (30, 90)
    )
    both = combine_forecasts(first, second)
    wins = first.sides["Heroes"].wins + second.sides["Heroes"].wins
    assert (both.fights, both.sides["Heroes"].share) == (120, wins / 120)
    taken = [one.combatants["Bladeborn"].taken for one in (first, second, both)]
    assert taken[2] == pytest.approx(taken[0] / 4 + 3 * taken[1] / 4)


def test_a_draft_and_play_both_change_one_pack(table):
    campaign = table.do("import brunna").campaign
    id = campaign.hero_drafts.from_hero("Brunna")
    campaign.hero_drafts.edit(id, {("gear", "Bravehold Brew"): 2, ("weapons", 1): None})
    table.do("buy brunna Bravehold Brew", "buy brunna Sling", "equip brunna Sling", "award 7 xp")
    campaign.hero_drafts.save(id)
    hero = campaign.character("Brunna")
    assert (hero["gear"]["Bravehold Brew"], hero["xp"]) == (3 - 1 + 1, 7)
    assert [one["name"] for one in hero["weapons"]] == ["Greataxe", "Sling"]


def test_a_renamed_hero_keeps_its_wounds_its_player_and_its_encounters(table):
    campaign = table.do("import zherae", "import ambush", "damage zherae 9").campaign
    player, id = table.player("Zherae"), campaign.hero_drafts.from_hero("Zherae")
    campaign.hero_drafts.edit(id, {("name",): "Zheray"})
    campaign.hero_drafts.save(id)
    assert player.view().yours == [one.name for one in table.view.heroes] == ["Zheray"]
    assert table.do("start ambush on the path")["Zheray"].health <= 41 - 9
    table.do("undo 2")
    assert player.view().yours == ["Zherae"]


def test_renaming_an_encounter_is_one_undo(table):
    campaign = table.do("import duel").campaign
    (old,) = table.view.encounters
    id = campaign.encounter_drafts.from_saved(old)
    draft = campaign.drafts.get("encounter", id)
    campaign.drafts.update(id, draft, draft.data | {"name": "Grudge"})
    with pytest.raises(fracas.OutOfDateError):
        campaign.drafts.update(id, draft, draft.data | {"distance": 3})
    campaign.encounter_drafts.save(id)
    assert (table.view.encounters, table.do("undo").view.encounters) == (["Grudge"], [old])


def test_the_party_can_take_the_places_of_an_encounters_heroes(table):
    campaign = table.do("import gatehouse", "import zherae").campaign
    table.do({"do": "import", "document": campaign.character("Zherae") | {"name": "Wren"}})
    campaign.start(campaign.encounters.with_the_party("The ruined gatehouse"), held=True)
    assert {one.hero: one.at for one in table.view.fight.combatants if one.hero} == {
        "Zherae": [0, 4],
        "Wren": [1, 3],
    }


@pytest.mark.parametrize(
    ("key", "begun"),
    [
        (
            "nezdriodel",
            {"species": "Human", "edges": ["Mystical Blood"], "weapons": [{"name": "Crossbow"}]},
        ),
        (
            "nezdriodel",
            {
                "edges": [f"Artisan ({craft})" for craft in CRAFTS],
                "xp": 30,
                "money": 5000,
                "weapons": [{"name": "Blunderbuss"}],
            },
        ),
        ("nezdriodel", {"secrets": {"Searing Bolt": 1}}),
        ("nezdriodel", {"armor": "Half Plate"}),
        ("nezdriodel", {"species": "Human", "mount": "Unicorn"}),
        ("questfrp", {"skills": {"Quick Draw": 1}}),
        ("questfrp", {"skills": {"Parry Missile Weapons": 1}}),
    ],
)
def test_filling_in_buys_what_a_choice_needs(key, begun):
    game = find_game(key)
    for seed in range(5):
        assert fracas.check(
            game.random_character(Random(seed), game.book, begun) | {"game": game.key}
        ).legal
