"""Everything that a party can do between fights."""

from fracas.games.nezdriodel.camp import feats, goods, growth, resting, scene
from fracas.kit.camp.activities import SHARED_ACTIVITIES, SkillTest


class Scene(scene.Scene):
    activities = [
        *(kind for kind in SHARED_ACTIVITIES if kind is not SkillTest),
        *(feats.SkillRoll, feats.Swing, growth.NewAdventure, growth.Improve),
        *(resting.Rest, resting.Lodge, resting.Campfire, resting.Revive),
        *(resting.TakeSecondWind, resting.WorkSecret, resting.Repair),
        *(goods.Buy, goods.Sell, goods.Craft, goods.Equip, goods.Unequip, goods.Use, goods.Eat),
    ]
