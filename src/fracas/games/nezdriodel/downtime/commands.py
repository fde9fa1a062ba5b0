"""Everything that a party can do between fights."""

from typing import Any

from fracas.common.models import Flag
from fracas.gamekit.character.builder import Option
from fracas.gamekit.downtime import commands as shared
from fracas.gamekit.downtime.base import (
    AWARD_BUTTON,
    REST_BUTTON,
    TEST_BUTTON,
    PartyButton,
    ShopSection,
)
from fracas.gamekit.rulebook.tables import TableKind
from fracas.games.nezdriodel.character.builder_fields import ware_line
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.downtime import advancement, party, resting, shopping, skill_rolls
from fracas.games.nezdriodel.tables import ARMOR, FOODS, GEAR, LODGINGS, MOUNTS, SHIELDS, WEAPONS


class Damage(shared.Damage):
    """Deals damage, as a number or dice. As `fire`, it spares those who are immune."""

    fire: Flag = False


class NezdriodelDowntime(party.DowntimeRules):
    """The game's rules between fights, together with its commands and its shop."""

    party_buttons = (
        TEST_BUTTON,
        REST_BUTTON,
        PartyButton("campfire", "Campfire"),
        PartyButton("eat", "Meal", everyone=("diners",)),
        PartyButton("lodge", "Lodging"),
        AWARD_BUTTON,
        PartyButton("new adventure", "New adventure"),
    )
    item_verbs = ("equip", "use", "sell", "give", "discard")
    confirmed_verbs = ("sell", "discard")
    pack_verbs = ("repair", "find", "craft", "pay")
    improve_verb = advancement.Improve.verb
    activities = [
        *(
            kind
            for kind in shared.SHARED_DOWNTIME_COMMANDS
            if kind not in (shared.SkillTest, shared.Damage)
        ),
        *(
            Damage,
            skill_rolls.SkillRoll,
            skill_rolls.Swing,
            advancement.NewAdventure,
            advancement.Improve,
        ),
        *(resting.Rest, resting.Lodge, resting.Campfire, resting.Revive),
        *(resting.TakeSecondWind, resting.WorkSecret, resting.Repair),
        *(
            shopping.Buy,
            shopping.Sell,
            shopping.Craft,
            shopping.Equip,
            shopping.Unequip,
            shopping.Use,
            shopping.Eat,
        ),
    ]

    def market(self) -> list[ShopSection]:
        def section(kind: TableKind[Any], verb: str, field: str) -> ShopSection:
            wares = [
                Option(row.title, {}, ware_line(self.book, row), in_coins(row.cost))
                for row in self.book[kind]
                if row.title != "Unarmed"
            ]
            return ShopSection(kind.name.title(), verb, field, wares)

        kinds: list[TableKind[Any]] = [WEAPONS, ARMOR, SHIELDS, GEAR, MOUNTS]
        shop = [section(kind, "buy", "item") for kind in kinds]
        return [*shop, section(FOODS, "eat", "food"), section(LODGINGS, "lodge", "lodging")]
