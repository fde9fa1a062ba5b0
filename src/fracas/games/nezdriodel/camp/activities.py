"""Everything that a party can do between fights, by its verb."""

from fracas.games.nezdriodel.camp import feats, goods, growth, resting
from fracas.games.nezdriodel.camp.scene import Activity

_ALL: list[type[Activity]] = [
    *(growth.Join, growth.NewAdventure, growth.Advance, feats.SkillRoll, feats.Swing),
    *(resting.Wait, resting.Rest, resting.Lodge, resting.Campfire, resting.Revive),
    *(resting.TakeSecondWind, resting.WorkSecret, resting.Repair),
    *(goods.Receive, goods.Buy, goods.Sell, goods.Craft, goods.Equip, goods.Unequip),
    *(goods.Use, goods.Eat),
]
ACTIVITIES = {kind.verb: kind for kind in _ALL}
