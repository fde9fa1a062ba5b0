"""Tells every open page that something may have changed."""

import asyncio


class ChangeNotifier:
    """Sets each subscribed event. `notify` may be called from any thread."""

    def __init__(self) -> None:
        self._loops: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    def subscribe(self, event: asyncio.Event) -> None:
        """Have `event` set on every change. Call this from the event loop that waits on it."""
        self._loops[event] = asyncio.get_running_loop()

    def unsubscribe(self, event: asyncio.Event) -> None:
        self._loops.pop(event, None)

    def notify(self) -> None:
        for event, loop in list(self._loops.items()):
            if not loop.is_closed():
                loop.call_soon_threadsafe(event.set)
