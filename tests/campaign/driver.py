"""A campaign with a small fight in it, driven by commands in words."""

import pytest

import fracas

# A sample hero, and a weak enemy.
CASTS = {
    "martin": ("bladeborn", "Grunt"),
    "nezdriodel": ("brunna", "Bandit"),
    "questfrp": ("baltar", "Footpad"),
}
each_game = pytest.mark.parametrize("game", CASTS)
with_turns = pytest.mark.parametrize("game", ["martin", "nezdriodel"])


def rat(game, name="Rat", **member):
    return {"enemy": {"like": CASTS[game][1], "name": name}, **member}


def skirmish(game, heroes=("Ana", "Bo", "Cy"), foes=None, **more):
    party = [{"character": CASTS[game][0], "name": name} for name in heroes]
    sides = {"Party": party, "Vermin": foes or [rat(game)]}
    return {"game": game, "name": "Skirmish", "sides": sides, **more}


class CampaignDriver:
    def __init__(self, path):
        self.path, self.campaign = path, fracas.Campaign(path)

    def begin(self, encounter, order=None, *first, seed=1):
        """With turns, those in `order` act in that order, and by default all as listed."""
        fight = self.campaign.start(encounter, seed=seed, held=True).view.fight
        names = [one.name for one in fight.combatants] if order is None else order
        for place, name in enumerate([] if fight.ticks else names):
            self.do({"do": "modify", "who": name, "amount": 900 - 50 * place})
        return self.do(*first, "begin")

    def do(self, *commands):
        for command in commands:
            self.update = self.campaign.do(command)
        return self

    def refusal(self, command, error=fracas.IllegalError, by=None):
        before = self.view
        with pytest.raises(error) as refused:
            (by or self.campaign).do(command)
        assert self.view == before
        return str(refused.value)

    def reopen(self):
        self.campaign.close()
        self.campaign = fracas.Campaign(self.path)
        return self

    def player(self, *heroes):
        return self.campaign.as_player(
            self.campaign.admit(" ".join(heroes) or "Screen", heroes).key
        )

    def until_up(self, name):
        for _ in range(100):
            if self.view.prompt:
                self.do("no")
            elif self.up == name:
                return self
            else:
                self.do("pass")
        raise AssertionError(f"{name} never came up")

    @property
    def view(self):
        return self.campaign.view()

    @property
    def up(self):
        return self.view.fight.up

    @property
    def order(self):
        return [one.name for one in self.view.fight.combatants]

    @property
    def said(self):
        return [line.text for line in self.update.lines]

    @property
    def log(self):
        return [line.text for line in self.campaign.log()]

    def lines(self, *kinds):
        return [line for line in self.campaign.log() if line.kind in kinds]

    def __getitem__(self, name):
        view = self.view
        return next(
            one
            for one in (view.fight.combatants if view.fight else view.heroes)
            if one.name == name
        )


def story(campaign):
    """All that a viewer can see, but for what differs between two copies of one campaign."""
    view = campaign.view().model_dump(exclude={"revision", "name", "undo", "redo"})
    return view, campaign.log()
