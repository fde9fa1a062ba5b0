"""Sheets and stat cards, read back out of the PDF."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import typst

import fracas
from fracas.files.encounters import read_encounter
from fracas.files.house_rules import load_rulebook
from fracas.files.loading import load_encounter, load_hero
from fracas.files.source import ReadContext
from fracas.gamekit.registry import find_game
from fracas.render.sheets.cards import stat_cards
from fracas.render.sheets.fonts import missing_letters, typst_fonts
from fracas.render.sheets.pdf import PAPERS, Printed, blank_pdf, cards_pdf, sheet_pdf, sheets_pdf
from tests.render.pdf_reading import HEROES, Pdf, hero, many_weapons

SIZES = {"A4": (595, 842), "Letter": (612, 792)}
each_game = pytest.mark.parametrize("game", HEROES)
each_paper = pytest.mark.parametrize("paper", PAPERS)


def printed(character, paper="A4"):
    return Pdf(sheet_pdf(fracas.sheet(character), paper))


def cards(encounter, paper="A4"):
    return Pdf(cards_pdf(load_encounter(encounter), paper))


def against(game, *members):
    return {"game": game, "sides": {"Us": [{"character": HEROES[game]}], "Them": list(members)}}


def prints_as_a_box(letter):
    """Whether Typst draws it just as it does a code point that no font has."""
    drawn, box = (
        typst.compile(
            f"#set page(width: 1cm, height: 1cm, margin: 0pt)\n{one}".encode(),
            font_paths=typst_fonts(),
            format="png",
        )
        for one in (letter, "\U0010fffc")
    )
    return drawn == box


def assert_tidy(pdf):
    assert not pdf.overlaps()
    assert not pdf.strays()


@each_game
@each_paper
def test_an_ordinary_hero_fits_one_page_with_every_attack(game, paper):
    sheet = fracas.sheet(HEROES[game])
    pdf = Pdf(sheet_pdf(sheet, paper))
    assert (pdf.sizes, pdf.warnings) == ([SIZES[paper]], [])
    assert all(one.name in pdf.text and one.damage in pdf.text for one in sheet.attacks)
    assert sheet.name in pdf.text and find_game(game).title in pdf.text
    assert_tidy(pdf)


@pytest.mark.parametrize(
    "sample, boxes",
    [
        ("bladeborn", 18 + 14 + 11 + 8),
        ("oswin", 70 + 3 + 2),  # Vigor 7, with Luck and two Second Winds
        ("baltar", 43 + 18 * 4 + 22 * 3 + 26),  # in all, and then 40%, 50% and 60% rounded up
    ],
)
def test_there_is_a_box_for_each_point(sample, boxes):
    assert len(printed(sample).squares) == boxes


def test_each_health_level_has_its_penalty_and_counts_down():
    letters = printed("bladeborn").letters
    assert "\u2212311*19to9" + "".join(map(str, range(19, 8, -1))) + "\u22125" in letters


def test_only_stand_ins_are_marked():
    text = printed("bladeborn").letters
    assert "1d12+10*" in text and "1d4+6+5" in text and "usesastand-in" in text


def test_an_illegal_hero_is_told_why():
    pdf = printed(hero("martin", expertise={"Heavy Swords": 4, "Parry": 3}))
    assert "Not legal Expertise: 1 point overspent" in pdf.text


@pytest.mark.parametrize("name", ["#panic()", "<img src=x onerror=alert(1)>", '*a* $b$ \\ "c" -1'])
def test_users_text_is_never_markup(name):
    assert printed(hero("martin", name=name, notes=name)).text.count(name) == 2
    encounter = against("martin", {"enemy": "Grunt", "name": name}) | {"name": name}
    assert cards(encounter).text.count(name) == 2


@pytest.mark.parametrize("name", ["Żółć Łękawska", "Ярослав Щукин"])
def test_our_own_type_has_polish_and_cyrillic(name):
    pdf = printed(hero("questfrp", name=name))
    assert name in pdf.text and pdf.warnings == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["山田さくら", "سيف الدين", "\U0001f409", "\U0010fffd"])
def test_a_letter_is_drawn_or_else_named(name):
    """Which of the two depends on the machine's fonts."""
    pdf = printed(hero("nezdriodel", name=f"A {name}"))
    for letter in name.replace(" ", ""):
        assert (letter in "".join(pdf.warnings)) == prints_as_a_box(letter)


def test_only_letters_that_need_a_glyph_can_be_missing():
    assert missing_letters("aŻ\u200d\ufe0f\u2003\U0010fffd\U0010fffd") == ["\U0010fffd"]


def test_notes_with_controls_and_an_emoji():
    pdf = printed(hero("martin", notes="one\ttwo\x1fthree \U0001f600\r\n\nfour"))
    assert re.search("one two three .* ?four", pdf.text)


@pytest.mark.slow
@each_game
@each_paper
def test_long_notes_and_no_gear(game, paper):
    notes = " ".join(f"note{number:03}" for number in range(375))
    pdf = printed(hero(game, notes=notes, weapons=[], armor=None, shield=None, gear={}), paper)
    assert re.findall(r"note\d+", pdf.text) == notes.split()
    assert_tidy(pdf)


@pytest.mark.slow
@each_game
@each_paper
def test_fifty_weapons_and_the_longest_name(game, paper):
    sheet = fracas.sheet(hero(game, name="W" * 200, weapons=many_weapons(game)))
    pdf = Pdf(sheet_pdf(sheet, paper))
    assert "W" * 200 in pdf.letters and len(sheet.attacks) > 10
    assert all(one.name.replace(" ", "") in pdf.letters for one in sheet.attacks)
    assert_tidy(pdf)


def test_words_longer_than_a_line_or_a_page_are_broken():
    pdf = printed(hero("questfrp", notes="@" * 6000, gear={"%" * 200: 1_000_000}))
    assert (pdf.text.count("@"), pdf.text.count("%")) == (6000, 200)
    assert_tidy(pdf)


@each_game
@each_paper
def test_a_blank_is_one_page_with_no_figures(game, paper):
    chosen = find_game(game)
    pdf = Pdf(blank_pdf(chosen, chosen.book, paper))
    assert pdf.sizes == [SIZES[paper]] and "Hit Points" in pdf.text and len(pdf.squares) >= 80
    penalties = ["0", "1", "3", "5"] if game == "martin" else []
    assert re.findall(r"\d+|\*", pdf.text.replace("D100", "")) == penalties
    assert_tidy(pdf)


def test_a_blank_lists_a_skill_from_house_rules():
    game = find_game("martin")
    rules = {"game": "martin", "house_rules": {"skills": {"Riddles": {"ability": "Intellect"}}}}
    assert "Riddles Int" in Pdf(blank_pdf(game, load_rulebook(game, rules), "A4")).text


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["gatehouse", "powder-mill", "courtyard", "hilltop"])
@each_paper
def test_an_ordinary_encounters_cards_fit_one_page(sample, paper):
    pdf = cards(sample, paper)
    assert pdf.sizes == [SIZES[paper]]
    assert all(one.name in pdf.text for one in load_encounter(sample).start.combatants)
    assert_tidy(pdf)


def test_those_alike_share_a_card_with_a_track_each():
    """The book's Warrior has 25 Hit Points, Defense 16, and a spear that does d8+4."""
    encounter = against(
        "martin",
        {"enemy": "Warrior", "count": 2},
        {"enemy": "Warrior", "wounds": 7, "conditions": ["Prone"]},
        {"enemy": {"like": "Warrior", "hit_points": 30}, "name": "Veteran"},
    )
    _, warriors, veteran = stat_cards(load_encounter(encounter))
    assert (warriors.title.text, veteran.title.text) == ("Warrior \u00d73", "Veteran")
    health = [(track.boxes, track.ticked) for one in warriors.members for track in one.tracks]
    assert health == [(25, 0), (25, 0), (25, 7)]
    assert [one.conditions for one in warriors.members] == [[], [], ["Prone"]]
    pdf = cards(encounter)
    assert "25HitPoints16Defense" in pdf.letters and "Spear+7*1d8+4" in pdf.letters
    assert len(pdf.squares) == 51 + 3 * 25 + 30 + 7  # a tick is a stroke across its box


@each_game
def test_a_heros_card_has_the_attacks_of_its_sheet(game):
    enemy = next(iter(find_game(game).book.tables["enemies"].rows))
    card, _ = stat_cards(load_encounter(against(game, {"enemy": enemy})))
    table = card.sections[1]
    damage = table.columns.index("Damage")
    assert [(row[0].text, int(row[1].text), row[damage].text) for row in table.rows] == [
        (one.name, one.to_hit, one.damage) for one in fracas.sheet(HEROES[game]).attacks
    ]


@pytest.mark.slow
@each_game
def test_every_enemy_has_a_card(game):
    enemies = find_game(game).book.tables["enemies"].rows
    pdf = cards(against(game, *({"enemy": name} for name in enemies)), "Letter")
    assert all(name in pdf.text for name in enemies)
    assert_tidy(pdf)


@pytest.mark.parametrize("game, enemy", [("martin", "Grunt"), ("questfrp", "Wolf")])
def test_a_horde_and_a_giant_run_on_over_pages(game, enemy):
    giant = {"enemy": {"like": enemy, "hit_points": 1_000_000}, "name": "W" * 200}
    pdf = cards(against(game, {"enemy": enemy, "count": 70}, giant))
    assert f"{enemy} 70" in pdf.text and "each box is 5,000" in pdf.text
    assert "W" * 200 in pdf.letters
    assert_tidy(pdf)


def test_the_measure_of_overlap_can_fail():
    source = b"#set page(margin: 5mm)\n#place[Some words]#place(dx: 2pt, dy: 1pt)[More words]"
    pdf = Pdf(Printed(typst.compile(source), []))
    assert pdf.overlaps() and pdf.strays()


def test_threads_do_not_mix_their_sheets():
    sheets = [fracas.sheet(hero("nezdriodel", name=f"Hero number {at}")) for at in range(4)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(sheet_pdf, sheets, ["A4"] * 4))
    assert [re.findall(r"number (\d)", Pdf(one).text) for one in results] == [*map(list, "0123")]


def test_an_unknown_paper_is_refused():
    with pytest.raises(fracas.UnreadableError, match='did you mean "Letter"'):
        fracas.printout("pim", paper="leter")


def test_a_campaigns_own_hero_has_a_card():
    game, _, recruit = load_hero(hero("martin", name="Old Stripe"))
    reading = ReadContext()
    source = reading.open(against("martin", {"character": "Old Stripe"}))
    encounter = read_encounter(reading, source, game, game.book, party=[recruit])
    assert "OldStripeTHEM51HitPoints" in Pdf(cards_pdf(encounter, "A4")).letters


@each_game
def test_a_party_is_one_file_with_a_page_for_each(game):
    party = [fracas.sheet(hero(game, name=name)) for name in ("Ana", "Bo", "Cy")]
    pdf = Pdf(sheets_pdf("Ours", party, "A4"))
    assert pdf.sizes == [SIZES["A4"]] * 3
    assert re.search(r"\bAna\b.*\bBo\b.*\bCy\b", pdf.text, re.DOTALL)
    assert_tidy(pdf)


def test_each_sheet_of_a_party_counts_its_own_pages():
    notes = {"Ana": "", "Bo": "Once more.\n" * 60, "Cy": ""}
    party = [fracas.sheet(hero("martin", name=name, notes=it)) for name, it in notes.items()]
    footers = re.findall(
        r"(\w+ · )?The Sword of Martin · Fracas( · page . of .)?",
        Pdf(sheets_pdf("Ours", party, "A4")).text,
    )
    assert footers == [("", ""), ("", " · page 1 of 2"), ("Bo · ", " · page 2 of 2"), ("", "")]
