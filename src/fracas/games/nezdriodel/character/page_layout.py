"""Arranges a hero's sheet on a printed or HTML page."""

from dataclasses import replace

from fracas.common.english import listing, plural, several
from fracas.gamekit.character.sheet import Band, Cell, Column, Section, Track, tiles
from fracas.gamekit.effects.tables import ONE, SaveCell
from fracas.games.nezdriodel.character.build import Build
from fracas.games.nezdriodel.combat.state import Fighter
from fracas.games.nezdriodel.tables import SECRETS, SKILLS, STATS, SecretRow

BLANK_BOXES = {"Hit Points": 105, "Luck": 5, "Second Winds": 5}


def layout(
    build: Build, me: Fighter, sections: list[Section], combat: dict[str, Cell]
) -> list[Band]:
    """Arrange the sheet's sections in bands and columns."""
    listed = {section.title: section for section in sections}
    stats = {
        stat: Cell(f"{build.modifier(stat):+}", build.modifier_stands_in(stat), f"score {score}")
        for stat, score in build.stats.items()
    }
    figures = combat | {
        "Speed": replace(combat["Speed"], note=f"feet {combat['Speed'].note}".strip())
    }
    tracks = [
        replace(one, stand_in=combat[one.label].stand_in, room=BLANK_BOXES[one.label])
        for one in health_tracks(me)
    ]
    secrets = {
        several(times, name): build.book[SECRETS][name] for name, times in build.secrets.items()
    }
    edge_rows = [
        [name, replace(effect, text=secret_in_words(secrets[name.text]))]
        if name.text in secrets
        else [name, effect]
        for name, effect in listed["Edges and Secrets"].rows
    ]
    edges = Section("Edges and Secrets", ["Name", "Effect"], edge_rows, "entries", lines=15)
    extras = [listed[title] for title in ("Effects and specials", "Gear") if title in listed]
    return [
        [Column([tiles("Stats", stats, large=True)])],
        [Column([tiles("Combat", figures)])],
        [Column([Section("Health", [], [], tracks=tracks), listed["Attacks"]])],
        [
            Column([_skills(build, listed["Skills"]), listed["Ledger"]], 4),
            Column([edges, *extras, listed["Languages"]], 5),
        ],
    ]


def health_tracks(me: Fighter) -> list[Track]:
    profile = me.profile
    return [
        Track("Hit Points", me.most_health, ticked=me.most_health - me.health),
        Track("Luck", profile.luck, ticked=profile.luck - me.luck),
        Track("Second Winds", profile.winds, ticked=profile.winds - me.winds),
    ]


def secret_in_words(row: SecretRow) -> str:
    """Describe a Secret in a line: its summary, its cost and its effects."""
    timed = f" for {plural(row.rounds, 'round')}" * ("rounds" in row.model_fields_set)
    parts = {
        "Always on" if row.action == "Always" else f"{row.action} Action": True,
        f"{plural(row.uses, 'use')} each {row.per}": row.uses,
        f"{row.luck} Luck": row.luck,
        f"{row.range} ft": row.range,
        f"on {row.targets}": row.targets != ONE,
        f"a cone of {row.cone} ft": row.cone,
        f"a radius of {row.radius} ft": row.radius,
        f"ready again after {plural(row.recharge, 'round')}": row.recharge,
        f"rolls {' + '.join(filter(None, [row.stat, row.skill]))}": row.stat,
        f"{row.damage} {'fire ' * row.fire}damage": row.damage,
        f"heals {row.healing}": row.healing,
        f"{row.condition}{timed}": row.condition,
        f"gives {listing(row.effect or [''])}{timed}": row.effect,
        _save_in_words(row.save) if row.save else "": row.save,
        f"Defense {row.defense:+}": row.defense,
    }
    return f"{row.text()} {', '.join(words for words, holds in parts.items() if holds)}.".lstrip()


def _save_in_words(save: SaveCell) -> str:
    return f"{save.test} against {save.against} {'halves' if save.halves else 'avoids'} it"


def _skills(build: Build, listed: Section) -> Section:
    book = build.book
    rows = [
        [
            replace(name, note=remarks.text),
            Cell(book[STATS][book[SKILLS][name.text].stat].title[:3]),
            level,
            total,
        ]
        for name, total, level, remarks in listed.rows
    ]
    return Section("Skills", ["Skill", "", "Level", "Total"], rows, kept=2)
