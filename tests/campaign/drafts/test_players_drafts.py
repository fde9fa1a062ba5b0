"""Players make heroes of their own, and the GM approves them."""

import inspect
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

import fracas
from fracas.campaign import pictures
from fracas.campaign.campaign import as_onlooker
from fracas.campaign.drafts import heroes
from fracas.campaign.storage.schema import TABLES, VERSION
from fracas.common.errors import OutOfDateError
from fracas.files.maps.pictures import Picture
from fracas.files.source import open_source
from tests.campaign.driver import CASTS, each_game, rat, skirmish
from tests.campaign.heroes import sample
from tests.campaign.storage.test_store import sql
from tests.files.maps.made import saved

STORY = "The lost heir"


def seat(table, name="Sam", game="nezdriodel"):
    if not table.view.game:
        table.do({"do": "choose game", "game": game})
    return table.campaign.as_player(table.campaign.admit(name, watches=False).key)


def drafted(player, of="pim", **changes):
    return player.hero_drafts.from_file(sample(of, **{"name": "Ana", "notes": STORY} | changes))


def sent(player, of="pim", **changes):
    player.submissions.send(id := drafted(player, of, **changes))
    return id


def approve(table, id):
    table.campaign.approvals.approve(id, table.campaign.approvals.review(id).version)


def waiting(table):
    return [one.name for one in table.campaign.submissions.all() if one.awaits_gm]


@pytest.fixture
def portrait(monkeypatch):
    """Give a function that stores a portrait without starting a process."""
    monkeypatch.setattr(pictures, "portrait_picture", lambda raw: Picture(raw, (8, 8)))
    return lambda by, red=0: by.portraits.keep(saved(Image.new("RGB", (8, 8), (red, 0, 0))))


@each_game
def test_a_hero_goes_from_a_blank_draft_to_its_players_seat(table, game, portrait):
    sam = seat(table, game=game)
    id = sam.hero_drafts.resume()
    assert sam.hero_drafts.new() == id
    sam.hero_drafts.edit(id, {("name",): "Ana", ("notes",): STORY})
    sam.hero_drafts.fill_in(id)
    sam.hero_drafts.set_portrait(id, face := portrait(sam))
    for red in range(1, 6):
        portrait(sam, red)  # these push out any picture that nothing refers to
    sam = seat(table.reopen())
    assert sam.hero_drafts.resume() == id and waiting(table) == []
    sam.submissions.send(id)
    assert waiting(table) == ["Ana"] and table.view.heroes == []
    approve(table, id)
    assert sam.view().yours == ["Ana"] and sam.sheet("Ana").notes == STORY
    assert table["Ana"].token.portrait == face and table.campaign.pictures.content(face)
    assert waiting(table) == [] and sam.hero_drafts.all() == {}
    assert seat(table, "Al").sheet("Ana").notes == ""


class TestApproving:
    def test_only_what_was_read_is_approved(self, table, portrait):
        id, approvals = sent(sam := seat(table)), table.campaign.approvals
        for change in (
            lambda: sam.hero_drafts.edit(id, {("xp",): 900}),
            lambda: sam.hero_drafts.set_portrait(id, portrait(sam)),
        ):
            read = approvals.review(id).version
            with pytest.raises(fracas.IllegalError, match="take it back"):
                change()
            sam.submissions.take_back(id)
            with pytest.raises(OutOfDateError, match="still working"):
                approvals.approve(id, read)
            change()
            sam.submissions.send(id)
            with pytest.raises(OutOfDateError, match="changed since you read it"):
                approvals.approve(id, read)
        assert table.view.heroes == []

    def test_a_second_press_does_nothing(self, table):
        id = sent(sam := seat(table))
        sam.submissions.send(id)
        approve(table, id)
        with pytest.raises(OutOfDateError, match="approved already"):
            approve(table, id)
        sam.submissions.take_back(id)
        sam.hero_drafts.discard(id)
        assert sam.view().yours == ["Ana"]
        assert waiting(table.do("undo")) == ["Ana"]

    def test_one_that_is_sent_back_has_the_note_until_it_is_sent_again(self, table):
        id, approvals = sent(sam := seat(table)), table.campaign.approvals
        approvals.send_back(id, approvals.version(id), "Less gold")
        sam.hero_drafts.edit(id, {("name",): "Anna"})
        assert sam.hero_drafts.get(id).reply == "Less gold" and waiting(table) == []
        assert sam.submissions.status(id) == "sent back"
        sam.submissions.send(id)
        assert waiting(table) == ["Anna"] and sam.hero_drafts.get(id).reply is None

    def test_one_undo_gives_the_draft_back_whole_and_redo_the_hero(self, table, portrait):
        id = drafted(sam := seat(table))
        sam.hero_drafts.set_portrait(id, face := portrait(sam))
        sam.submissions.send(id)
        before = sam.hero_drafts.get(id).data
        approve(table, id)
        assert waiting(table.do("undo")) == ["Ana"] and sam.view().yours == []
        assert (sam.hero_drafts.get(id).data, sam.hero_drafts.get(id).portrait) == (before, face)
        assert waiting(table.do("redo")) == [] and sam.view().yours == ["Ana"]
        assert waiting(table.do("retire ana")) == []

    @pytest.mark.parametrize("changes", [{}, {("name",): "Anna"}, {("notes",): STORY}])
    def test_an_undone_approval_loses_no_later_backstory(self, table, changes):
        approve(table, id := sent(sam := seat(table)))
        sam.do({"do": "backstory", "who": "Ana", "text": "A cook"})
        table.do("undo", "share odds")
        assert sam.hero_drafts.get(id).data["notes"] == "A cook"
        if changes:
            sam.submissions.take_back(id)
            sam.hero_drafts.edit(id, changes)
            sam.submissions.send(id)
        approve(table, id)
        assert sam.sheet(*sam.view().yours).notes == changes.get(("notes",), "A cook")

    def test_a_backstory_reaches_no_other_players_draft_or_hero(self, table):
        sam, al = seat(table), seat(table, "Al")
        sams, als = sent(sam), sent(al)
        approve(table, sams)
        table.campaign.assign("Al", ["Ana"])
        al.do({"do": "backstory", "who": "Ana", "text": "A spy"})
        assert sam.hero_drafts.get(sams).data["notes"] == STORY
        table.campaign.assign("Sam", ["Ana"])
        sam.do({"do": "backstory", "who": "Ana", "text": "A cook"})
        approve(table.do("undo"), als)
        assert al.sheet("Ana").notes == STORY

    def test_of_two_with_one_name_the_second_waits_and_an_undo_mixes_nothing_up(self, table):
        sam, al = seat(table), seat(table, "Al")
        sams, als = sent(sam), sent(al, notes="A spy")
        approve(table, sams)
        assert table.campaign.approvals.review(als).obstacles == [
            "the party already has a hero called Ana"
        ]
        with pytest.raises(fracas.IllegalError, match="has a Ana already"):
            approve(table, als)
        approve(table.do("undo"), als)
        assert (sam.view().yours, al.view().yours) == ([], ["Ana"])
        assert sam.submissions.status(sams) == "sent" and sam.sheet("Ana").notes == ""

    @pytest.mark.parametrize(
        ("changes", "why"),
        [
            ({"name": "BRUNNA"}, "called Brunna"),
            ({"name": "New hero"}, "a name"),
            ({"money": 1}, ""),
        ],
    )
    def test_one_that_could_not_join_is_not_sent(self, table, changes, why):
        with pytest.raises(fracas.IllegalError, match=why or "fix this"):
            sent(seat(table.do("import brunna")), **changes)
        assert waiting(table) == []

    def test_a_revoked_players_draft_waits_for_them_to_join_again(self, table):
        id = sent(seat(table))
        table.campaign.revoke("Sam")
        assert waiting(table) == []
        with pytest.raises(fracas.IllegalError, match="no longer has a seat"):
            approve(table, id)
        screen = table.campaign.as_player(table.campaign.admit("Sam").key)
        assert screen.submissions.all() == [] and waiting(table) == []
        sam = seat(table)
        approve(table, id)
        assert sam.view().yours == ["Ana"]

    def test_a_second_hero_joins_in_mid_fight_and_the_question_still_waits(self, table):
        table.begin(skirmish("nezdriodel", ["Bo"])).until_up("Bo")
        id = sent(player := table.player("Bo"))
        table.do("dice real", "damage rat 1d6")
        asked = table.view.prompt
        approve(table, id)
        assert asked and table.view.prompt == asked
        table.do("3")
        assert player.view().yours == ["Bo", "Ana"]
        assert sorted(one.name for one in table.view.fight.combatants) == ["Bo", "Rat"]

    def test_a_late_hero_is_brought_into_an_exploration_and_keeps_its_wounds(self, table):
        foes = [rat("nezdriodel", "Ana", at=[7, 1])]
        table.campaign.start(
            skirmish("nezdriodel", ["Bo"], foes, fog=True, map={"rows": ["....#...."] * 3})
        )
        table.do("place bo 1,1", "place ana 7,1")
        approve(table, sent(sam := seat(table)))
        assert "rename them first" in table.refusal("bring ana")
        table.do("rename ana Rat", "bring ana")
        sam.do("move 3,2")
        assert (table["Ana"].hero, table["Ana"].at) == ("Ana", [3, 2])
        assert "Rat" not in repr(sam.view().fight)
        assert table.do("set health ana 5", "finish")["Ana"].health == 5

    def test_a_draft_is_in_a_backup(self, table, tmp_path):
        id = sent(seat(table))
        table.campaign.export(tmp_path / "copy")
        table.campaign.hero_drafts.discard(id)
        assert waiting(table) == []
        table.campaign.restore(tmp_path / "copy")
        assert waiting(table) == ["Ana"]

    def test_a_draft_is_put_aside_if_the_gm_picks_another_game(self, table):
        id = drafted(sam := seat(table))
        table.do("undo", "choose game martin")
        assert sam.hero_drafts.resume() != id


class TestWhatTheGmIsShown:
    def extras(self, table, game, **changes):
        player = seat(table, game=game)
        id = player.hero_drafts.new()
        player.hero_drafts.edit(id, {(key,): it for key, it in changes.items()})
        return table.campaign.approvals.review(id).extras

    @each_game
    def test_a_blank_hero_has_no_extras(self, table, game):
        assert self.extras(table, game) == []

    @pytest.mark.parametrize(
        ("game", "changes", "line"),
        [
            ("martin", {"advances": 3}, "advances: 3"),
            ("martin", {"money": "a chest of gems"}, "money: a chest of gems"),
            ("martin", {"gear": {"Crown of Doom": 1}}, "pack: Crown of Doom"),
            (
                "martin",
                {"packed": [{"name": "Claymore", "upgrades": {"Accuracy": 3}}]},
                "Accuracy 3",
            ),
            ("nezdriodel", {"xp": 900}, "XP: 900"),
            ("nezdriodel", {"money": 9000}, "money: 9"),
            ("nezdriodel", {"feast_hit_points": 9}, "feast hit points: 9"),
            ("nezdriodel", {"descriptions": {"Rope": "Never breaks"}}, "Rope Never breaks"),
            ("questfrp", {"xp": 90_000}, "XP: 90000"),
            ("questfrp", {"assessment": 99}, "assessment: 99"),
            (
                "questfrp",
                {"weapons": ["Spear"] * 2, "shield": "Kite Shield"},
                "Spear x2, Kite Shield",
            ),
            ("questfrp", {"rolled": True}, "rolled: yes"),
            ("questfrp", {"other_skills": {"Climbing": 99}}, "other skills: Climbing 99"),
        ],
    )
    def test_what_a_player_has_granted_themselves(self, table, game, changes, line):
        assert any(line in one for one in self.extras(table, game, **changes))

    def test_what_is_paid_for_is_no_extra(self, table):
        assert self.extras(table, "nezdriodel", gear={"Bravehold Brew": 1}) == []

    def test_paying_for_one_weapon_hides_no_more_of_them(self, table):
        id = drafted(seat(table, game="martin"), "bladeborn", gear={"Claymore": 40})
        assert "pack: Claymore x40" in table.campaign.approvals.review(id).extras

    def test_a_hero_who_would_stand_in_for_a_villain_of_the_same_name(self, table):
        villain = {"character": sample("pim", name="Ana")}
        table.campaign.add(skirmish("nezdriodel", ["Bo"], [villain]))
        sam, approvals = seat(table), table.campaign.approvals
        assert approvals.review(drafted(sam, name="Anna")).extras == []
        assert approvals.review(drafted(sam)).extras == [
            'takes the place of the character with this name in: "Skirmish"'
        ]


class TestSecrets:
    @pytest.fixture
    def secretive(self, table):
        """Only a Drake has Troll Hide, or the Fang that is secretly poisoned."""
        rules = {
            "effects": {"Troll Hide": {"resistance": 2}, "Venom": {"attack": 1}},
            "weapons": {"Fang": {"like": "Dagger", "effects": ["Venom"]}},
            "enemies": {
                "Drake": {"like": "Bandit", "effects": ["Troll Hide"], "weapons": ["Fang"]}
            },
        }
        table.campaign.add({"game": "nezdriodel", "house_rules": rules})
        return table

    @pytest.mark.parametrize("fighting", [False, True])
    def test_a_player_is_shown_none_of_the_gms_secrets(self, secretive, fighting):
        if fighting:
            secretive.begin(skirmish("nezdriodel", ["Bo"]))

        def shown(campaign):
            drafts = campaign.hero_drafts
            drafts.edit(id := drafts.new(), {("weapons",): ["Fang"], ("effects",): ["Troll Hid"]})
            meaning = campaign.reference.meaning("Fang", "", at_table=False)
            return repr((drafts.preview(drafts.get(id).data), meaning, campaign.party.market()))

        gms, players = shown(secretive.campaign), shown(seat(secretive))
        assert "Troll Hide" in gms and "Venom" in gms
        assert not [one for one in ("Troll Hide", "Venom", "Drake") if one in players]

    def test_a_guess_at_a_secret_gets_the_same_answer_as_nonsense(self, secretive):
        def refusal(effect):
            drafts = sam.hero_drafts
            drafts.edit(id := drafted(sam), {("effects",): [effect]})
            with pytest.raises(fracas.IllegalError) as refused:
                sam.submissions.send(id)
            return str(refused.value).replace(effect, "")

        sam = seat(secretive)
        assert refusal("Troll Hide") == refusal("Gnoll Ride")

    def test_the_gm_is_told_of_homebrew_that_comes_with_an_item(self, secretive):
        id = drafted(seat(secretive), weapons=["Fang"])
        assert secretive.campaign.approvals.review(id).extras == [
            "homebrew and house rules: Venom, Fang"
        ]

    def test_nobody_else_can_read_or_change_a_draft(self, table):
        sams, gms = drafted(sam := seat(table)), drafted(table.campaign)
        before = sam.hero_drafts.get(sams), table.campaign.hero_drafts.get(gms)

        def outcome(method, id):
            names = inspect.signature(method).parameters
            try:
                return method(**{name: id if name == "id" else before[0] for name in names})
            except fracas.FracasError as error:
                return str(error)

        for other in (seat(table, "Al"), table.player(), as_onlooker(sam)):
            assert other.hero_drafts.all() == {} and other.submissions.all() == []
            for part in (other.hero_drafts, other.submissions):
                methods = (getattr(part, name) for name in dir(part) if name[0] != "_")
                for method in filter(inspect.ismethod, methods):
                    if "id" in inspect.signature(method).parameters:
                        assert len({outcome(method, id) for id in (sams, gms, "none")}) == 1
        assert (sam.hero_drafts.get(sams), table.campaign.hero_drafts.get(gms)) == before
        assert list(table.campaign.hero_drafts.all()) == [gms]

    def test_a_player_has_no_other_way_into_the_party(self, table):
        player = table.do("import pim").player("Pim")
        drafts, file = player.hero_drafts, sample("pim")
        for attempt in (
            lambda: drafts.save(drafted(player)),
            lambda: drafts.from_hero("Pim"),
            lambda: drafts.from_lab(file, file),
            lambda: drafts.read_if_has_state(file),
        ):
            with pytest.raises(fracas.ForbiddenError, match="only the GM"):
                attempt()


class TestLimits:
    def test_five_unfinished_heroes(self, table):
        sam = seat(table)
        ids = [sent(sam, name=name) for name in ("Ana", "Bo", "Cy", "Di", "Ed")]
        with pytest.raises(fracas.UnreadableError, match="limit of 5"):
            sam.hero_drafts.new()
        assert drafted(seat(table, "Al"))
        approve(table, ids[0])
        assert sam.hero_drafts.new()

    def test_texts(self, table):
        id = sent(sam := seat(table), notes="é" * 10_000)
        with pytest.raises(fracas.UnreadableError, match="10,000 characters in a backstory"):
            drafted(sam, notes="a" * 10_001)
        with pytest.raises(fracas.UnreadableError, match="30,000 characters in a hero"):
            drafted(sam, languages=[f"{'a' * 100}{n}" for n in range(400)])
        with pytest.raises(fracas.UnreadableError, match="1,000 characters"):
            table.campaign.approvals.send_back(id, "", "a" * 1001)

    @pytest.mark.parametrize("editing", [False, True])
    def test_portraits_neither_pile_up_nor_push_out_a_map(
        self, table, portrait, monkeypatch, editing
    ):
        monkeypatch.setattr(pictures, "map_picture", lambda raw: Picture(raw, (80, 60)))
        id = drafted(sam := seat(table))
        if editing:
            table.campaign.encounter_drafts.new()
        uploaded = table.campaign.pictures.import_map(saved(Image.new("RGB", (80, 60))))
        faces = []
        for red in range(10):
            sam.hero_drafts.set_portrait(id, face := portrait(sam, red))
            faces.append(face)
        # The one in use, the one that it has replaced, and three spare.
        assert list(filter(table.campaign.pictures.content, faces)) == faces[-5:]
        assert table.campaign.pictures.content(uploaded.map["picture"]["id"])

    def test_the_campaign_is_free_while_a_players_file_is_read(self, table, monkeypatch):
        def open_while_another_writes(file):
            with closing(sqlite3.connect(table.path, timeout=0)) as other:
                other.execute("BEGIN IMMEDIATE")
            return open_source(file)

        sam = seat(table)
        monkeypatch.setattr(heroes, "open_source", open_while_another_writes)
        assert sam.hero_drafts.get(drafted(sam)).name == "Ana"

    def test_a_portrait(self, table):
        with pytest.raises(fracas.UnreadableError, match="30 MB"):
            seat(table).portraits.keep(b"\xff\xd8\xff" + bytes(30 * 2**20))


class TestSeats:
    def test_a_player_with_no_hero_talks_and_rolls_but_a_screen_does_not(self, table):
        sam, screen = seat(table), table.player()
        sam.chat.say("Hello", "GM")
        sam.chat.show_roll("d6")
        assert [one.by for one in table.campaign.chat.messages()] == ["Sam", "Sam"]
        assert "need a hero" in table.refusal("note Hello", fracas.ForbiddenError, by=sam)
        for attempt in (lambda: screen.chat.say("Hello"), screen.hero_drafts.new):
            with pytest.raises(fracas.ForbiddenError, match="only watches"):
                attempt()

    def test_a_seat_stays_a_screen_or_a_player_until_the_gm_says_otherwise(self, table):
        gm = table.do("import pim").campaign
        gm.admit("Screen")
        assert gm.assign("Screen", []).watches
        assert not gm.assign("Screen", ["Pim"]).watches and not gm.assign("Screen", []).watches
        gm.assign("Screen", [], watches=True)
        gm.assign(gm.admit("Sam").name, ["Pim"])
        assert [(one.name, one.watches) for one in gm.players()] == [
            ("Sam", False),
            ("Screen", True),
        ]
        with pytest.raises(fracas.UnreadableError, match="plays no heroes"):
            gm.admit("Al", ["Pim"], watches=True)

    def test_an_older_files_seat_with_no_hero_is_still_a_screen(self, table):
        table.do(f"import {CASTS['martin'][0]}").campaign.admit("Screen")
        table.campaign.close()
        newer = (f"DROP TABLE {name}" for name in TABLES[VERSION].keys() - TABLES[3])
        sql(table.path, *newer, "UPDATE players SET heroes = '[]'", "PRAGMA user_version = 3")
        assert table.reopen().campaign.players()[0].watches
