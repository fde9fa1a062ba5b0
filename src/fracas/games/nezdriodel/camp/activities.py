"""Everything that a party can do between fights."""

from typing import Any

from fracas.games.nezdriodel.camp import feats, goods, growth, resting, scene
from fracas.games.nezdriodel.character.builder import ware_line
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.tables import ARMOR, FOODS, GEAR, LODGINGS, MOUNTS, SHIELDS, WEAPONS
from fracas.kit.builder import Option
from fracas.kit.camp import activities as shared
from fracas.kit.camp.scene import Stall
from fracas.kit.schema import Flag
from fracas.kit.tables import TableKind


class Damage(shared.Damage):
    """A number or dice. As `fire`, it spares those who are immune."""

    fire: Flag = False


class Scene(scene.Scene):
    activities = [
        *(
            kind
            for kind in shared.SHARED_ACTIVITIES
            if kind not in (shared.SkillTest, shared.Damage)
        ),
        *(Damage, feats.SkillRoll, feats.Swing, growth.NewAdventure, growth.Improve),
        *(resting.Rest, resting.Lodge, resting.Campfire, resting.Revive),
        *(resting.TakeSecondWind, resting.WorkSecret, resting.Repair),
        *(goods.Buy, goods.Sell, goods.Craft, goods.Equip, goods.Unequip, goods.Use, goods.Eat),
    ]

    def market(self) -> list[Stall]:
        def stall(kind: TableKind[Any], verb: str, field: str) -> Stall:
            wares = [
                Option(row.title, {}, ware_line(row), in_coins(row.cost))
                for row in self.book[kind]
                if row.title != "Unarmed"
            ]
            return Stall(kind.name.title(), verb, field, wares)

        kinds: list[TableKind[Any]] = [WEAPONS, ARMOR, SHIELDS, GEAR, MOUNTS]
        shop = [stall(kind, "buy", "item") for kind in kinds]
        return [*shop, stall(FOODS, "eat", "food"), stall(LODGINGS, "lodge", "lodging")]
