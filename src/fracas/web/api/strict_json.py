"""Reading a request's JSON as strictly as a file: nothing is dropped, and limits are named."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute

from fracas.common.english import quote
from fracas.files.yaml_reader import TOO_DEEP, TOO_LARGE

LONGEST_NUMBER = 100  # in digits; a seed is the longest that means anything


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build an object, refusing a repeated key."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise HTTPException(400, f"the key {quote(key)} is repeated")
        found[key] = value
    return found


def _whole(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise HTTPException(400, TOO_LARGE)
    return int(digits)


def _finite(text: str) -> float:
    if not abs(number := float(text)) < 10**LONGEST_NUMBER:
        raise HTTPException(400, TOO_LARGE)
    return number


class _Request(Request):
    async def json(self) -> Any:
        try:
            return json.loads(
                await self.body(),
                object_pairs_hook=_keys,
                parse_int=_whole,
                parse_float=_finite,
                parse_constant=_finite,
            )
        except RecursionError:
            raise HTTPException(400, TOO_DEEP) from None
        except UnicodeDecodeError:
            raise HTTPException(400, "this is not text in a known encoding; send UTF-8") from None


class StrictRoute(APIRoute):
    """A route that refuses repeated keys, huge numbers and deep nesting in its JSON body."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            return await handle(_Request(request.scope, request.receive))

        return strictly
