"""Wakes every open page, from any thread."""

import asyncio


class ChangeNotifier:
    def __init__(self) -> None:
        self.listeners: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}

    def notify(self) -> None:
        for event, loop in list(self.listeners.items()):
            if not loop.is_closed():
                loop.call_soon_threadsafe(event.set)
