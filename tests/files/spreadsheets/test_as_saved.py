"""Spreadsheets as people save them give the same rules, or a message that names the cause."""

import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

import fracas

CLEAN = "name,damage,equip\nMace,3d8,12\nÉpée,d6,5\n"
RULES = {"weapons": {"Mace": {"damage": "3d8", "equip": 12}, "Épée": {"damage": "d6", "equip": 5}}}
HEADINGS = ["name", "damage", "equip"]


@pytest.fixture
def read(tmp_path):
    def read_file(content, name="weapons.csv", game="questfrp", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return fracas.import_tables(game, tmp_path / name, **options)

    return read_file


def workbook(rows, title="weapons", change=lambda sheet: None):
    (book := Workbook()).active.title = title
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def edited(raw, pattern, replacement):
    """Change a workbook's first sheet as XML, for what openpyxl will not write."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = "xl/worksheets/sheet1.xml"
    return zipped(parts | {name: re.sub(pattern, replacement, parts[name], count=1)})


FORMULA = workbook([HEADINGS, ["Mace", "3d8", "=6*2"], ["Épée", "d6", 5.0]])
SAME = {
    "semicolons, in Windows-1252": CLEAN.replace(",", ";").encode("cp1252"),
    "a mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "a declared delimiter": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles and gaps": "Weapons, by cost;;\n\n" + CLEAN.replace(",", ";").replace("\n", "\n;;\n"),
    "reordered": "Equip, Weapon ,DAMAGE,Notes\n12,Mace,3d8,heavy\n5,Épée,d6,",
    "indented": ",,damage,equip\n,Mace,3d8,12\n,Épée,d6,5",
    "sections": "name,damage,equip\nClubs\nMace,3d8,12\nname,damage,equip\nÉpée,d6,5",
    "down the side": "name,Mace,Épée\ndamage,3d8,d6\nequip,12,5",
    "a formula's result": edited(FORMULA, rb"<v ?/>|<v></v>", b"<v>12</v>"),
    "a merged title, on Sheet1": workbook(
        [["Damage"], HEADINGS, ["Mace", "3d8", 12], ["Épée", "d6", 5]],
        "Sheet1",
        lambda sheet: sheet.merge_cells("A1:C1"),
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_it_is_read_the_same(read, name):
    assert read(SAME[name]).document["house_rules"] == RULES


def test_a_merged_cell_is_for_every_row_that_it_covers(read):
    rows = [["name", "equip"], ["Mace", 7], ["Dagger"]]
    found = read(workbook(rows, change=lambda sheet: sheet.merge_cells("B2:B3")))
    assert [(it.row, it.new) for it in found.changes] == [("Dagger", "7"), ("Mace", "7")]


def test_what_is_left_out_is_said(read):
    def add_sheets(sheet):
        sheet.parent.create_sheet("Doodles")["A1"] = "a cat"
        (hidden := sheet.parent.create_sheet("armor")).sheet_state = "hidden"
        hidden.append(["name", "absorption"])
        hidden.append(["Norman Helm", 1])

    found = read(workbook([HEADINGS, ["Mace", None, 7]], change=add_sheets), "a.xlsx")
    assert found.document["house_rules"] == {"weapons": {"Mace": {"equip": 7}}}
    for said in ('"Doodles" is no table', '"armor" is hidden', "keeps its value, as at sheet"):
        assert any(said in warning for warning in found.warnings)


def test_bands_and_fractions_that_became_dates_are_recovered(read):
    def as_excel_does(sheet):
        sheet["B2"].number_format, sheet["C2"].number_format = "d-mmm", "mmm-yy"

    rows = [["name", "breaks", "miss"], [-9, date(2026, 4, 1), date(1995, 5, 1)]]
    for content in (
        workbook(rows, "attack chart", as_excel_does),
        "name,breaks,miss\n-9,4-Jan,May-95",
    ):
        found = read(content, table="attack chart")
        assert [(it.old, it.new) for it in found.changes] == [("1-3", "1-4"), ("4-95", "5-95")]
    found = read("name,value\nShortest Attack,02-Jan", "settings.csv", "martin")
    assert [it.new for it in found.changes] == ["1/2"]
    assert read("name,breaks\n-9,1/3/2026", "attack chart.csv").changes == []


REFUSED = {
    'row 3, column B (Épée, damage): "damage" needs dice': CLEAN.replace("d6", "lots"),
    'row 2, column C (Épée, damage): "damage" needs': "name,Mace,Épée\ndamage,3d8,lots",
    'row 3 (Épée): the new weapon "Épée" lacks damage': CLEAN.replace("d6", ""),
    'row 1, column B: unknown column "damge"; did you mean': CLEAN.replace("damage", "damge"),
    'row 1, column C: "damage" heads two columns': CLEAN.replace("equip", "damage"),
    "row 2, column D: this has no heading": CLEAN.replace("12", "12,5"),
    'row 4, column B: Mace already has "3d8"': CLEAN + "mace,d4,",
    "row 4, column A: the name must not be empty": CLEAN + ",d4,",
    "has been turned into a date": CLEAN.replace("12", "3-Jan"),
    "a formula's error": CLEAN.replace("12", "#REF!"),
    "U+001B": CLEAN.replace("Épée", "\x1b[2J"),
    "row 2 cannot be read: a closing quote": CLEAN.replace("Mace", '"Mace'),
    "has no headings for weapons": "Mace,3d8,12",
    "needs a column of names": "damage,equip\n3d8,12",
    "save it as UTF-8": CLEAN.replace("Épée", "Шпага").encode("cp1251"),
    "this is empty": ",,\n",
    "limit of 1,000 rows": CLEAN + "".join(f"Club {n},d4,1\n" for n in range(999)),
    'sheet "weapons", row 2, column C (Mace, equip): this is a formula that was saved': FORMULA,
    'did you mean "weapons"': workbook(
        [HEADINGS], change=lambda it: it.parent.create_sheet("wepons").append(["x"])
    ),
    "old Excel file (.xls)": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "OpenDocument file (.ods)": zipped({"mimetype": "application/vnd.oasis.opendocument"}),
    "a web page or XML": "<html><table>",
    "this workbook is damaged": FORMULA[:-200],
    "is damaged": edited(FORMULA, rb"^", b'<!DOCTYPE a [<!ENTITY a "a">]>'),
    "limit of 10 MB": zipped({"xl/workbook.xml": b" " * 11_000_000}),
    "limit of 3,000,000 cells": edited(
        FORMULA,
        b"</sheetData>",
        b'</sheetData><mergeCells><mergeCell ref="B2:XFD999999"/></mergeCells>',
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_it_is_refused_with_its_cause(read, cause):
    with pytest.raises(fracas.FracasError, match=re.escape(cause)):
        read(REFUSED[cause])
