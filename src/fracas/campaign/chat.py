"""Chat, whispers, shared rolls and hand-outs.

None of it is in the log or the history, so it leaves undo, prompts and the revision as they are.
A private message belongs to two seats. A player's seat is their name together with their key, so
whoever takes the name later cannot read it.
"""

import re
import time
from typing import Any

from fracas.campaign.commands.context import GM
from fracas.campaign.numbering import stem_and_number
from fracas.campaign.parsing.parser import parse_command
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.part import CampaignPart, opens_own_transactions, writes
from fracas.campaign.players import digest
from fracas.campaign.storage.messages import Kind, StoredMessage
from fracas.campaign.views.models import Message
from fracas.common.dice_notation.parser import parse
from fracas.common.errors import FracasError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.common.scalars import LONGEST_NAME
from fracas.common.seeds import seed_or_new, seeded_dice
from fracas.dice.rolling import Rolled, roll
from fracas.files.maps.pictures import as_jpeg, handout_picture
from fracas.render.text import printable

LONGEST_MESSAGE, LONGEST_HANDOUT = 1000, 20_000
MOST_AT_ONCE, WITHIN_SECONDS = 20, 10  # from one person
MOST_KEPT = 5000  # from one person to another, or to all; so a whisper pushes out nothing public
MOST_HANDOUTS = 200
NO_SEAT = ""  # it reads only what is for everyone


class Chat(CampaignPart):
    """The messages that one viewer can read and send. `to` is "GM", a player, or None for all."""

    for_players = True

    def messages(self, *, after: str | None = None, last: int | None = None) -> list[Message]:
        """List the viewer's messages, rolls and hand-outs, oldest first.

        `after` keeps those that follow the one with that id, and `last` only so many of the latest.
        """
        return self._read(None, after and printable(after), -1 if last is None else max(0, last))

    def handouts(self) -> list[Message]:
        """List the viewer's hand-outs, oldest first."""
        return self._read("handout", None, -1)

    def picture(self, id: str) -> bytes | None:
        """Return a hand-out's picture as a JPEG, or None if the viewer has no such picture."""
        store = self._history.store
        if not store.messages.can_read(self._seat, printable(id)):
            return None
        picture = store.messages.get(id)[2]
        return store.pictures.get(picture) if picture else None

    def recipients(self) -> list[str]:
        """List those whom the viewer can whisper to."""
        viewer = self._viewer
        return [] if viewer.watches else [name for name in self._seats() if name != viewer.name]

    def reason_to_confirm(self, text: str) -> str | None:
        """Say why the GM should confirm a message, such as that it names a hidden creature."""
        world = self._world
        if not self._viewer.gm or len(text) > LONGEST_MESSAGE:
            return None
        if world.fight and (info := world.fight_info):
            everyone = {one.name: info.hides(world.fight, one) for one in world.fight.combatants}
            seen = {stem_and_number(name)[0] for name, hidden in everyone.items() if not hidden}
            for name in filter(everyone.get, everyone):
                telling = name if (stem := stem_and_number(name)[0]) in seen else stem
                if re.search(rf"(?<!\w){re.escape(telling)}", text, re.IGNORECASE):
                    return f"players cannot see {name}"
        try:
            parse_command(text, Vocabulary(world, self._viewer, None))
        except FracasError:
            return None
        return "this reads like a command"

    @writes
    def say(self, text: str, to: str | None = None) -> Message:
        """Send a line of talk. It is never taken for a command."""
        if not (text := _one_line("a message", text, LONGEST_MESSAGE)):
            raise UnreadableError("a message needs some text")
        return self._send("talk", to, text=text)

    @writes
    def show_roll(self, dice: str, to: str | None = None) -> Rolled:
        """Roll a dice expression, and send the result. The fight's own dice are not used."""
        rolled = roll(parse(dice), seeded_dice(seed_or_new(None)).face)
        if not rolled.faces:
            raise UnreadableError("there are no dice in that to roll")
        working = rolled.working[:LONGEST_MESSAGE] + "…" * (len(rolled.working) > LONGEST_MESSAGE)
        typed = _one_line("a roll", dice, LONGEST_MESSAGE)
        self._send("roll", to, dice=typed, total=rolled.total, working=printable(working))
        return rolled

    @opens_own_transactions
    def hand_out(
        self, title: str, text: str = "", picture: bytes | None = None, to: str | None = None
    ) -> Message:
        """Give a hand-out, with a PNG, JPEG or WEBP as its `picture`. For the GM."""
        self._viewer.require_gm("give a hand-out")
        if not (title := _one_line("a title", title, LONGEST_NAME)):
            raise UnreadableError("a hand-out needs a title")
        _check_length("a hand-out", text := "\n".join(text.splitlines()).strip(), LONGEST_HANDOUT)
        jpeg = None if picture is None else as_jpeg(handout_picture(picture))
        with self._transaction(writing=True):
            store = self._history.store
            if len(store.messages.readable_by(GM, "handout", None, -1)) >= MOST_HANDOUTS:
                raise UnreadableError(
                    f"that is past the limit of {MOST_HANDOUTS} hand-outs; delete one first"
                )
            if jpeg:
                store.pictures.put(jpeg.content)
            picture_id = jpeg.id if jpeg else None
            return self._send("handout", to, picture_id, title=title, text=printable(text))

    @writes
    def delete(self, id: str) -> None:
        """Delete a message or a hand-out, for everyone. For the GM."""
        self._viewer.require_gm("delete a message")
        if not (store := self._history.store).messages.can_read(GM, printable(id)):
            raise UnreadableError("there is no such message")
        pictured = store.messages.picture_ids()
        store.messages.delete(id)
        store.pictures.delete(pictured.intersection(store.unused_pictures()))

    @property
    def _seat(self) -> str:
        if (viewer := self._viewer).watches:
            return NO_SEAT
        return GM if viewer.gm else _seat_of(viewer.name, viewer.key_digest)

    def _seats(self) -> dict[str, str]:
        """Return everyone's seat, by name. A shared screen has none, since anyone can read it."""
        return {GM: GM} | {
            name: _seat_of(name, key_digest)
            for name, key_digest, heroes in self._history.store.players()
            if heroes is not None
        }

    def _read(self, kind: Kind | None, after: str | None, last: int) -> list[Message]:
        """List those that can be read. An export names those that cannot."""
        store, found = self._history.store, []
        for id in store.messages.readable_by(self._seat, kind, after, min(last, 2**31)):
            with store.skipping_damage():
                found.append(self._message(id))
        return found

    def _message(self, id: str) -> Message:
        kind, sent, picture, stored = self._history.store.messages.get(id)
        return Message(id=id, kind=kind, sent=int(sent), has_picture=bool(picture), **dict(stored))

    def _send(self, kind: Kind, to: str | None, picture: str | None = None, **said: Any) -> Message:
        self._viewer.require_not_watching()
        messages, seats, now = self._history.store.messages, self._seats(), time.time()
        # No near miss is good enough, since the wrong person would read it.
        name = to if to is None or to in seats else match(to, seats)
        if to is not None and name is None:
            raise UnreadableError(unknown_name_message("player", to, seats))
        if messages.count_sent(self._seat, now - WITHIN_SECONDS, now) >= MOST_AT_ONCE:
            raise UnreadableError(
                f"that is past the limit of {MOST_AT_ONCE} messages in {WITHIN_SECONDS} seconds; "
                "wait a moment"
            )
        between = self._seat, None if name is None else seats[name]
        message = StoredMessage(by=self._viewer.name, to=name, **said)
        id = messages.add(kind, between, now, picture, message)
        messages.keep_latest(between, MOST_KEPT)
        return self._message(id)


def _seat_of(name: str, key_digest: str) -> str:
    """Identify a player's seat. Exports hold this, so it gives away nothing of the key."""
    return digest(f"{key_digest} {name}")


def _check_length(what: str, text: str, most: int) -> None:
    if len(text) > most:
        raise UnreadableError(f"that is past the limit of {most:,} characters in {what}")


def _one_line(what: str, text: str, most: int) -> str:
    """Check a text's length, and remove its line breaks, so that it cannot pass for two lines."""
    _check_length(what, text, most)
    return printable(" ".join(text.split()))
