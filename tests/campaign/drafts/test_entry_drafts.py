"""The form of an entry: what it shows, what it saves, and what it says beforehand."""

import pytest

import fracas
from fracas.campaign.drafts.entry_form import EntryForm, every_field
from fracas.campaign.drafts.entry_review import missing_fields
from fracas.campaign.library.descriptions import describe
from fracas.gamekit.registry import find_game
from tests.campaign.driver import CASTS, each_game, skirmish


class Form:
    """One draft of an entry."""

    def __init__(self, table, id):
        self.table, self.id = table, id

    @classmethod
    def new(cls, table, kind, name, like=None, origin=None):
        form = cls(table, table.campaign.entry_drafts.new(kind, like, origin))
        table.campaign.entry_drafts.set_value(form.id, ("name",), name)
        return form

    @classmethod
    def of(cls, table, kind, name):
        return cls(table, table.campaign.entry_drafts.from_entry(kind, name))

    def fill(self, **values):
        for key, value in values.items():
            path = ("values", key.replace("choice_of_", "choice of "))
            self.table.campaign.entry_drafts.set_value(self.id, path, value)
        return self

    def save(self):
        self.table.campaign.entry_drafts.save(self.id)

    @property
    def review(self):
        return self.table.campaign.entry_drafts.review(self.id)

    @property
    def labels(self):
        return [one.label for one in every_field(self.review.fields)]

    @property
    def problems(self):
        return {path: [one.message for one in it] for path, it in self.review.problems.items()}


def written(table, kind):
    return table.campaign.library.house_rules_file()["house_rules"].get(kind, {})


@pytest.fixture
def martin(table):
    return table.do("import zherae")


@each_game
def test_every_entry_of_the_game_comes_through_its_form_unchanged(game):
    game = find_game(game)
    for table in game.book.tables.values():
        for row in table:
            form = EntryForm(game, game.book, table, row)
            cells = form.cells_in(form.values_of(row))
            again = table.kind.row.model_validate(
                {"choices": row.choices} | cells if "choices" in row.source else cells
            )
            prose = {"summary", "page", "reason"}
            assert again.model_dump(exclude=prose) == row.model_dump(exclude=prose), row.title
            assert not missing_fields(form.fields(form.values_of(row))), row.title
            assert describe(game, game.book, table, row)


def test_a_special_has_only_the_fields_that_apply_and_saves_only_those(martin):
    form = Form.new(martin, "specials", "Breath").fill(damage="3d6", range="9")
    assert {"Cone, in paces", "Radius, in paces", "Bonus to hit", "Against"}.isdisjoint(form.labels)
    form.fill(choice_of_cone="radius", radius="2", choice_of_to_hit="to_hit", to_hit="4")
    form.fill(choice_of_cone="cone", choice_of_to_hit="save")
    assert form.review.missing == [("cone",), ("save",), ("save", "test"), ("save", "against")]
    assert {"Range, in paces", "Radius, in paces", "Bonus to hit"}.isdisjoint(form.labels)
    form.fill(cone="3", save={"test": "Acrobatics", "against": "14", "halves": True}).save()
    save = {"test": "Acrobatics", "against": "14", "halves": "yes"}
    assert written(martin, "specials") == {"Breath": {"damage": "3d6", "cone": "3", "save": save}}


def test_an_effect_and_a_special_cannot_share_a_name(martin):
    """A weapon's `on_hit` could mean either, and so could change one of the game's enemies."""
    form = Form.new(martin, "effects", "venomous bite").fill(attack="-1")
    assert form.problems == {("name",): ["there is a special called Venomous Bite already"]}
    form = Form.new(martin, "specials", "Poisoned").fill(damage="1")
    assert form.problems == {("name",): ["there is an effect called Poisoned already"]}


def test_an_error_is_beside_its_field_and_nothing_is_saved(martin):
    martin.do("house rule effects Zeal {attack: 1}")
    form = Form.new(martin, "effects", "zeal").fill(attack="lots", each_round={"damage": "d"})
    assert form.problems == {
        ("name",): ["there is an effect called Zeal already"],
        ("attack",): ['needs a whole number, not "lots"'],
        ("each_round", "damage"): ['needs dice such as d8 or 2d6+1, not "d"'],
    }
    with pytest.raises(fracas.IllegalError, match="cannot be saved yet"):
        form.save()
    assert Form(martin.reopen(), form.id).problems == form.problems


def test_an_edit_clears_cells_and_writes_only_what_differs_from_the_book(martin):
    Form.of(martin, "enemies", "Warrior").fill(talents={}, hit_points="30", power="").save()
    cells = martin.campaign.library.cells("enemies", "Warrior")
    assert (cells["talents"], cells["hit_points"], cells["power"]) == ({}, 30, None)
    assert set(written(martin, "enemies")["Warrior"]) == {"talents", "hit_points", "power"}
    Form.of(martin, "enemies", "Warrior").fill(hit_points="25", skills={"Notice": "9"}).save()
    assert "hit_points" not in written(martin, "enemies")["Warrior"]
    assert martin.campaign.library.cells("enemies", "Warrior")["skills"] == {"Notice": 9}


def test_a_copy_stays_as_it_is_when_its_original_changes_or_goes(martin):
    martin.do("house rule weapons Fang {like: Mace, damage: d4}", "copy entry weapons Fang Tusk")
    Form.new(martin, "weapons", "Claw", like="Fang").save()
    martin.do("house rule weapons Fang {damage: d12}", "drop house rule weapons Fang")
    damage = [martin.campaign.library.cells("weapons", it)["damage"] for it in ("Claw", "Tusk")]
    assert damage == ["1d4", "1d4"]


def test_an_edit_keeps_what_was_changed_elsewhere_meanwhile(martin):
    martin.do("house rule effects Zeal {attack: 1, defense: 1}")
    form = Form.of(martin, "effects", "Zeal").fill(attack="")
    martin.do("house rule effects Zeal {defense: 5}", "rename entry effects Zeal Fury")
    form.save()
    assert written(martin, "effects") == {"Fury": {"defense": "5"}}


def test_a_new_name_and_new_figures_are_one_step(martin):
    martin.do("house rule effects Zeal {attack: 1}", "house rule specials Cry {effect: Zeal}")
    form = Form.of(martin, "effects", "Zeal").fill(attack="2")
    martin.campaign.entry_drafts.set_value(form.id, ("name",), "Fury")
    form.save()
    assert written(martin, "specials")["Cry"] == {"effect": "Fury"}
    assert written(martin.do("undo"), "effects") == {"Zeal": {"attack": "1"}}


def test_an_effect_made_for_a_field_of_another_form_is_put_in_it(martin):
    blade = Form.new(martin, "weapons", "Fang", like="Mace")
    origin = {"draft": blade.id, "path": ["on_hit"]}
    Form.new(martin, "effects", "Venom", origin=origin).fill(attack="-1").save()
    blade.save()
    assert written(martin, "weapons")["Fang"]["on_hit"] == ["Venom"]


def test_a_change_that_makes_a_hero_illegal_is_told_before_and_after(table):
    table.do("import brunna")
    species = table.campaign.character("Brunna")["species"]
    form = Form.of(table, "species", species).fill(least={"Charm": "10"})
    assert form.problems[()][0].startswith("With this, Brunna breaks a rule: ")
    form.save()
    assert any(line.startswith("Warning: Brunna breaks a rule: ") for line in table.log)


@each_game
def test_any_kind_of_entry_can_be_tried_on_whoever_could_have_it(table, game):
    table.do(f"import {CASTS[game][0]}", "house rule effects Zeal {attack: 5}")
    hero = table.view.heroes[0].name
    encounter = skirmish(game)
    encounter["sides"]["Party"] = [{"character": hero}]
    table.campaign.add(encounter)
    drafts, tried = table.campaign.entry_drafts, set()
    for kind, rows in table.campaign.library.rulebook().tables.items():
        if "effects" not in rows.kind.row.model_fields and kind != "effects":
            continue
        like = next((one.title for one in [*[*rows][1:], *rows] if not one.model_extra), None)
        form = Form.new(table, kind, "Novelty", like).fill(effects=["Zeal"], per_weapon=False)
        review = (form.fill(hours="1") if kind == "foods" else form).review
        assert review.after, (kind, review.problems, review.missing)
        unused = drafts.comparison(review, kind, "Skirmish", None)
        assert unused.unused, kind
        for member in unused.candidates:
            after = drafts.comparison(review, kind, "Skirmish", member).after
            assert after.position, (kind, member, after.problems)
            assert after.position.fight != unused.before.position.fight, (kind, member)
            tried.add(kind)
    table.do(f"house rule enemies {CASTS[game][1]} {{effects: Zeal}}")
    in_use = drafts.comparison(
        Form.of(table, "effects", "Zeal").fill(attack="9").review, "effects", "Skirmish", None
    )
    assert not in_use.unused and in_use.after.position.fight != in_use.before.position.fight
    assert {"effects", "weapons", "armor", "shields", "gear", "enemies"} <= tried


def test_an_enemy_can_be_tried_in_place_of_a_foe_who_is_a_character(martin):
    rival = martin.campaign.character("Zherae") | {"name": "Rival"}
    sides = {"Heroes": [{"character": "Zherae"}], "Foes": [{"character": rival}]}
    martin.campaign.add({"name": "Duel", "sides": sides})
    review = Form.new(martin, "enemies", "Troll", "Grunt").review
    found = martin.campaign.entry_drafts.comparison(review, "enemies", "Duel", 1)
    assert found.candidates == {1: "Rival"}
    assert [one.name for one in found.after.encounter.start.combatants] == ["Zherae", "Troll"]


def test_every_way_of_changing_one_cell_of_our_effect_keeps_the_others(martin):
    def blessed():
        row = martin.campaign.library.rulebook().tables["effects"]["Blessed"]
        return row.attack, row.defense, row.rounds

    Form.of(martin, "effects", "Blessed").fill(attack="2").save()
    assert blessed() == (2, 0, 3)
    Form.of(martin, "effects", "Blessed").fill(attack="1").save()
    assert written(martin, "effects") == {}
    martin.do("house rule effects Blessed {defense: 4}")
    assert blessed() == (1, 4, 3)
    martin.do("drop house rule effects Blessed")
    martin.do({"do": "change tables", "tables": {"effects": {"Blessed": {"rounds": 5}}}})
    assert blessed() == (1, 0, 5)
    martin.do({"do": "change tables", "tables": {"effects": {"Blessed": {"rounds": None}}}})
    assert written(martin, "effects") == {}
    martin.campaign.add({"game": "martin", "house_rules": {"effects": {"Blessed": {"defense": 2}}}})
    assert blessed() == (0, 2, None)
    Form.of(martin, "effects", "Blessed").fill(attack="1").save()
    assert blessed() == (1, 2, None)
