"""The builder's steps, the links between them, and its first and last cards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

import htpy as h

from fracas.campaign.drafts.hero_preview import DraftProblem, HeroPreview
from fracas.common.english import plural
from fracas.common.errors import Path
from fracas.gamekit.character.builder import Part, fields_in
from fracas.gamekit.character.starting_points import StartingPoint
from fracas.web.components.icons import icon, inline_icon
from fracas.web.components.widgets import button, tag
from fracas.web.live.handlers import Attributes, clicked

START, WHO, REVIEW, ALL = "Starting point", "Who you are", "Last look", "All steps"


def slug(title: str) -> str:
    """Return a title as it is written in an id or an address."""
    return "-".join(title.lower().split())


@dataclass(frozen=True)
class BuilderStep:
    """One screen of the builder: some of the game's parts, and the problems in them."""

    title: str
    parts: list[Part] = field(default_factory=list)
    problems: list[DraftProblem] = field(default_factory=list)

    @property
    def errors(self) -> int:
        return sum(one.problem.severity == "error" for one in self.problems)


def steps_of(preview: HeroPreview, *, with_start: bool) -> list[BuilderStep]:
    """Divide a hero's parts into steps. The first part says who the hero is."""

    def step(title: str, parts: list[Part]) -> BuilderStep:
        paths = (one.path for part in parts for one in fields_in(part.fields))
        places: list[Path | str] = [*(part.title for part in parts), *dict.fromkeys(paths)]
        return BuilderStep(
            title, parts, [it for place in places for it in preview.problems_at.get(place, [])]
        )

    who, *others = preview.parts
    grouped = groupby(others, lambda part: part.step or part.title)
    middle = [step(title, list(parts)) for title, parts in grouped]
    return [*[BuilderStep(START)] * with_start, step(WHO, [who]), *middle, BuilderStep(REVIEW)]


def step_links(steps: list[BuilderStep], current: str, show: Callable[[str], None]) -> h.Element:
    """Render a button for each step, marked if it has a problem, and one for all at once."""
    return h.nav(".steps", aria_label="Steps", data_follow=current)[
        [
            button(
                (one.title, tag(plural(one.errors, "problem"), "bad") if one.errors else None),
                clicked(show, one.title),
                "small chip",
                data_key=one.title,
                aria_current="true" if one.title == current else None,
            )
            for one in [*steps, BuilderStep(ALL)]
        ]
    ]


def starting_points_card(
    points: list[StartingPoint], chosen: str, action_for: Callable[[StartingPoint], Attributes]
) -> h.Element:
    """Render the starting points, of which `chosen` has been picked."""
    return h.section(".card", data_key=START)[
        h.header[h.h2[START]],
        h.p(".hint")[
            "Pick one, and the rest is filled in for you to change. Or press Next, to build by "
            "hand. These are Fracas's suggestions, not the author's."
        ],
        h.div(".choices.starts")[
            [
                button(
                    (
                        inline_icon(one.icon),
                        h.span[h.b[one.name], " ", h.small[one.summary]],
                        icon("check") if one.name == chosen else None,
                    ),
                    action_for(one),
                    data_key=one.name,
                    aria_pressed=str(one.name == chosen).lower(),
                )
                for one in points
            ]
        ],
    ]
