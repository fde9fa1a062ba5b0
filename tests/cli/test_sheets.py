"""`fracas sheet -o`: sheets, cards and blanks written to files."""

import json
import subprocess
import sys

import pytest

from fracas.render.sheets.pdf import Printed
from tests.command_line import run_fracas
from tests.render.pdf_reading import Pdf, hero


@pytest.fixture
def sheet(tmp_path):
    def sheet(*arguments, status=0):
        done = run_fracas("sheet", *arguments, cwd=tmp_path)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done

    return sheet


def test_a_sheet_cards_and_a_blank_replace_one_another(sheet, tmp_path):
    for arguments, words in [
        (["pim"], "Pim"),
        (["ambush"], "Warrior 4"),
        (["questfrp", "--blank"], "Statistics"),
    ]:
        sheet(*arguments, "-o", "x.pdf", "--paper", "letter")
        pdf = Pdf(Printed((tmp_path / "x.pdf").read_bytes(), []))
        assert words in pdf.text and pdf.sizes == [(612, 792)]


@pytest.mark.parametrize("name", ["x.pdf", "x.html"])
def test_somebody_elses_file_is_kept(sheet, tmp_path, name):
    (tmp_path / name).write_text("My only copy")
    assert "--force" in sheet("pim", "-o", name, status=2).stderr
    assert (tmp_path / name).read_text() == "My only copy"


def test_a_missing_letter_is_a_warning_on_standard_error(sheet, tmp_path):
    character = json.dumps(hero("martin", name="A\U0010fffd"), ensure_ascii=False)
    (tmp_path / "hero.json").write_text(character, encoding="utf-8")
    done = sheet("hero.json", "-o", "x.pdf", "--json")
    assert "U+10FFFD" in done.stderr and json.loads(done.stdout)["legal"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["ambush"], "add -o FILE.pdf"),
        (["ambush", "-o", "x.html"], "only as PDF"),
        (["martin", "-o", "x.pdf"], "add --blank"),
        (["pim", "-o", "x.doc"], ".pdf, .html, .md or .json"),
    ],
)
def test_wrong_usage_says_what_to_do(sheet, arguments, cause):
    assert cause in sheet(*arguments, status=2).stderr


def test_starting_up_loads_no_printing_library():
    script = (
        "import sys, fracas.cli.main as cli; cli.application(''); "
        "print({'typst', 'fontTools', 'htpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
