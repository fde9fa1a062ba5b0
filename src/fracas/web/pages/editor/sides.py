"""The editor's panel of who is on each side, and the enemies to choose from."""

from functools import partial
from typing import Any

import htpy as h

from fracas.campaign.drafts.encounter_edits import Data, add_member
from fracas.campaign.library.house_rules import ENEMIES
from fracas.common.english import listing
from fracas.common.errors import IllegalError, OutOfDateError
from fracas.common.names import fold, match
from fracas.common.scalars import read_as, read_name
from fracas.files.encounter_party import hero_of_member, member_name
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.rulebook.figures import format_value
from fracas.web.components.widgets import (
    button,
    buttons,
    card,
    checkbox,
    empty,
    icon_button,
    labelled,
    select,
    submit,
    tag,
)
from fracas.web.live.handlers import FormValues, clicked, submitted, typed
from fracas.web.pages.editor.host import EditorHost

FLAGS = ("hidden", "surprised")
TRAITS = (EFFECTS.name, SPECIALS.name)


def _entry_as_rendered(data: Data, side: str, at: int, rendered: Data) -> Data:
    """Return the entry at a position, or raise if it is not the one that was rendered there."""
    found: list[Data] = data["sides"].get(side, [])[at : at + 1]
    if not found or member_name(found[0]) != member_name(rendered):
        raise OutOfDateError("that side has changed since you saw it; look again")
    return found[0]


def _recount(data: Data, side: str, at: int, rendered: Data, by: int) -> None:
    """Change an entry's count, and remove it at zero."""
    member = _entry_as_rendered(data, side, at, rendered)
    member["count"] = int(member.get("count", 1)) + by
    if not member["count"]:
        del data["sides"][side][at]


def _rename_side(data: Data, old: str | None, filled: FormValues) -> None:
    """Rename a side, or add one if there is no `old` name."""
    name = read_as("a side's name", read_name, filled.get("name"))
    if match(name, data["sides"]) not in (None, old):
        raise IllegalError(f"there is a side called {name} already")
    data["sides"] = {name if side == old else side: it for side, it in data["sides"].items()}
    data["sides"].setdefault(name, [])
    if old is not None and match(old, [data.get("party", "")]):
        data["party"] = name


def _remove_side(data: Data, side: str) -> None:
    del data["sides"][side]
    if match(side, [data.get("party", "")]):
        del data["party"]


def _given_to_all(members: list[Data], key: str) -> list[str]:
    """List the effects or specials that the encounter gives every one of these members."""
    lists = [one.get(key) or [] for one in members] or [[]]
    return [name for name in lists[0] if all(match(name, other) for other in lists)]


def _give_side_traits(data: Data, side: str, filled: FormValues) -> None:
    """Give a whole side the ticked effects and specials. What only some have, they keep."""
    members = data["sides"].get(side, [])
    for key in TRAITS:
        shared, ticked = _given_to_all(members, key), filled.get(key) or []
        for member in members:
            own = [it for it in member.pop(key, None) or [] if not match(it, [*shared, *ticked])]
            member |= {key: [*own, *ticked]} if own or ticked else {}


def _apply_member_form(data: Data, side: str, at: int, rendered: Data, filled: FormValues) -> None:
    """Apply a member's form to its entry, which may move to another side."""
    member = _entry_as_rendered(data, side, at, rendered)
    del data["sides"][side][at]
    keys = ("name", "tactic", "wounds", "elevation", *FLAGS, *TRAITS)
    given = {key: filled.get(key) for key in keys}
    untouched = {key: it for key, it in member.items() if key not in given}
    to = filled.get("side", side)
    changed = untouched | {key: it for key, it in given.items() if it}
    data["sides"][to].insert(at if to == side else len(data["sides"][to]), changed)


class SidesPanel:
    """Shows a card for each side, and keeps the search term of the list of enemies."""

    def __init__(self, host: EditorHost) -> None:
        self.host, self.term = host, ""

    def render(self) -> h.Element:
        host, sides = self.host, self.host.draft.data["sides"]
        party = [one.name for one in host.view.heroes]
        present = [hero_of_member(one, party) for members in sides.values() for one in members]
        absent = [name for name in party if name not in present]
        return h.div(".stack")[
            [
                self.side_card(side, members, absent * (at == 0))
                for at, (side, members) in enumerate(sides.items())
            ],
            buttons(
                button(
                    "Another side",
                    clicked(host.open, "Another side", partial(self.side_form, None)),
                    "small quiet",
                    picture="plus",
                )
            ),
        ]

    def side_card(self, side: str, members: list[Data], absent: list[str]) -> h.Element:
        """Render a side's card, with a button to add each `absent` hero."""
        host, has_heroes = self.host, any("character" in one for one in members)
        heroes = [
            button(
                name,
                clicked(host.change, add_member, side, {"character": name}),
                "small chip",
                picture="plus",
                aria_label=f"Add {name}",
            )
            for name in absent
        ]
        return card(
            side,
            h.ul(".wares.members")[
                [self.member_row(side, at, one) for at, one in enumerate(members)]
            ]
            if members
            else empty("Nobody yet."),
            buttons(
                heroes,
                button(
                    "Allies" if has_heroes else "Enemies",
                    clicked(host.open, f"Add to {side}", partial(self.enemy_list, side)),
                    "small",
                    picture="plus",
                    aria_label=f"Add {'allies' if has_heroes else 'enemies'} to {side}",
                ),
                bool(members and host.game.effect_terms)
                and button(
                    "Effects",
                    clicked(
                        host.open,
                        f"Effects and specials of {side}",
                        partial(self.side_traits_form, side),
                    ),
                    "small quiet",
                    aria_label=f"Effects and specials of {side}",
                ),
            ),
            beside=button(
                "Rename",
                clicked(host.open, f"Rename {side}", partial(self.side_form, side)),
                "small quiet",
                aria_label=f"Rename {side}",
            ),
        )

    def member_row(self, side: str, at: int, member: Data) -> h.Element:
        host, name = self.host, member_name(member)
        open_form = clicked(host.open, name, partial(self.member_form, side, at, member))
        return h.li[
            h.div[
                button(name, open_form, "quiet name", aria_label=f"Set up {name}"),
                [tag(flag) for flag in FLAGS if member.get(flag)],
                [tag(name, "condition") for key in TRAITS for name in member.get(key) or []],
            ],
            icon_button(
                "minus", f"One fewer {name}", clicked(host.change, _recount, side, at, member, -1)
            ),
            h.output(aria_label=f"Number of {name}")[member.get("count", 1)],
            "enemy" in member
            and icon_button(
                "plus", f"One more {name}", clicked(host.change, _recount, side, at, member, 1)
            ),
        ]

    def change_and_close(self, *change: Any) -> None:
        """Make a change, and close the dialog."""
        self.host.change(*change)
        self.host.close_dialog()

    def side_form(self, side: str | None) -> h.Node:
        """Render the form that renames or removes a side, or adds one."""
        listed = map(member_name, self.host.draft.data["sides"].get(side, []))
        remove = clicked(self.change_and_close, _remove_side, side)
        if names := list(dict.fromkeys(listed)):
            remove = clicked(
                self.host.confirm,
                f"Remove {side}?",
                f"That takes {listing(names)} out of this encounter.",
                "Remove the side",
                partial(self.host.change, _remove_side, side),
            )
        return h.form(".inline", submitted(self.change_and_close, _rename_side, side))[
            labelled(
                "Name", h.input(name="name", value=side or "", required=True, data_autofocus=True)
            ),
            submit("Save"),
            side
            and len(self.host.draft.data["sides"]) > 2
            and button("Remove the side", remove, "danger"),
        ]

    def save_member(self, side: str, at: int, member: Data, filled: FormValues) -> None:
        """Apply a member's form, unless it would take the name of another hero."""
        party = [one.name for one in self.host.view.heroes]
        namesake = match(str(filled.get("name", "")), party)
        if "character" in member and namesake not in (None, hero_of_member(member, party)):
            raise IllegalError(f"{namesake} is already in the party; choose a different name")
        self.change_and_close(_apply_member_form, side, at, member, filled)

    def member_form(self, side: str, at: int, member: Data) -> h.Node:
        """Render the form for how a member starts: its name, side, tactic, wounds and so on."""
        game, wounds = self.host.game, member.get("wounds", "")
        return h.form(".stack", submitted(self.save_member, side, at, member))[
            h.div(".fields")[
                labelled("Name", h.input(name="name", value=member.get("name", ""))),
                labelled(
                    "Side", select(list(self.host.draft.data["sides"]), side, {}, name="side")
                ),
                labelled(
                    "Tactic", select(list(game.tactics), member.get("tactic"), {}, name="tactic")
                ),
                labelled(
                    "Starting wounds",
                    h.input(name="wounds", value=format_value(wounds)),
                    "character" in member
                    and "A hero who is already hurt worse keeps those wounds.",
                ),
                game.scale > 1
                and labelled(
                    f"Height, in {game.unit}",
                    h.input(name="elevation", type="number", value=member.get("elevation", "")),
                ),
            ],
            h.div(".ticks")[
                [
                    checkbox(flag.title(), bool(member.get(flag)), {}, name=flag, value="yes")
                    for flag in FLAGS
                ]
            ],
            self.trait_ticks([member]),
            buttons(submit("Save")),
        ]

    def enemy_list(self, side: str) -> h.Node:
        """Render the searchable list of enemies that can be added to a side."""
        host = self.host
        here = {
            one.get("enemy"): one.get("count", 1)
            for one in host.draft.data["sides"][side]
            if isinstance(one.get("enemy"), str)
        }
        enemies = [
            one
            for one in host.campaign.reference.entries()
            if one.table == ENEMIES and fold(self.term) in fold(one.name + one.text)
        ]
        enemies.sort(key=lambda one: "house" not in one.origins.values())  # the GM's own go first
        return h.div(".stack")[
            labelled(
                "Search",
                h.input(typed(partial(setattr, self, "term")), type="search", value=self.term),
            ),
            h.ul(".wares.enemies")[
                [
                    h.li(data_key=one.name)[
                        h.div[
                            h.b[one.name],
                            one.name in here and tag(f"{here[one.name]} added", "good"),
                            "stand-in" in one.origins.values() and tag("has stand-ins"),
                            h.p(".hint")[
                                one.values.get("hit_points") and f"{one.values['hit_points']} HP. ",
                                one.text,
                            ],
                        ],
                        buttons(
                            self.entry_buttons(side, one.name),
                            button(
                                "Add",
                                clicked(host.change, add_member, side, {"enemy": one.name}),
                                "small",
                                aria_label=f"Add {one.name}",
                            ),
                        ),
                    ]
                    for one in enemies
                ]
            ],
        ]

    def entry_buttons(self, side: str, name: str) -> h.Node:
        """Render the buttons that lead to an enemy's form. A new one joins the side once saved."""
        drafts, origin = self.host.campaign.entry_drafts, self.host.origin() | {"side": side}
        change = clicked(self.host.go_to_entry, partial(drafts.from_entry, ENEMIES, name, origin))
        copy = clicked(self.host.go_to_entry, partial(drafts.new, ENEMIES, name, origin))
        return (
            button("Change", change, "small quiet", aria_label=f"Change {name}"),
            button("Make one like it", copy, "small quiet", aria_label=f"Make one like {name}"),
        )

    def trait_ticks(self, members: list[Data]) -> h.Node:
        """Render a box for each effect and special, ticked if all of these members are given it."""
        entries = self.host.campaign.reference.entries()
        shelves = []
        for key in TRAITS:
            given = _given_to_all(members, key)
            ticks = [
                h.div[
                    checkbox(
                        one.name, bool(match(one.name, given)), {}, name=f"{key}[]", value=one.name
                    ),
                    h.p(".hint")[one.text],
                ]
                for one in entries
                if one.table == key
            ]
            summary = h.summary[key.title(), [tag(name) for name in given]]
            shelves.append(bool(ticks) and h.details(".shelf")[summary, h.div(".choices")[ticks]])
        return shelves

    def side_traits_form(self, side: str) -> h.Node:
        members = self.host.draft.data["sides"].get(side, [])
        return h.form(".stack", submitted(self.change_and_close, _give_side_traits, side))[
            h.p(".hint")["For everyone on this side now, from the start of the fight."],
            self.trait_ticks(members),
            buttons(submit("Save")),
        ]
