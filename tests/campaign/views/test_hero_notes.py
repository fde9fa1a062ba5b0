"""A hero's notes are for its player and the GM, whoever its player is now."""

import random
from contextlib import ExitStack

import pytest

import fracas
from fracas.campaign.campaign import as_onlooker
from fracas.common.errors import ForbiddenError, UnreadableError
from tests.campaign.driver import CASTS, CampaignDriver, each_game, rat, story
from tests.campaign.heroes import sample
from tests.campaign.storage.test_store import sql

SECRET = "Ana is the lost heir"


def party_with(table, game, notes):
    """Seat Sam as Ana, who has these notes, and Al as Bo. Return each one's campaign."""
    for hero in ({"name": "Ana", "notes": notes}, {"name": "Bo"}):
        table.campaign.add(sample(CASTS[game][0], **hero))
    seats = {"Sam": ["Ana"], "Al": ["Bo"]}
    return [table.campaign.as_player(table.campaign.admit(*it).key) for it in seats.items()]


def all_shown_to(viewer):
    names = [one.name for one in viewer.view().heroes]
    heroes = [
        read(name, fresh=fresh)
        for name in names
        for read in (viewer.sheet, viewer.character)
        for fresh in (False, True)
    ]
    builds = [(one.data, one.sheet) for one in map(viewer.party.build, names)]
    return story(viewer), heroes, builds, viewer.offers(odds=False)


@pytest.fixture
def tables(tmp_path):
    with ExitStack() as stack:
        pair = [CampaignDriver(tmp_path / f"{name}.fracas") for name in "ab"]
        for table in pair:
            stack.enter_context(table.campaign)
        yield pair


@pytest.mark.slow
@each_game
def test_campaigns_that_differ_only_in_a_note_look_alike_to_everyone_else(tables, game):
    pairs = zip(tables, (SECRET, ""), strict=True)
    sams, als = zip(*(party_with(table, game, notes) for table, notes in pairs), strict=True)
    screens = [as_onlooker(table.campaign) for table in tables]

    def check(after, owners, others):
        for table in tables:
            table.do(*after)
        assert all_shown_to(others[0]) == all_shown_to(others[1])
        assert all_shown_to(screens[0]) == all_shown_to(screens[1])
        name = tables[0].view.heroes[0].name
        for reader in (owners[0], tables[0].campaign):
            assert reader.sheet(name).notes == reader.character(name)["notes"] == SECRET

    def new_file(name, notes, **options):
        hero = sample(CASTS[game][0], name=name, notes=notes)
        return {"do": "import", "document": hero, "replace": True, **options}

    check([], sams, als)
    for table, notes in zip(tables, (SECRET, ""), strict=True):
        table.do(new_file("Ann", notes, renaming="Ana"))
    check([], sams, als)
    for table in tables:
        table.campaign.assign("Al", ["Ann"])
    check([], als, sams)
    check(["undo"], als, sams)
    sides = {"Party": [{"character": "Ana"}, {"character": "Bo"}], "Vermin": [rat(game)]}
    start = {"do": "start", "encounter": {"game": game, "sides": sides}, "seed": 1}
    check([start, "damage ana 1"], als, sams)
    check(["undo", "undo"], als, sams)
    # A file that changes the notes in only one of the two gives players the same log.
    check([new_file("Ana", SECRET)], als, sams)
    assert ["Changed for Ana: notes." in table.said for table in tables] == [False, True]


def test_a_player_gets_a_hero_from_its_other_players_unless_it_is_shared(tables):
    gm = tables[0].campaign
    sam, al = party_with(tables[0], "martin", SECRET)
    stream = sam.updates()
    assert next(stream).view.yours == ["Ana"] and next(stream) is None
    assert gm.assign("al", ["bo", "ana", "Ana"], share=True).heroes == ["Bo", "Ana"]
    assert sam.sheet("Ana").notes == al.sheet("Ana").notes == SECRET
    gm.assign("Al", ["Ana"])
    assert next(stream).view.yours == [] and al.view().yours == ["Ana"]
    tables[0].refusal("dice real ana", ForbiddenError, by=sam)
    assert al.do("dice real ana").view.heroes[0].dice == "real"
    with fracas.Campaign(tables[0].path) as reopened:
        assert {it.name: it.heroes for it in reopened.players()} == {"Al": ["Ana"], "Sam": []}


def test_a_refused_assignment_changes_nothing(tables):
    gm = tables[0].campaign
    _, al = party_with(tables[0], "martin", SECRET)
    before = gm.players()
    with pytest.raises(ForbiddenError):
        al.assign("Al", ["Ana"])
    for player, heroes in (("Nobody", ["Ana"]), ("Al", ["Ana", "Nobody"])):
        with pytest.raises(UnreadableError, match="Nobody"):
            gm.assign(player, heroes)
    assert gm.players() == before


def backstory(text, who="Ana"):
    return {"do": "backstory", "who": who, "text": text}


@each_game
def test_a_player_rewrites_a_backstory_during_a_prompt_and_nobody_else_can_tell(tables, game):
    table = tables[0]
    sam, al = party_with(table, game, "Raised by moles")
    sides = {"Party": [{"character": "Ana"}, {"character": "Bo"}], "Vermin": [rat(game)]}
    table.campaign.start({"game": game, "sides": sides}, seed=1, held=True)
    table.do("set health ana 9", "rename ana Masked", "dice real bo", "begin")
    prompt, seen = table.view.prompt, all_shown_to(al)
    assert prompt.who == "Bo"
    assert sam.do(backstory(SECRET)).done == "change the backstory of Ana"
    assert all_shown_to(al) == seen
    assert table.reopen().view.prompt == prompt and SECRET not in str(story(table.campaign))
    sam, al = (table.player(name) for name in ("Ana", "Bo"))
    table.refusal(backstory("Mine now"), ForbiddenError, by=al)
    assert table.do("undo").campaign.sheet("Ana").notes == SECRET
    table.do("redo")
    while table.view.prompt:
        table.do("answer auto")
    hero = table.do("finish")["Ana"]
    assert sam.sheet("Ana").notes == SECRET and hero.health == 9


def test_a_players_backstory_is_no_step_so_undo_redo_and_overruling_pass_it_by(tables):
    table = tables[0]
    sam, _ = party_with(table, "martin", "An orphan.")
    table.do("award ana money 1", "award ana money 2", "undo")
    before = table.view.undo, table.view.redo, table.log
    sam.do(backstory(SECRET))
    assert (table.view.undo, table.view.redo, table.log) == before
    for command in ("undo", "redo 2", "test bo notice", "undo 4", "redo"):
        assert table.do(command).campaign.sheet("Ana").notes == SECRET
    assert table.reopen().do("undo 9", "redo 9").campaign.character("Ana")["notes"] == SECRET

    table.player("Ana").do(backstory("A cook."))
    assert table.do("overrule faces 10").campaign.sheet("Ana").notes == "A cook."
    assert "roll is taken as 10" in str(table.log)


def test_the_later_writing_stands_and_undoing_the_gms_brings_the_players_back(tables):
    table = tables[0]
    sam, _ = party_with(table, "martin", "An orphan.")
    sam.do(backstory(SECRET))
    file = sample("bladeborn", name="Ana", notes="Blessed.")
    imported = {"do": "import", "document": file, "replace": True, "exact": True}
    for edit, written in ((backstory("Cursed."), "Cursed."), (imported, "Blessed.")):
        for command, notes in ((edit, written), ("undo", SECRET), ("redo", written)):
            assert table.do(command).campaign.sheet("Ana").notes == notes
        sam.do(backstory(SECRET))
        assert sam.sheet("Ana").notes == SECRET
        assert table.do("undo", "redo").campaign.sheet("Ana").notes == SECRET


def test_a_file_exported_between_two_edits_brings_no_old_backstory_back_unless_exact(tables):
    gm = tables[0].campaign
    sam, _ = party_with(tables[0], "martin", "An orphan.")
    sam.do(backstory("A cook."))
    file = gm.character("Ana")
    sam.do(backstory(SECRET))
    gm.add(file | {"gear": {"Rope": 3}}, replace=True)
    assert sam.sheet("Ana").notes == SECRET and sam.character("Ana")["gear"] == {"Rope": 3}
    gm.add(file, replace=True, exact=True)
    assert sam.sheet("Ana").notes == "A cook."


@pytest.mark.parametrize("earlier", [[], ["A cook."]], ids=["first edit", "second edit"])
def test_an_import_with_edited_notes_keeps_what_the_player_has_added_since(tables, earlier):
    gm = tables[0].campaign
    sam, _ = party_with(tables[0], "martin", "An orphan.")
    old = "\n".join(["An orphan.", *earlier])
    sam.do(backstory(old))
    file = gm.character("Ana")
    sam.do(backstory(f"{old}\n{SECRET}"))
    for line in ("Owes the abbot.", "Owes the abbess."):
        gm.add(file | {"notes": f"{old}\n{line}"}, replace=True)
        assert sam.sheet("Ana").notes == f"{old}\n{line}\n{SECRET}"


def test_a_hero_who_is_undone_and_imported_again_has_its_backstory_unless_given_another(tables):
    table = tables[0]
    sam, _ = party_with(table, "martin", "An orphan.")
    sam.do(backstory(SECRET))
    table.do("undo")
    for written, notes in (("An orphan.", SECRET), ("Cursed.", "Cursed."), ("", SECRET)):
        table.do("undo").campaign.add(sample("bladeborn", name="Ana", notes=written))
        assert sam.sheet("Ana").notes == notes


def test_a_backup_has_the_backstory_of_its_time(tables, tmp_path):
    table, other = tables
    sam, _ = party_with(table, "martin", "An orphan.")
    sam.do(backstory(SECRET))
    table.campaign.export(backup := tmp_path / "backup.fracas")
    sam.do(backstory("A cook."))
    for one in (table, other):
        one.campaign.restore(backup)
        assert one.do("undo").campaign.sheet("Ana").notes == SECRET


@pytest.mark.parametrize(
    ("damaged", "named", "notes"),
    [
        ("steps SET step = x'00' WHERE number = 1", "1 step", SECRET),
        ("backstories SET backstory = x'00'", "1 backstory", "An orphan."),
    ],
)
def test_an_export_saves_a_backstory_or_says_it_is_damaged(tables, tmp_path, damaged, named, notes):
    table, other = tables
    party_with(table, "martin", "An orphan.")[0].do(backstory(SECRET))
    sql(table.path, f"UPDATE {damaged}")
    (warning,) = table.reopen().campaign.export(backup := tmp_path / "backup.fracas")
    other.campaign.restore(backup)
    assert named in warning.message and other.campaign.sheet("Ana").notes == notes


def test_a_players_backstory_and_the_gms_open_draft_both_keep_their_changes(tables):
    gm = tables[0].campaign
    sam, _ = party_with(tables[0], "martin", "An orphan.\nAfraid of owls.")
    id, old_file = gm.hero_drafts.from_hero("Ana"), gm.character("Ana")
    gm.hero_drafts.edit(id, {("name",): "Ann", ("notes",): "An orphan.\nAfraid of owls.\nCursed."})
    sam.do(backstory("An orphan.\nOwes the ferry."))
    gm.add(old_file, replace=True)
    assert sam.sheet("Ana").notes == "An orphan.\nOwes the ferry."
    gm.hero_drafts.save(id)
    assert sam.sheet("Ann").notes == "An orphan.\nCursed.\nOwes the ferry."
    sam.do(backstory("", "Ann"))
    assert "notes" not in sam.character("Ann")


def test_a_players_backstory_is_limited_in_length(tables):
    table = tables[0]
    sam, al = party_with(table, "martin", "")
    assert "10,000 characters" in table.refusal(backstory("x" * 10_001), UnreadableError, by=sam)
    sam.do(backstory("x" * 10_000))
    table.do(backstory("y" * 12_000))
    sam.do(backstory("z" * 12_000))
    al.do('backstory bo text "A cook"')
    table.refusal("backstory bo", UnreadableError, by=al)
    assert al.sheet("Bo").notes == "A cook"


def test_a_hundred_edits_do_not_swell_the_file(tables):
    sam, _ = party_with(tables[0], "martin", "")
    size, letters = tables[0].path.stat().st_size, random.Random(1)
    for _ in range(100):
        sam.do(backstory(letters.randbytes(1000).hex()))
    # Together they hold 100,000 bytes that cannot be compressed.
    assert tables[0].path.stat().st_size - size < 20_000
