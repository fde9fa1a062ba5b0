"""The panel for fog and exploring: whom to move, what to do when sides meet, and the GM's fog."""

import htpy as h

from fracas.campaign.views.models import CombatantView, SightingView
from fracas.common.english import listing
from fracas.web.components.tokens import is_out
from fracas.web.components.widgets import button, buttons, link, sentence
from fracas.web.live.handlers import clicked
from fracas.web.pages.panel_host import PanelHost
from fracas.web.pages.table.state import TableState


class ExploringPanel:
    """Takes the place of the actions while nobody is up, and has the GM's switches for fog."""

    def __init__(self, host: PanelHost, state: TableState) -> None:
        self.host, self.state = host, state

    def render(self) -> h.Node:
        """Render the options of a party that is exploring."""
        host, fight = self.host, self.state.fight
        if not fight.exploring or host.view.prompt:
            return None
        me = self.state.explorer
        chips = [
            button(
                one.name,
                clicked(self.state.inspect, one.name),
                "small chip",
                aria_pressed=str(one == me).lower(),
                data_key=one.name,
            )
            for one in self.state.own_heroes
        ]
        return h.div(".stack", data_key="exploring")[
            fight.sighting and self.sighting(fight.sighting),
            h.h2(role="status")["Exploring"],
            len(chips) > 1 and h.div(".buttons", role="group", aria_label="Who acts")[chips],
            me and not is_out(me) and self.options(me),
            host.gm
            and not fight.over
            and not (fight.sighting and fight.sighting.waiting)
            and bool(fight.sighting or not fight.fog)
            and buttons(button("Begin the fight", host.controls.give("advance"), "small")),
        ]

    def options(self, me: CombatantView) -> h.Node:
        """Render what one combatant can do, with a button to go to the picked square."""
        host, spot = self.host, self.state.spot
        if (explorer := self.state.explorers.options(me.name)) is None:
            return None
        doors = [one for one in explorer.offers if "door" in one.command]
        others = [one for one in explorer.offers if one not in doors]
        return (
            h.p(".waiting", role="status")[sentence(explorer.halted) + "."]
            if explorer.halted
            else h.p(".hint")[f"Move {me.name} on the map, as far as you like."],
            buttons(
                spot
                and not (explorer.halted or self.state.waiting_form)
                and button(
                    "Move here",
                    clicked(self.state.click_square, host.view.revision, spot),
                    "primary",
                ),
                [button(one.label, host.controls.give_data(one.command)) for one in doors],
                button("Roll a test", host.controls.form("test", who=me.name)),
            ),
            bool(others)
            and h.details(data_key="peaceful")[
                h.summary["Heal, ready gear and more"],
                buttons(
                    [
                        button(it.label, host.controls.give_data(it.command), "small")
                        for it in others
                    ]
                ),
            ],
        )

    def sighting(self, met: SightingView) -> h.Node:
        """Render the GM's choices when foes and the party are in sight of each other."""
        if not met.waiting:
            return h.p(".hint")[f"The party may go on past {listing(met.foes)}."]
        give, everyone = self.host.controls.give, self.state.fight.combatants
        groups = {
            side: names
            for side in dict.fromkeys(one.side for one in everyone)
            if (
                names := [
                    one.name
                    for one in everyone
                    if one.side == side and one.name in (*met.party, *met.foes)
                ]
            )
        }
        surprised = {one.name for one in everyone if met.surprised in one.conditions}
        return h.div(".preview", data_key="sighting", data_reveal="sighting")[
            h.h2(role="status")[
                f"{listing(met.party)} meet{'s' * (len(met.party) == 1)} {listing(met.foes)}"
            ],
            h.p(".hint")[
                f"A side that wins every roll of {met.stealth} against {met.notice} surprises the "
                "other. Players are shown no roll against a foe that they cannot see, since it "
                "would give the foe away."
            ],
            [
                buttons(
                    button(f"Roll {met.stealth} for {side}", give("sneak", side=side), "small"),
                    button(
                        f"Mark {side} as {met.surprised}",
                        give(
                            "set condition",
                            who=names,
                            condition=met.surprised,
                            on=not surprised.issuperset(names),
                        ),
                        "small chip",
                        aria_pressed=str(surprised.issuperset(names)).lower(),
                    ),
                )
                for side, names in groups.items()
            ],
            buttons(
                button("Begin", give("advance"), "primary", picture="play"),
                button("No fight yet", give("let pass")),
            ),
        ]

    def fog_switches(self) -> h.Node:
        """Render the GM's buttons for fog."""
        host, fight = self.host, self.state.fight
        if host.view.prompt or not (host.gm and host.campaign.exploring.can_have_fog()):
            return None
        in_turns = not (fight.exploring or fight.held or fight.over)
        return buttons(
            button(
                "Fog of war",
                host.controls.give("fog", on=not fight.fog),
                "small chip",
                aria_pressed=str(bool(fight.fog)).lower(),
                data_key="fog",  # otherwise it is patched over Explore, and takes its focus
            ),
            fight.fog
            and link("Players' view", host.address("screen"), "small quiet", target="_blank"),
            bool(fight.fog and fight.map and in_turns)
            and button("Back to exploring", host.controls.give("explore"), "small quiet"),
        )
