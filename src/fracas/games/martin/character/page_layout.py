"""Arranges a hero's sheet on a printed or HTML page."""

from dataclasses import replace

from fracas.common.names import split_brackets
from fracas.gamekit.character.sheet import Band, Cell, Column, Section, Track, tiles
from fracas.games.martin.character.build import Build
from fracas.games.martin.character.standing_figures import effects_included
from fracas.games.martin.combat.state import Fighter
from fracas.games.martin.tables import ABILITIES, SKILLS

BLANK_BOXES = 20


def layout(
    hero: Build,
    me: Fighter,
    scores: dict[str, int],
    sections: list[Section],
    combat: dict[str, Cell],
) -> list[Band]:
    """Arrange the sheet's sections in bands and columns."""
    listed = {section.title: section for section in sections}
    talents = [
        [replace(name, note=f"tier {tier.text}"), effect]
        for name, tier, effect in listed["Talents"].rows
    ]
    fighting = [
        tiles("Combat", combat),
        *effects_included(me),
        _health(me, combat["Hit Points"].stand_in),
        listed["Attacks"],
        Section("Talents", ["Talent", "Effect"], talents, "entries", lines=5),
        *(section for section in sections if section.title == "Effects and specials"),
        listed["Gear"],
    ]
    return [
        [Column([listed["Abilities"]])],
        [Column(fighting, 21), Column([_skills(hero, scores), listed["Expertise"]], 10)],
    ]


def health_tracks(me: Fighter) -> list[Track]:
    """Make a track for each health level, labelled with its penalty. An enemy has only one."""
    tracks, top = [], me.most_health
    steps = [(str(level.penalty), level.floor) for level in me.profile.levels] or [("", 0)]
    for label, floor in steps:
        lost = top - max(floor, min(top, me.health))
        tracks.append(Track(label, top - floor, floor=floor, ticked=lost, room=BLANK_BOXES))
        top = floor
    return tracks


def _health(me: Fighter, stand_in: bool) -> Section:
    tracks = health_tracks(me)
    rows = [
        [
            Cell(one.label),
            Cell(str(one.boxes), stand_in),
            Cell(f"{one.floor + one.boxes} to {one.floor + 1}" if one.boxes else "-"),
        ]
        for one in tracks
    ]
    return Section("Health", ["Penalty", "HP", "While at"], rows, tracks=tracks, kept=1)


def feats(scores: dict[str, int], skill: str) -> dict[str, int]:
    """Return the special uses of a skill, such as climbing, whose totals differ from it."""
    return {
        split_brackets(name)[1]: total
        for name, total in scores.items()
        if name.startswith(f"{skill} (") and total != scores[skill]
    }


def _skills(hero: Build, scores: dict[str, int]) -> Section:
    rows = []
    for skill in hero.book[SKILLS]:
        name = skill.title
        notes = [hero.specialties[name]] if name in hero.specialties else []
        notes += [f"{feat} {total:+}" for feat, total in feats(scores, name).items()]
        rows.append(
            [
                Cell(name, note=", ".join(notes)),
                Cell(hero.book[ABILITIES][skill.ability].title[:3]),
                Cell(str(hero.skills.get(name, ""))),
                Cell(f"{scores[name]:+}"),
            ]
        )
    return Section("Skills", ["Skill", "", "Ranks", "Total"], rows, kept=2)
