"""Changing a hero who has played on: by a file, by a draft, or by the lab's advice."""

import pytest

import fracas
from fracas.gamekit.character.builder import fields_in
from fracas.gamekit.downtime import build_history
from fracas.gamekit.downtime.commands import Join
from tests.campaign.driver import CASTS, each_game
from tests.campaign.heroes import exported, sample, scene_of

RICH = {"money": 5000}


def replace(table, file):
    table.update = table.campaign.add(file, replace=True)
    return exported(table, file["name"])


def purse(table, name):
    return table[name].gauges["XP"], table[name].gauges["money"]


class Builder:
    def __init__(self, table, name, id=None):
        self.campaign = table.campaign
        self.id = id or self.campaign.hero_drafts.from_hero(name)

    @property
    def data(self):
        return self.campaign.hero_drafts.get(self.id).data

    @property
    def preview(self):
        return self.campaign.hero_drafts.preview(self.data)

    def field(self, label):
        fields = (one for part in self.preview.parts for one in fields_in(part.fields))
        return next(one for one in fields if one.label == label)

    def edit(self, edits):
        self.campaign.hero_drafts.edit(self.id, edits)
        return self

    def choose(self, label, name):
        field = self.field(label)
        options = getattr(field, "options", None) or field.deeds
        return self.edit(next(one for one in options if one.name == name).edits)

    def save(self):
        self.campaign.hero_drafts.save(self.id)


class TestReplacingFromAFile:
    def test_what_was_gained_in_play_stays_and_the_log_says_what_changed(self, table):
        table.do("import pim", "award 200 xp", "award 500 money", "find pim Bravehold Brew")
        table.do("improve pim skill Lore", "buy pim Dagger")
        before, had = exported(table, "Pim"), purse(table, "Pim")
        assert replace(table, sample("pim")) == before
        assert "Nothing has changed for Pim." in table.said
        assert replace(table, sample("pim", notes="Owes Oswin")) == before | {"notes": "Owes Oswin"}
        assert purse(table.reopen(), "Pim") == had
        assert "Changed for Pim: notes." in table.said
        assert "XP: from 0 to 200" in table.said[-1]

    @pytest.mark.parametrize("exact", [False, True])
    def test_another_players_export_leaves_the_notes_alone(self, table, exact):
        table.do("import pim", "import brunna", "award 200 xp")
        replace(table, exported(table, "Pim") | {"notes": "Owes Oswin"})
        file, before = table.player("Brunna").character("Pim"), exported(table, "Pim")
        assert "notes" not in file and before["notes"] == "Owes Oswin"
        table.campaign.add(file, replace=True, exact=exact)
        assert exported(table, "Pim") == before
        table.campaign.add(file | {"notes": ""}, replace=True, exact=exact)
        assert "notes" not in exported(table, "Pim")

    def test_notes_that_are_emptied_in_the_builder_go(self, table):
        table.campaign.add(sample("pim", notes="Owes Oswin"))
        Builder(table, "Pim").edit({("notes",): ""}).save()
        assert "notes" not in exported(table, "Pim")

    def test_what_was_spent_or_lost_stays_so(self, table):
        table.do("import brunna", "discard brunna brew 2", "pay brunna 5")
        before = exported(table, "Brunna")
        assert replace(table, sample("brunna")) == before

    @pytest.mark.parametrize("later", [0, 100])
    @pytest.mark.parametrize("edit", [0, 7])
    def test_a_file_exported_after_an_award_does_not_count_it_twice(self, table, later, edit):
        file = exported(table.do("import pim", "award 200 xp", "award 9 money"), "Pim")
        table.do(*["award 100 xp"] * bool(later))
        for _ in range(2):
            hero = replace(table, file | {"xp": 200 + edit, "notes": "Edited"})
            assert (hero["xp"], hero["money"]) == (200 + later + edit, file["money"])

    def test_nor_does_a_file_that_its_player_has_kept_up_to_date(self, table):
        table.do("import pim", "find pim Sling", "award 200 xp")
        hero = replace(table, sample("pim", xp=200))
        assert (hero["xp"], hero["gear"]["Sling"]) == (200, 1)

    def test_an_edit_and_an_award_add_up_once_however_often_it_is_imported(self, table):
        table.campaign.add(sample("zherae", money="40 acorns"))
        table.do("award 100 money")
        for _ in range(2):
            assert replace(table, sample("zherae", money="50 acorns"))["money"] == "150 acorns"
        assert replace(table, sample("zherae", money="40 acorns"))["money"] == "140 acorns"

    @each_game
    def test_every_games_rewards_stay(self, table, game):
        table.campaign.add(file := sample(CASTS[game][0], name="Ana"))
        table.do("award 1 advance" if game == "martin" else "award 300 xp", "award 8 money")
        before = exported(table.do("find ana Dagger", "damage ana 30"), "Ana")
        assert replace(table, file) == before

    def test_what_both_have_changed_loses_nothing(self, table):
        table.campaign.add(sample("pim", armor="Leather", **RICH))
        table.do("buy pim Scale", "equip pim Scale")
        for _ in range(2):
            hero = replace(table, sample("pim", armor=None, **RICH))
            assert "armor" not in hero and hero["gear"]["Scale"] == 1
            assert "Leather" not in hero["gear"]

    def test_a_file_that_spends_what_play_has_spent_is_refused(self, table):
        table.campaign.add(file := sample("brunna"))
        table.do({"do": "pay", "who": "Brunna", "money": table["Brunna"].gauges["money"]})
        with pytest.raises(fracas.IllegalError, match="does not fit with what Brunna has gained"):
            replace(table, file | {"gear": file["gear"] | {"Cheap Meal": 1}})

    def test_an_older_export_costs_no_packed_upgrades(self, table):
        before = exported(table.do("import zherae", "unequip zherae sling"), "Zherae")
        assert replace(table, {key: it for key, it in before.items() if key != "packed"}) == before

    def test_the_log_counts_questfrps_starting_xp(self, table):
        file = sample("wally", xp=None)
        table.campaign.add(file)
        replace(table.do("award 900 xp"), file)
        assert "XP: from 5,000 to 5,900" in table.said[-1]

    def test_exact_takes_the_file_as_it_is(self, table):
        table.do("import pim", "award 200 xp", "import pim replace exact")
        assert table["Pim"].gauges["XP"] == "0"
        assert "Changed for Pim: XP: from 200 to 0." in table.said

    def test_a_hero_whose_file_was_never_recorded_keeps_its_gains(self, table):
        scene = scene_of(table.do("import pim", "award 200 xp", "find pim Lantern"))
        hero = scene.hero("Pim")
        hero.versions, hero.first_version_known, before = [], False, scene.export(hero)
        Join(character=sample("pim"), replace=True).apply(scene)
        assert scene.export(hero) == before

    def test_the_first_version_outlasts_any_number_of_others(self):
        builds = [{"xp": n, "gear": {"Rope": n} if n % 2 else {}} for n in range(230)]
        stored = []
        for build in builds:
            stored = build_history.with_version(stored, build)
        assert build_history.unpacked(stored) == [builds[0], *builds[-199:]]


class TestDrafts:
    @pytest.mark.parametrize(
        ("hero", "had", "typed", "ends"),
        [
            ("zherae", "40", "50", "150"),
            ("zherae", "40 acorns", "50 chestnuts", "150 chestnuts"),
            ("wally", 40, 50, 150),
            ("pim", "1040", "1050", "1,150g"),
        ],
    )
    def test_a_purse_set_in_a_draft_adds_up_with_an_award(self, table, hero, had, typed, ends):
        table.campaign.add(sample(hero, name="Ana", money=had))
        builder = Builder(table, "Ana").edit({("money",): typed})
        table.do("award 100 money")
        builder.save()
        assert exported(table, "Ana")["money"] == ends

    def test_a_draft_may_take_away_what_play_gave(self, table):
        table.do("import zherae", "find zherae Rope")
        Builder(table, "Zherae").edit({("gear", "Rope"): None}).save()
        assert table["Zherae"].pack == {}

    def test_a_draft_follows_its_hero_through_a_rename_and_its_undo(self, table):
        Builder(table.do("import zherae"), "Zherae").edit({("name",): "Zheray"}).save()
        builder = Builder(table, "Zheray").edit({("notes",): "Left-pawed"})
        table.do("undo")
        assert builder.data["name"] == "Zherae"
        assert Builder(table, "Zherae").id == builder.id
        builder.save()
        assert [one.name for one in table.view.heroes] == ["Zherae"]
        assert exported(table, "Zherae")["notes"] == "Left-pawed"

    def test_a_draft_is_not_for_another_who_takes_its_heros_name(self, table):
        builder = Builder(table.do("import zherae"), "Zherae").edit({("notes",): "First"})
        table.do("retire zherae").campaign.add(sample("bladeborn", name="Zherae"))
        with pytest.raises(fracas.IllegalError, match="has a Zherae already"):
            builder.edit({("money",): "3"}).save()
        table.do("undo 2")
        builder.save()
        assert exported(table, "Zherae")["notes"] == "First"

    @pytest.mark.parametrize("hero", ["zherae", "wally"])
    def test_adding_to_the_pack_adds_one_thing(self, table, hero):
        pack = {"Key to cell 12": 1, "Letter, sealed": 1}
        table.campaign.add(sample(hero, name="Ana", gear=pack))
        builder = Builder(table, "Ana")
        builder.edit(builder.field("Pack").add("Map, page 3")).save()
        assert table["Ana"].pack == pack | {"Map, page 3": 1}

    def test_a_language_may_have_a_comma(self, table):
        builder = Builder(table.do("import brunna"), "Brunna")
        for name in ("Elvish, High", "Cant"):
            builder.edit(builder.field("Languages").add(name))
        assert builder.data["languages"][-2:] == ["Elvish, High", "Cant"]


class TestReplacedEquipment:
    def test_old_armor_goes_into_the_pack_with_no_refund(self, table):
        table.campaign.add(sample("pim", armor="Leather", **RICH))
        scene = scene_of(table)
        builder, had = Builder(table, "Pim"), scene.hero("Pim").purse
        assert builder.choose("Buy armor", "Scale").data["gear"]["Leather"] == 1
        assert builder.choose("Buy armor", "Leather").data == scene.export(scene.hero("Pim"))
        builder.choose("Buy armor", "Scale").save()
        assert table["Pim"].pack["Leather"] == 1
        assert scene_of(table).hero("Pim").purse == had - scene.book.tables["armor"]["Scale"].cost

    def test_a_mount_is_sold_for_half(self, table):
        table.campaign.add(sample("pim", species="Gnome", mount="Frokling", **RICH))
        had = scene_of(table).hero("Pim").purse
        Builder(table, "Pim").choose("Frokling", "Remove").save()
        assert scene_of(table).hero("Pim").purse == had + 250 * 100

    def test_a_martin_weapon_takes_its_upgrades_with_it(self, table):
        builder = Builder(table.do("import zherae"), "Zherae")
        sling = next(one for one in builder.data["weapons"] if one["name"] == "Sling")
        packed = builder.choose("Sling", "Remove").data
        assert (packed["gear"], packed["packed"]) == ({"Sling": 1}, [sling])
        again = builder.choose("Add a weapon", "Sling").data
        assert again["weapons"][-1] == sling and "gear" not in again and "packed" not in again

    def test_a_questfrp_shield_goes_into_the_pack_once_though_play_put_it_there_too(self, table):
        builder = Builder(table.do("import baltar"), "Baltar").choose("Shield", "None")
        assert builder.data["gear"] == {"Kite Shield": 1}
        table.do("unequip baltar kite shield")
        builder.save()
        assert table["Baltar"].pack == {"Kite Shield": 1}

    def test_a_new_hero_only_changes_its_mind(self, table):
        id = table.do("choose game nezdriodel").campaign.hero_drafts.new()
        builder = Builder(table, "", id).choose("Buy armor", "Leather").choose("Buy armor", "Scale")
        assert "gear" not in builder.data


class TestTheLabsBuild:
    SKILL = "Handheld Weapon CR (Spear)"

    def advise(self, table):
        """Gives a way to open the build that 1,000 more XP would buy."""
        was = exported(table.do("import wally"), "Wally")
        skills = was["skills"] | {self.SKILL: was["skills"].get(self.SKILL, 0) + 1}
        found = was | {"xp": 6000, "skills": skills}
        self.skills = skills
        return lambda: Builder(table, "", table.campaign.hero_drafts.from_lab(was, found))

    def test_an_award_that_is_then_made_counts_once(self, table):
        take = self.advise(table)
        table.do("award 1000 xp")
        assert take().id == take().id
        for _ in range(2):
            take().save()
            hero = exported(table, "Wally")
            assert (hero["xp"], hero["skills"]) == (6000, self.skills)

    def test_one_that_is_not_made_is_not_saved(self, table):
        builder = self.advise(table)()
        assert builder.preview.sheet.budgets["XP"].allowed == 5000
        table.do("award 1000 xp")
        assert builder.preview.sheet.budgets["XP"].allowed == 6000

    def test_it_finds_a_hero_who_has_been_renamed(self, table):
        take = self.advise(table)
        Builder(table.do("award 1000 xp"), "Wally").edit({("name",): "Walt"}).save()
        take().save()
        assert [one.name for one in table.view.heroes] == ["Walt"]
        assert exported(table, "Walt")["skills"] == self.skills
