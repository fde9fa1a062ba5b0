"""Starting points in a draft: what they keep, and how they go on suiting it."""

import pytest

import fracas
from fracas.campaign.drafts.hero_starts import has_own_choices
from fracas.gamekit.registry import find_game


def begin(table, game):
    drafts = table.do(f"choose game {game}").campaign.hero_drafts
    return drafts, drafts.new()


def test_another_starting_point_keeps_who_the_hero_is_and_nothing_of_the_last(table):
    drafts, id = begin(table, "martin")
    who = {"name": "Wren", "species": "Mole", "notes": "An orphan.", "advances": 1}
    drafts.edit(id, {(key,): it for key, it in who.items()})
    drafts.start_as(id, "healer")
    drafts.start_as(id, "archer")
    data = drafts.get(id).data
    assert data == data | who and "gear" not in data
    assert [one["name"] for one in data["weapons"]] == ["Longbow", "Small Rapier"]
    assert drafts.preview(data).sheet.legal


def test_rolled_statistics_are_kept(table):
    drafts, id = begin(table, "questfrp")
    drafts.edit(id, {("rolled",): True, ("statistics", "Faith"): 17})
    rolled = drafts.get(id).data["statistics"]
    drafts.start_as(id, "Mage")
    assert drafts.get(id).data["statistics"] == rolled


def test_it_follows_a_new_species_until_the_player_changes_something(table):
    drafts, id = begin(table, "martin")
    drafts.start_as(id, "Archer")
    # A mouse has 4 more ranks in its F priority, which for an archer is the 20 of Skills.
    for species, ranks in (("Mouse", 24), ("Badger", 20)):
        drafts.edit(id, {("species",): species, ("species_choice",): None})
        assert sum(drafts.get(id).data["skills"].values()) == ranks
        assert not has_own_choices(find_game("martin"), drafts.get(id))
    drafts.edit(id, {("armor",): "Fullplate"})
    before = drafts.get(id).data
    drafts.edit(id, {("species",): "Mouse"})
    assert drafts.get(id).data == before | {"species": "Mouse"}
    assert has_own_choices(find_game("martin"), drafts.get(id))


def test_filling_in_still_suits_it_after_changes_and_a_restart(table):
    drafts, id = begin(table, "nezdriodel")
    drafts.start_as(id, "Healer")
    drafts.edit(id, {("secrets",): None, ("skills",): {"Sneak": 2}, ("weapons",): ["Spear"]})
    drafts = table.reopen().campaign.hero_drafts
    drafts.fill_in(id)
    data = drafts.get(id).data
    assert (data["secrets"]["Mending Touch"], data["skills"]["Heal"]) == (2, 5)
    assert data["skills"]["Sneak"] >= 2 and data["weapons"] == [{"name": "Spear"}]
    drafts.fill_in(id, afresh=True)
    assert drafts.get(id).starting_point == ""


def test_a_hero_of_the_party_cannot_be_started_again(table):
    drafts = table.do("import zherae").campaign.hero_drafts
    with pytest.raises(fracas.IllegalError, match="only for a new hero"):
        drafts.start_as(drafts.from_hero("Zherae"), "Archer")


@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_a_player_with_no_hero_can_pick_one(table, game):
    campaign = table.do(f"choose game {game}").campaign
    drafts = campaign.as_player(campaign.admit("Sam", watches=False).key).hero_drafts
    drafts.start_as(id := drafts.new(), "Archer")
    drafts.fill_in(id)
    draft = drafts.get(id)
    assert "bow" in draft.data["weapons"][0]["name"].lower()
    assert drafts.preview(draft.data).sheet.legal


def test_renaming_homebrew_does_not_count_as_a_players_choice(table):
    rules = {"weapons": {"Fang": {"like": "Dagger"}}}
    table.campaign.add({"game": "nezdriodel", "house_rules": rules})
    drafts = table.campaign.hero_drafts
    data = drafts.get(id := drafts.new()).data | {"weapons": [{"name": "Fang"}]}
    drafts.revert(id, drafts.get(id).but(data=data, suggested=data))
    table.do({"do": "rename entry", "table": "weapons", "name": "Fang", "to": "Tooth"})
    assert "Tooth" in repr(drafts.get(id).data)
    assert not has_own_choices(find_game("nezdriodel"), drafts.get(id))
