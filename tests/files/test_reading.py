"""Files as people really save them, and files that are wrong."""

import json
import os
from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.files.encoding import decode
from fracas.files.locate import samples
from fracas.files.source import open_source
from fracas.files.writing import write_file

BLADEBORN = samples()["bladeborn"].read_text()


@pytest.fixture
def saved(tmp_path):
    def save(content, name="hero.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def found(path):
    return [(problem.line, problem.message) for problem in fracas.check(path).problems]


VARIANTS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: f"# caf\u00e9\n{text}".encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "tabs": lambda text: (
        text.replace("\n    ", "\n\t\t").replace("\n  - ", "\n\t-\t").replace("\n  ", "\n\t")
    ),
    "a tab for two spaces, in some lines": lambda text: text.replace("\n  - ", "\n\t- "),
    "other spaces": lambda text: text.replace("\n  ", "\n\u3000\u3000").replace(": ", ":\u2009"),
    "a wide colon": lambda text: text.replace("species: ", "species\uff1a"),
    "no space after a colon": lambda text: text.replace("Power: 4", "Power:4"),
    "invisible marks": lambda text: text.replace("Claym", "Clay\u00adm").replace(
        ": 3", ": \u200e3"
    ),
    "German and French quotes": lambda text: text.replace("Badger", "\u201eBadger\u201c").replace(
        "Bladeborn", "\u00abBladeborn\u00bb"
    ),
    "a typeset document mark": lambda text: f"\u2014-\n{text}",
    "no-break spaces": lambda text: text.replace(": ", ":\u00a0"),
    "smart quotes": lambda text: text.replace("Badger", "\u201cBadger\u201d"),
    "document marks": lambda text: f"---\n{text}...\n",
    "upper case": lambda text: text.upper().replace("BLADEBORN", "Bladeborn"),
    "joined words": lambda text: text.replace("Heal Wound", "heal_wound").replace(
        "Two Handed", "two-handed"
    ),
    "quoted numbers": lambda text: text.replace(": 3", ': "3"').replace(": 4", ": +4"),
    "roman tiers": lambda text: text.replace("Blow: 2", "Blow: II"),
    "empty sections": lambda text: text + "armour:\nshield: none\nnotes:\nformat: 1\n",
    "pasted with its fence": lambda text: f"```yaml\n{text}```\n",
    "json": lambda text: json.dumps(yaml.safe_load(text), indent="\t"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_however_it_is_saved_the_sheet_is_the_same(saved, variant):
    assert fracas.sheet(saved(VARIANTS[variant](BLADEBORN))) == fracas.sheet("bladeborn")


@pytest.mark.parametrize("name", ["No", "007", "1e3", "2024-01-01", "Null", "Żółć 鼠"])
def test_a_name_is_text(saved, name):
    assert fracas.sheet(saved(BLADEBORN.replace("name: Bladeborn", f"name: {name}"))).name == name


@pytest.mark.parametrize("name", ["Guard #2", "Sir: Bob", "Bob, the [Bold]", "O'Dell: it"])
@pytest.mark.parametrize("quotes", ["\u201c\u201d", "\u2018\u2019"])
def test_smart_quotes_protect_what_plain_ones_would(saved, name, quotes):
    quoted = name.join(quotes)
    text = BLADEBORN.replace("name: Bladeborn", f"name: {quoted}") + f"gear: [{quoted}, Rope]\n"
    assert fracas.sheet(saved(text)).name == name
    assert open_source(saved(text)).data["gear"] == [name, "Rope"]


def test_quotes_within_notes_are_left_alone(saved):
    notes = "He said, \u201cno\u201d, and left"
    assert fracas.sheet(saved(f"{BLADEBORN}notes: {notes}\n")).notes == notes


def test_a_number_sign_is_not_dropped_in_silence(saved):
    text = "# Zo\u00eb \U0001f9a1\n" + BLADEBORN.replace("name: Bladeborn", "name: Guard #2")
    assert found(saved(text)) == [
        (3, '"#2" starts a comment; to keep it, write "Guard #2" in quotes')
    ]


@pytest.mark.parametrize(
    "typed", ["Zo\u00eb/\u9f20.yaml", "ZOE\u0308\\\u9f20", "zo\u00eb/\u9f20.YAML"]
)
def test_a_path_is_found_as_on_the_system_that_it_was_typed_on(saved, tmp_path, typed):
    (tmp_path / "Zoe\u0308").mkdir()
    saved(BLADEBORN, "Zoe\u0308/\u9f20.yaml")
    encounter = f"game: martin\nsides:\n  A: {{character: '{typed}'}}\n  B: {{enemy: Grunt}}"
    assert "Bladeborn" in fracas.fight(saved(encounter), seed=1).to_dict()["combatants"]


@pytest.mark.parametrize(
    "sample, usual, other", [("pim", "Vigor", "Vigour"), ("tansel", "Sabre", "Saber")]
)
def test_either_side_of_the_atlantic_spells_it(saved, sample, usual, other):
    text = samples()[sample].read_text()
    assert usual in text
    assert fracas.sheet(saved(text.replace(usual, other))).stats == fracas.sheet(sample).stats


def test_notes_keep_odd_characters(saved):
    notes = "a\tb\x1fc \U0001f9a1 \\ud83e"
    assert (
        fracas.sheet(saved(json.dumps(yaml.safe_load(BLADEBORN) | {"notes": notes}))).notes == notes
    )


def test_every_problem_is_reported_at_once_with_its_line(saved):
    text = BLADEBORN.replace("Power: 4", "Power: 6").replace("Notice: 3", "Notice: three")
    text = (
        text.replace("Defender", "Defnder").replace("name: Claymore", "name: Claymor")
        + "armr: Chainmail\nname: Again\n"
    )
    verdict = fracas.check(saved(text))
    assert (verdict.legal, verdict.readable) == (False, False)
    assert [
        (problem.line, problem.message)
        for problem in verdict.problems
        if problem.severity == "error"
    ] == [
        (6, "Power is bought from 0 to 5, not 6; a species' bonus is added for you"),
        (
            6,
            "Abilities: 2 points overspent (23 of 21: Stamina 3, Intellect 2, Grace 3, "
            "Coordination 4, Perception 3, Power 6, Ease 2)",
        ),
        (7, '"Notice" needs a whole number, not "three"'),
        (11, 'unknown talent "Defnder"; did you mean "Defender"?'),
        (15, 'unknown weapon "Claymor"; did you mean "Claymore"?'),
        (17, 'unknown key "armr"; did you mean "armor"?'),
        (18, '"name" repeats the key on line 2'),
    ]


@pytest.mark.parametrize(
    "name, encoding",
    [
        ("Ñoño", "cp1252"),
        ("£", "cp1252"),
        ("Ýr", "cp1252"),
        ("Jääskeläinen", "cp1252"),
        ("½ ration", "cp1252"),
        ("上", "utf-16"),
        ("Иван", "utf-8"),
        ("Éowyn", "cp1252"),
        ("Þórr", "utf-8"),
        ("鼠 🐭", "utf-16-be"),
        ("Zoë", "utf-32"),
    ],
)
@pytest.mark.parametrize("comment", ["", "# .~^=+%o,#.~.^#\n" * 200], ids=["short", "like a map"])
def test_a_name_survives_its_encoding(saved, name, encoding, comment):
    text = BLADEBORN.replace("name: Bladeborn", f"name: {name}") + comment
    assert fracas.sheet(saved(text.encode(encoding))).name == name


@pytest.mark.parametrize(
    "notes",
    [
        "Ýr",
        "José",
        "£",
        "«\xa0Été\xa0»\xa0!",
        "———— ••••",
        "„Weiß“",
        "“Olá…”",
        "Þú",
        "Ação",
        "þýða",
    ],
)
def test_windows_1252_is_read_however_little_or_odd_its_text(notes):
    assert decode((text := f"name: Bo\nnotes: {notes}").encode("cp1252")) == text


@pytest.mark.parametrize(
    "name",
    [
        "Жерае".encode("cp1251"),
        "Иван".encode("cp1251"),
        "Оля".encode("cp1251"),
        "Ζωή".encode("cp1253"),
        "Νίκος".encode("cp1253"),
        "さくら".encode("cp932"),
        "ガンダルフ".encode("cp932"),
        "세네갈".encode("cp949"),
        "李白".encode("gbk"),
        "שלום".encode("cp1255"),
        *(one.encode() + b"\nnotes: Bob\x92s" for one in ("Zoë", "Bo\u2019s", "Ия", "Bo 🐺")),
    ],
)
@pytest.mark.parametrize("text", ["game: martin\nname: Bladeborn\n", BLADEBORN], ids=len)
def test_other_scripts_and_damaged_utf_8_are_refused(saved, name, text):
    path = saved(text.encode().replace(b"name: Bladeborn", b"name: " + name))
    assert found(path) == [(None, "this is not text in a known encoding; save it as UTF-8")]


def bomb():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [x]", *levels])


@pytest.mark.parametrize(
    "content, line, cause",
    [
        ("", 1, "this file is empty"),
        ("[]", 1, "not a list"),
        ("name: X\n", 1, '"game" is missing'),
        ("\ngame: marten\n", 2, 'did you mean "martin"?'),
        ("game: martin\nformat: 2\n", 2, "from a newer Fracas"),
        ("game: martin\nskills: {Lore: 1\nname: X\n", 2, "a closing } may be missing"),
        ("game: martin\nname: Sir: Bob\n", 2, "put text with a colon in quotes"),
        ("game: martin\n---\ngame: martin\n", 3, "second document"),
        ("game: !!python/object:os.system x\n", 1, "tags"),
        ("game: martin\nname: \x1b[2J\n", 2, "control character U+001B"),
        (b"game: martin\n\x81\x98\n\n", None, "save it as UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", None, "this is a picture; name it in an encounter"),
        (b"\x89GIF\r\n\x1a\n\0\0\0\rIHDR\0", None, "this is not text"),
        ("skills:\n  Lore:\n\tNotice: 1\n", 3, "tabs and spaces are mixed"),
        ("skills:\n\tLore: 1\n\tNotice: [1\n", 3, "a closing ] may be missing"),
        ("a: &a [*a]\n", 1, "alias *a"),
        (BLADEBORN.replace("Forage: 3", "Forage: 3, forage: 1"), 7, "repeats the key"),
        (BLADEBORN + "armor: none\narmour: Chainmail\n", 18, "repeats the key"),
        (BLADEBORN + "advances: 1000001\n", 17, "1,000,000 either side of zero"),
        (BLADEBORN + "advances: " + "9" * 5000, 17, "1,000,000 either side of zero"),
        (BLADEBORN + "advances: 1.5\n", 17, "whole number"),
        ("[" * 100_000, 1, "30 levels"),
        (bomb(), 7, "200,000 values"),
        ("#" * (2 * 1024 * 1024 + 1), None, "2 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_gets_its_line_and_cause(saved, content, line, cause):
    path = saved(content)
    verdict = fracas.check(path)
    (problem,) = verdict.problems
    assert (problem.file, problem.line, verdict.readable) == (str(path), line, False)
    assert cause in problem.message


def test_a_bad_file_does_not_hide_the_good_ones(saved):
    verdict = fracas.check(saved("", "empty.yaml"), "zherae", "bladborn")
    assert [problem.severity for problem in verdict.problems] == ["error", "warning", "error"]
    assert 'did you mean "bladeborn"?' in verdict.problems[2].message


def test_a_failed_write_leaves_the_last_good_version(saved):
    path = saved("good")
    with pytest.raises(UnicodeEncodeError):
        write_file(path, "half of it \ud800", replacing=lambda _: True)
    assert path.read_text() == "good" and os.listdir(path.parent) == [path.name]


JUNK = st.recursive(
    st.sampled_from(
        [
            None,
            "",
            "x",
            "0",
            "-1",
            "5",
            "1000000",
            "d6",
            "none",
            "Sling",
            "Warrior",
            "zherae",
            "\x00",
            "a" * 300,
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["name", "like", "A", "at", "rows", "x", ""]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


def spots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from spots(value)


@cache
def sample_data(name):
    return yaml.safe_load(samples()[name].read_text())


@pytest.mark.slow
@pytest.mark.parametrize("sample", samples())
@given(st.data())
def test_junk_anywhere_in_a_file_is_reported_or_else_works(sample, data):
    document = deepcopy(sample_data(sample))
    holder, key = data.draw(st.sampled_from(list(spots(document))))
    holder[key] = data.draw(JUNK)
    verdict = fracas.check(document)
    if verdict.legal and "sides" in document:
        assert fracas.simulate(document, fights=1, seed=1, tactic="basic").fights == 1
    elif "sides" not in document:
        with suppress(fracas.FracasError):
            assert fracas.sheet(document).legal == verdict.legal
