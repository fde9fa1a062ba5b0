"""Tokens: their labels, icons and portraits, and the marks of conditions and effects."""

import random
from io import BytesIO

import pytest
from PIL import Image

import fracas
from fracas.campaign import pictures
from fracas.campaign.campaign import as_onlooker
from fracas.campaign.views.tokens import labels
from fracas.common.errors import ForbiddenError, UnreadableError
from fracas.common.names import fold
from fracas.files.maps.pictures import Picture, portrait_picture
from fracas.gamekit.registry import find_game
from fracas.gamekit.token_art import CREATURE_ICONS, ICONS
from fracas.render.portraits import portrait_content
from tests.campaign.driver import CASTS, CampaignDriver, each_game, rat, skirmish, story
from tests.campaign.heroes import sample

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    image.save(written := BytesIO(), kind, **options)
    return written.getvalue()


@pytest.fixture
def table(tmp_path, monkeypatch):
    """Give a campaign that skips re-encoding, which starts a process."""
    monkeypatch.setattr(pictures, "portrait_picture", lambda raw: Picture(raw, (8, 8)))
    return CampaignDriver(tmp_path / "ours.fracas")


def portray(campaign, colour, **whose):
    id = campaign.portraits.keep(saved(Image.new("RGB", (8, 8), colour)))
    campaign.do({"do": "token", "portrait": id, **whose})
    return id


@each_game
def test_a_game_has_an_icon_for_all_that_it_lists(game):
    game = find_game(game)
    art, tables = game.token_art, game.book.tables
    species = tables.get("species") or tables["races"]
    assert {*map(fold, [*species.rows, *tables["enemies"].rows])} <= art.creatures.keys()
    assert {*map(fold, tables["effects"].rows)} == art.effects.keys()
    assert {art.hero, art.enemy, *art.creatures.values()} <= {*CREATURE_ICONS}
    conditions = [art.condition(it) for it in game.referee.conditions if it != "Held Blow"]
    conditions += art.conditions.values()
    assert {*art.effects.values(), *(one.icon for one in conditions)} <= {*ICONS}
    assert all(one.meaning(game.book) for one in conditions)


def test_labels_tell_foes_apart():
    found = labels(["Bandit 1", "Bowman 1", "Badger 1", "Bandit Archer", "Rat 101", "Rat 1"])
    assert found == {
        "Badger 1": "Ba1",
        "Bandit 1": "Bn1",
        "Bowman 1": "Bo1",
        "Bandit Archer": "Bd",
        "Rat 1": "Ra1",
        "Rat 101": "Ra101",
    }


def test_no_two_names_share_a_label_and_later_ones_change_none():
    dice = random.Random(1)
    for _ in range(50):
        names = [*{"".join(dice.choices("ab1 ?", k=4)).strip() or "a": 0 for _ in range(60)}]
        found, first = labels(names[:20], names), labels(names[:20])
        assert len({it.casefold() for it in found.values()}) == len(names)
        assert first.items() <= found.items()


def test_a_hidden_creature_shows_in_no_label_icon_or_portrait(table, tmp_path):
    other, bandit = CampaignDriver(tmp_path / "other.fracas"), {"enemy": "Bandit", "at": [9, 0]}
    lurker = {"enemy": "Ogre", "name": "Badger", "hidden": True, "at": [9, 9]}
    table.campaign.start(skirmish("nezdriodel", ["Ana"], [lurker, bandit]), seed=1, held=True)
    other.campaign.start(skirmish("nezdriodel", ["Ana"], [bandit]), seed=1, held=True)
    id = portray(table.campaign, RED, who="Badger")
    for one in (table, other):
        one.do("begin")
        seen = as_onlooker(one.campaign).view().fight.combatants
        assert {it.name: it.token.label for it in seen} == {"Ana": "An", "Bandit": "Ba"}
    assert (table["Bandit"].token.label, table["Badger"].token.portrait) == ("Ba", id)
    assert [mark.name for mark in table["Badger"].marks] == ["Hidden"]
    sent = str(story(as_onlooker(table.campaign)))
    assert not any(secret in sent for secret in (id, "ogre", "Badger"))


def test_an_enemy_has_the_token_of_what_it_is_like_until_it_has_its_own(table):
    table.do(
        "choose game nezdriodel", "add enemy Warg {like: Wolf}", "add enemy Alpha {like: Warg}"
    )
    foes = [{"enemy": "Alpha", "name": "Fang"}, {"enemy": {"like": "Ogre", "name": "Lug"}}]
    table.begin(skirmish("nezdriodel", ["Ana"], foes))
    table.do(
        {"do": "reinforce", "side": "Vermin", "enemy": {"like": "Marsh Troll", "name": "Moss"}},
        "rename Lug Bob",
    )
    icons = [table.reopen()[name].token.icon for name in ("Ana", "Fang", "Bob", "Moss")]
    assert icons == ["dwarf-face", "wolf-head", "ogre", "troll"]
    assert table.do("token enemy Warg icon boar")["Fang"].token.icon == "boar"
    assert table.do("rename stat block Warg Hound")["Fang"].token.icon == "boar"
    assert table.campaign.pictures.enemy_tokens()["Hound"].icon == "boar"
    assert table.do("token enemy Hound")["Fang"].token.icon == "wolf-head"
    assert "dragon-head" in table.refusal("token Fang icon dragn-head", fracas.FracasError)


def test_a_player_chooses_only_their_own_heros_portrait(table):
    ana = table.begin(skirmish("martin")).player("Ana")
    id = portray(ana, RED, who="Ana")
    assert table["Ana"].token.portrait == table.view.heroes[0].token.portrait == id
    for command in ("token Bo icon rat", "token Rat icon fox", "token enemy Grunt icon fox"):
        table.refusal(command, ForbiddenError, ana)
    with pytest.raises(ForbiddenError):
        as_onlooker(table.campaign).portraits.keep(b"")


def test_a_player_cannot_store_portraits_without_end(table, monkeypatch):
    monkeypatch.setattr("fracas.campaign.commands.tokens.MOST_PORTRAITS", 2)
    ana = table.begin(skirmish("martin")).player("Ana")
    for shade in (1, 2):
        portray(ana, (shade, 0, 0), who="Ana")
    ana = table.do("rename ana Masked", "finish").reopen().player("Ana")
    for shade in range(3, 13):
        with pytest.raises(UnreadableError, match="limit of 2 changes to a hero's portrait"):
            portray(ana, (shade, 0, 0), who="Ana")
    assert len(table.campaign._store.pictures.ids()) == 2 + 3 + 1  # used, spare, and the latest
    ana.do("token ana icon fox")
    assert portray(table.campaign, RED, who="Ana") == table["Ana"].token.portrait


def test_a_portrait_follows_a_rename_an_undo_and_a_restore(table, tmp_path):
    campaign = table.do(f"import {CASTS['martin'][0]}").campaign
    red, blue = (portray(campaign, colour, who="Bladeborn") for colour in (RED, BLUE))
    assert table["Bladeborn"].token.portrait == blue
    renamed = campaign.character("Bladeborn") | {"name": "Ana"}
    table.do("undo", {"do": "import", "document": renamed, "renaming": "Bladeborn"})
    campaign.export(tmp_path / "copy.fracas")
    with fracas.Campaign(tmp_path / "other.fracas") as other:
        other.restore(tmp_path / "copy.fracas")
        assert other.view().heroes[0].token.portrait == red
        assert other.pictures.content(red) and not other.pictures.content(blue)
        other.portraits.publish()
    assert Image.open(BytesIO(portrait_content(red))).getpixel((4, 4))[0] > 250


def test_a_maps_picture_is_never_served_as_a_portrait(table):
    campaign = table.do(f"import {CASTS['martin'][0]}").campaign
    id = campaign.portraits.keep(saved(Image.new("RGB", (300, 300))))
    campaign.do({"do": "token", "who": "Bladeborn", "portrait": id})
    campaign.portraits.publish()
    assert portrait_content(id) is None


def test_a_photograph_on_its_side_becomes_an_upright_square_with_no_metadata():
    photo, exif = Image.new("RGB", (900, 600), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 300, 600))  # its top third, once it is turned
    exif[274], exif[271] = 6, "A phone"
    made = portrait_picture(saved(photo, "JPEG", exif=exif)).content
    image = Image.open(BytesIO(made))
    assert image.size == (256, 256) and b"A phone" not in made
    assert image.getpixel((250, 20))[0] > 240 and image.getpixel((5, 240))[2] > 240
    with pytest.raises(fracas.FracasError, match="an SVG"):
        portrait_picture(b"<svg xmlns='http://www.w3.org/2000/svg'/>")


def test_a_mark_explains_a_condition_with_the_groups_own_figures(table):
    table.do("choose game nezdriodel", "house rule qualities Stun {stun_penalty: -4}")
    table.begin(skirmish("nezdriodel", foes=[rat("nezdriodel")]))
    stunned, blessed = table.do("set condition Ana Stunned", "effect Ana Blessed")["Ana"].marks
    assert (stunned.icon, blessed.icon) == ("knocked-out-stars", "angel-wings")
    assert "attacks at -4" in stunned.means and blessed.means == table["Ana"].effects[0].does


def test_what_a_species_always_has_is_an_effect_but_no_mark(table):
    table.campaign.add(
        sample(
            "brunna", species="Firbolg", stats={"Vigor": 7, "Agility": 6, "Smarts": 6, "Charm": 5}
        )
    )
    (hero,) = table.view.heroes
    assert [one.name for one in hero.effects] == ["immunity to fire"] and not hero.marks


def test_a_player_chooses_the_token_of_a_hero_who_is_not_in_the_fight(table):
    table.begin(skirmish("martin", ["Ana", "Bo"])).do("remove Bo")
    bo = table.player("Bo")
    bo.do({"do": "token", "who": "Bo", "icon": "boar"})
    assert table.view.heroes[1].token.icon == "boar"
    table.do("finish").begin(skirmish("martin", ["Ana"], [{"enemy": "Grunt", "name": "Bo"}]))
    assert "own heroes" in table.refusal("token Bo icon ogre", fracas.ForbiddenError, bo)
