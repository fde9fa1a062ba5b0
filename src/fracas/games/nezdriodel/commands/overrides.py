"""The GM's overrides that this game extends."""

from fracas.common.models import Flag
from fracas.engine.effects.definitions import FIRE
from fracas.engine.modifiers import Sum
from fracas.gamekit.commands import overrides
from fracas.gamekit.referee import Referee
from fracas.games.nezdriodel.combat.state import Battle, Fighter


class Damage(overrides.Damage):
    """Deals damage, as a number or dice. As `fire`, it spares those who are immune."""

    fire: Flag = False

    def deal(self, fight: Battle, me: Fighter, referee: Referee, damage: Sum) -> None:
        if self.fire and me.is_immune(FIRE):
            fight.tell("fireproof", me)
        else:
            super().deal(fight, me, referee, damage)
