"""The GM's last word, where this game adds to what all games have."""

from fracas.engine.modifiers import Sum
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.kit import overrides
from fracas.kit.referee import Referee
from fracas.kit.schema import Flag


class Damage(overrides.Damage):
    """A number or dice. As `fire`, it spares those who are immune."""

    fire: Flag = False

    def deal(self, fight: Battle, me: Fighter, referee: Referee, damage: Sum) -> None:
        if self.fire and me.profile.fireproof:
            fight.tell("fireproof", me)
        else:
            super().deal(fight, me, referee, damage)
