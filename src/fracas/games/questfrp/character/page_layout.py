"""Arranges a hero's sheet on a printed or HTML page."""

from dataclasses import replace

from fracas.gamekit.character.sheet import Band, Cell, Column, Section, Track, tiles
from fracas.games.questfrp.combat.numbers import LOCATIONS
from fracas.games.questfrp.combat.profile import Profile

BLANK_BOXES, BLANK_LOCATION_BOXES = 70, 25


def layout(
    profile: Profile, wounds: dict[str, int], sections: list[Section], combat: dict[str, Cell]
) -> list[Band]:
    """Arrange the sheet's sections in bands and columns."""
    listed = {section.title: section for section in sections}
    speeds = bare_speeds(listed["Movement"])
    total = Track(
        "Hit Points",
        profile.hit_points,
        combat["Hit Points"].stand_in,
        ticked=min(profile.hit_points, sum(wounds.values())),
        room=BLANK_BOXES,
    )
    return [
        [Column([listed["Statistics"]])],
        [Column([tiles("Combat", combat)], 6), Column([tiles("Movement, in m/s", speeds)], 5)],
        [Column([_attacks(listed["Attacks"])])],
        [
            Column(
                [Section("Health", [], [], tracks=[total]), _body(profile, wounds, listed["Body"])]
            )
        ],
        [Column([listed["Skills"]], 2), Column([listed["Skill rolls"], listed["Gear"]])],
        *(
            [Column([listed[title]])]
            for title in ("Effects and specials", "Items")
            if title in listed
        ),
    ]


def bare_speeds(gaits: Section) -> dict[str, Cell]:
    """Return each gait's speed without its unit."""
    return {
        gait: replace(cell, text=cell.text.removesuffix(" m/s"))
        for gait, cell in zip(gaits.columns, gaits.rows[0], strict=True)
    }


def _attacks(listed: Section) -> Section:
    """Lay out the attacks, moving the remarks from the last column to beside each name."""
    rows = [[replace(name, note=remarks.text), *rest] for name, *rest, remarks in listed.rows]
    return Section("Attacks", listed.columns[:-1], rows, lines=5)


def _body(profile: Profile, wounds: dict[str, int], listed: Section) -> Section:
    rows = [[replace(place, note=worn.text), *rest] for place, *rest, worn in listed.rows]
    tracks = [
        Track(
            row[0].text, limit, ticked=min(limit, wounds.get(place, 0)), room=BLANK_LOCATION_BOXES
        )
        for row, place, limit in zip(rows, LOCATIONS, profile.limits, strict=True)
    ]
    columns = ["Location", "Limit", "Armor", "Thrust", "Shield"]
    return Section("Body", columns, rows, tracks=tracks, kept=1)
