"""Players' keys: letting a player in, and finding whose a key is. Only digests are stored."""

import hashlib
from collections.abc import Sequence

from fracas.campaign.commands.context import GM
from fracas.campaign.history import History
from fracas.campaign.parsing import references
from fracas.campaign.part import CampaignPart, writes
from fracas.campaign.views.models import Player
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import UnknownKeyError, UnreadableError
from fracas.common.names import match
from fracas.common.scalars import read_as, read_name


class Admissions(CampaignPart):
    """Lets players in, and says which heroes each plays."""

    purpose = "let a player in, or give one a hero"

    @writes
    def admit(self, name: str, heroes: Sequence[str], key: str, *, watches: bool) -> Player:
        """Let a player in with this key. Whoever had the same name or key loses access."""
        if match(name := valid_name("a player's name", name), [GM]):
            raise UnreadableError(f"a player cannot be called {GM}")
        store, world = self._history.store, self._world
        name = match(name, [one[0] for one in store.players()]) or name
        own = [references.pick("hero", one, world.hero_names) for one in heroes]
        for other, stored, _ in store.players():
            if stored == digest(key):
                store.drop_player(other)
        store.put_player(name, digest(key), _stored([world.hero_ids[it] for it in own], watches))
        return Player(name=name, heroes=own, watches=watches, key=key)

    @writes
    def assign(
        self, name: str, heroes: Sequence[str], *, share: bool, watches: bool | None
    ) -> Player:
        """Give a player these heroes alone. Unless `share`, take them from every other player."""
        store, world = self._history.store, self._world
        seats = {player: had for player, _, had in store.players()}
        name = references.pick("player", name, seats)
        if watches is None:
            watches = seats[name] is None and not heroes
        own = list(dict.fromkeys(references.pick("hero", it, world.hero_names) for it in heroes))
        ids = [world.hero_ids[one] for one in own]
        for player, stored, had in store.players():
            left = had and [id for id in had if share or id not in ids]
            store.put_player(player, stored, _stored(ids, watches) if player == name else left)
        store.begin_revision()  # so that open pages and streams follow
        return Player(name=name, heroes=own, watches=watches)


def _stored(ids: list[str], watches: bool) -> list[str] | None:
    """Return a seat's heroes as the store holds them."""
    if watches and ids:
        raise UnreadableError("a shared screen plays no heroes")
    return None if watches else ids


def viewer_with_key(history: History, key: str) -> Viewer:
    """Return the player who holds this key, or raise `UnknownKeyError`."""
    # The time that this takes can tell only of a key's digest, which does not lead to the key.
    if (found := history.store.player_with(stored := digest(key))) is None:
        raise UnknownKeyError("that key is wrong, or has been revoked")
    name, heroes = found
    return Viewer(name, tuple(_hero_names(history, heroes)), stored, heroes is None)


def list_players(history: History) -> list[Player]:
    """List the players and their heroes, without their keys."""
    return [
        Player(name=name, heroes=_hero_names(history, heroes), watches=heroes is None)
        for name, _, heroes in history.store.players()
    ]


def _hero_names(history: History, ids: list[str] | None) -> list[str]:
    """Name the heroes with these ids, leaving out any who are not in the party now."""
    names = {id: name for name, id in history.world.hero_ids.items()}
    return [names[id] for id in ids or [] if id in names]


def digest(text: str) -> str:
    """Hash a key, or any other text that is only ever compared."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def valid_name(what: str, typed: str) -> str:
    """Check a typed name, and replace any character that could not be stored."""
    return read_as(what, read_name, typed.encode(errors="replace").decode())
