"""Renders a sheet as HTML: a fragment for the app, or a standalone page to save and print."""

from dataclasses import replace
from pathlib import Path

import htpy as h
from markupsafe import Markup

from fracas.gamekit.character.sheet import Card, Cell, Section, Sheet, Track
from fracas.gamekit.game import Game
from fracas.gamekit.registry import find_game
from fracas.render.sheets import layout
from fracas.render.sheets.fonts import FOLDERS, data_url
from fracas.render.sheets.layout import MAKER, STAND_IN_NOTE, clean_text, with_minus
from fracas.render.terms import term

STYLE = Path(__file__).with_name("sheet.css")
PAGE_STYLE = Path(__file__).with_name("page.css")
FACES = [
    ("Sheet Sans", 400, FOLDERS["sans"] / "SourceSansPro-Regular.ttf"),
    ("Sheet Sans", 600, FOLDERS["sans"] / "SourceSansPro-Semibold.ttf"),
    ("Sheet Serif", 700, FOLDERS["serif"] / "SourceSerifPro-Bold.ttf"),
]
LONG_LIST = 14  # past this many rows, a narrow table is set in two halves where they fit
NARROW_COLUMNS = 4


def sheet_fragment(sheet: Sheet) -> Markup:
    """Render a sheet without tick boxes, budgets or problems. It needs the CSS in `STYLE`."""
    sections = [
        replace(section, tracks=[])
        for band in layout.bands(sheet)
        for column in band
        for section in column.sections
        if section.rows
    ]
    return Markup(
        h.article(".sheet")[
            _masthead(sheet, h.h2),
            [_section(one, h.h3, find_game(sheet.game), halves=True) for one in sections],
            _notes(sheet, h.h3),
            any(map(layout.is_marked, sections)) and _legend(),
        ]
    )


def card_fragment(card: Card, game: Game) -> Markup:
    """Render a stat card without tick boxes. It needs the CSS in `STYLE`."""
    sections = [_section(replace(one, tracks=[]), h.h3, game) for one in card.sections if one.rows]
    return Markup(h.article(".sheet")[sections])


def sheet_page(sheet: Sheet, paper: str = "auto") -> str:
    """Render a standalone page, with its CSS and fonts embedded.

    A nameless sheet is a blank one.
    """
    game = find_game(sheet.game)
    bands = [
        h.div(".sheet-band")[
            [
                h.div(".sheet-column", style=f"flex-grow: {100 * column.share}")[
                    [_section(one, h.h2) for one in column.sections if one.rows or one.tracks]
                ]
                for column in band
            ]
        ]
        for band in layout.bands(sheet)
    ]
    body = Markup(
        h.main(".sheet")[
            _masthead(sheet, h.h1),
            _errors(sheet),
            bands,
            _notes(sheet, h.h2),
            _spent(sheet),
            layout.has_marks(sheet) and _legend(),
        ]
    )
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.meta(name="generator", content=MAKER),
                h.title[clean_text(sheet.name) or game.title],
                h.link(rel="icon", href="data:,"),
                h.style[_page_style(game, paper, body.unescape())],
            ],
            h.body[body],
        ]
    )


def _page_style(game: Game, paper: str, text: str) -> Markup:
    rules = [
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
        f"src: url({data_url(face, text)}); }}"
        for family, weight, face in FACES
    ]
    rules += [f":root {{ --accent: {game.colour}; }}", f"@page {{ size: {paper}; }}"]
    return Markup("\n".join(rules + [path.read_text("utf-8") for path in (STYLE, PAGE_STYLE)]))


def _masthead(sheet: Sheet, heading: h.Element) -> h.Element:
    game = find_game(sheet.game)
    who: h.Node
    if sheet.name:
        who = [
            heading(".sheet-name")[h.bdi[clean_text(sheet.name)]],
            h.p(".sheet-summary")[clean_text(sheet.summary)],
        ]
    else:
        fields = [h.p(".sheet-field")[name] for name in sheet.particulars]
        who = h.div(".sheet-fields")[heading(".sheet-field")["Name"], fields]
    emblem = h.svg(".sheet-emblem", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=game.emblem)]
    return h.div(".sheet-masthead")[
        h.div(".sheet-who")[who], h.p(".sheet-game")[game.title], emblem
    ]


def _mark() -> h.Element:
    return h.span(".sheet-mark", title=STAND_IN_NOTE)["*"]


def _legend() -> h.Element:
    return h.p(".sheet-legend")[h.span(".sheet-mark")["*"], f" {STAND_IN_NOTE}."]


def _cell(cell: Cell, words: h.Node = None) -> h.Node:
    note = [" ", h.span(".sheet-note")[with_minus(cell.note)]]
    return [words or with_minus(cell.text), cell.stand_in and _mark(), cell.note and note]


def _term(game: Game | None, name: str, within: str) -> h.Node:
    return term(game, name, within) if game and name else name


def _terms(game: Game | None, text: str) -> h.Node:
    """Mark each term of a cell, which may list several."""
    names = with_minus(text).split(", ")
    return [[", " * bool(at), _term(game, name, "")] for at, name in enumerate(names)]


def _table_of(game: Game | None, section: Section) -> str:
    """Name the rulebook's table whose rows a section lists, if it is called after one.

    Attacks are named after weapons, among which may be a campaign's own.
    """
    name = "weapons" if section.columns[:1] == ["Attack"] else section.title.lower()
    return name * bool(game and name in game.book.tables and name != "combat")


def _section(
    section: Section, heading: h.Element, game: Game | None = None, *, halves: bool = False
) -> h.Element:
    """Render a section. With its `game`, which only the app gives, terms explain themselves."""
    rows = section.rows
    body: h.Node
    if section.form in ("scores", "figures"):
        body = _tiles(section, game)
    elif section.form == "entries":
        body = h.ul(".sheet-entries")[map(_entry, rows)]
    elif not rows:
        body = h.dl(".sheet-tracks")[
            [
                [h.dt[_cell(Cell(one.label, one.stand_in))], h.dd[_boxes(one)]]
                for one in section.tracks
                if one.boxes
            ]
        ]
    elif halves and len(rows) > LONG_LIST and len(section.columns) <= NARROW_COLUMNS:
        half = (len(rows) + 1) // 2
        parts = [_table(replace(section, rows=part), game) for part in (rows[:half], rows[half:])]
        body = h.div(".sheet-halves")[parts]
    else:
        body = h.div(".sheet-frame")[_table(section, game)]
    return h.div(".sheet-section")[section.title and heading(".sheet-title")[section.title], body]


def _tiles(section: Section, game: Game | None) -> h.Element:
    count = len(section.columns)
    # Choose a number of tiles to a row that gives even rows on a narrow screen.
    across = "sheet-fours" if count in (4, 7, 8) else "sheet-threes"
    return h.dl(class_=["sheet-tiles", f"sheet-{section.form}", across])[
        [
            h.div(".sheet-tile")[
                h.dt[_term(game, name, _table_of(game, section))], h.dd[_cell(cell)]
            ]
            for name, cell in zip(section.columns, section.rows[0], strict=True)
        ]
    ]


def _entry(row: list[Cell]) -> h.Element:
    name, *words = row
    return h.li[h.b[_cell(name)] if words else _cell(name), [[" ", _cell(one)] for one in words]]


def _table(section: Section, game: Game | None) -> h.Element:
    kinds = [
        "sheet-figure" if figure else "sheet-words" if name or not at else "sheet-aside"
        for at, (name, figure) in enumerate(
            zip(section.columns, layout.figure_columns(section), strict=True)
        )
    ]
    head = [
        h.th(class_=kind, scope="col")[_term(game, name, section.columns[0])] if name else h.td
        for name, kind in zip(section.columns, kinds, strict=True)
    ]
    rows = [
        h.tr[
            h.th(scope="row")[
                _cell(name, _term(game, with_minus(name.text), _table_of(game, section)))
            ]
            if name.text
            else h.td,
            [
                h.td(class_=kind)[_cell(cell, _terms(game, cell.text))]
                for cell, kind in zip(rest, kinds[1:], strict=True)
            ],
            bool(section.tracks) and h.td(".sheet-track")[_boxes(section.tracks[at])],
        ]
        for at, (name, *rest) in enumerate(section.rows)
    ]
    return h.table(".sheet-table")[
        h.thead[h.tr[head, bool(section.tracks) and h.td]], h.tbody[rows]
    ]


def _boxes(track: Track) -> h.Element:
    boxes = layout.boxes(track)
    label = f"{track.boxes} to tick off" + f", {track.ticked} ticked" * bool(track.ticked)
    return h.div(".sheet-boxes", role="img", aria_label=label)[
        [h.span(".sheet-five")[map(_box, group)] for group in boxes.groups],
        boxes.remark and h.span(".sheet-note")[boxes.remark],
    ]


def _box(box: layout.Box) -> h.Element:
    return (
        h.span(".sheet-box.sheet-ticked")["\u00d7"]
        if box.ticked
        else h.span(".sheet-box")[box.number]
    )


def _notes(sheet: Sheet, heading: h.Element) -> h.Node:
    return (
        clean_text(sheet.notes)
        and h.div(".sheet-section")[
            heading(".sheet-title")["Notes"], h.p(".sheet-notes")[clean_text(sheet.notes)]
        ]
    )


def _errors(sheet: Sheet) -> h.Node:
    errors = [h.p[message] for message in layout.errors(sheet)]
    return bool(errors) and h.div(".sheet-errors")[h.b["Not legal"], errors]


def _spent(sheet: Sheet) -> h.Element:
    return h.p(".sheet-spent")[
        h.b["Spent"],
        [
            h.span[h.span(".sheet-note")[name], " ", figures if sheet.name else "_" * 8]
            for name, figures in layout.spending(sheet).items()
        ],
    ]
