"""What `--public-url` takes, and the limits on guesses and on requests to join."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from fastapi import HTTPException, Request

from fracas.common.errors import IllegalError
from fracas.web.access import guesses
from fracas.web.access.join_requests import JoinRequest, JoinRequests
from fracas.web.access.public_address import read_public_url
from tests.command_line import run_fracas


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Table.Example.org:443/ ", "https://table.example.org"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("https://[2001:DB8:0::1]", "https://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_its_origin(typed, url):
    assert read_public_url(typed).url == url


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("http://table.example", "is not encrypted"),
        *[(it, "does not begin with https://") for it in ("", "a.example", "htps://a.example")],
        *[(f"https://a.example{it}", "a whole name") for it in ("/fracas", "?a=1", "#a")],
        *[
            (f"https://{it}", "has a mistake")
            for it in ("", "a..example", "a,example", "a b", "a:x", "a:0", "u@a", "[", "1.2.3.999")
        ],
        ("https://table.example", "needs at least 16 characters"),
    ],
)
def test_a_bad_url_or_a_short_key_is_refused_with_its_cause(typed, cause, monkeypatch):
    monkeypatch.setenv("FRACAS_GM_KEY", "swordfish")
    done = run_fracas("serve", "--no-browser", "--port", "0", "--public-url", typed)
    assert done.returncode and cause in " ".join(done.stderr.split())


def turns_given(sources):
    """After too many wrong guesses, try keys from these sources at once. List who is served."""
    limit, served = guesses.Guesses(limited=True), []
    for _ in range(guesses.WRONG_PER_MINUTE):
        limit.count_wrong()
    with pytest.raises(HTTPException, match="429"):
        limit.count_wrong()

    async def try_key(source):
        headers = [(b"x-forwarded-for", f"forged {len(served)}, {source}".encode())]
        with suppress(HTTPException):
            await limit.wait_turn(Request({"type": "http", "headers": headers}))
            served.append(source)

    async def together():
        await asyncio.gather(*map(try_key, sources))

    # Playwright may have an event loop running in this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, together()).result()
    return served


def test_a_flood_of_guesses_delays_only_its_sender_and_forged_addresses_have_a_limit(monkeypatch):
    monkeypatch.setattr(guesses, "TURN_SECONDS", 0)
    assert turns_given(["flood"] * 300 + ["Sam"]) == ["flood", "Sam"] + ["flood"] * 49
    assert len(turns_given(range(300))) == 200


def test_one_source_cannot_fill_the_list_and_a_new_invitation_empties_it(tmp_path):
    requests = JoinRequests("key", file := tmp_path / "waiting.json")

    def accepted(source):
        with suppress(IllegalError):
            for number in range(100):
                requests.ask("ours", JoinRequest(f"{source} {number}", "Sam", [], source))
        return number

    assert list(map(accepted, "abcd")) == [10, 10, 10, 0]
    old, other = requests.invitation("ours"), requests.invitation("theirs")
    requests.replace_invitation("ours")
    restarted = JoinRequests("key", file)
    assert restarted.pending("ours") == [] and not restarted.is_invitation("ours", old)
    assert restarted.is_invitation("ours", requests.invitation("ours"))
    assert restarted.is_invitation("theirs", other)


@pytest.mark.parametrize("damage", [b"", b'{"ours": "0a1', b"[]", "unreadable", "deleted"])
def test_a_replaced_invitation_stays_dead_when_its_record_is_lost(tmp_path, damage):
    requests = JoinRequests("key", file := tmp_path / "waiting.json")
    old = requests.invitation("ours")
    requests.replace_invitation("ours")
    requests.salts_file.unlink()
    if damage == "unreadable":
        requests.salts_file.mkdir()
    elif damage != "deleted":
        requests.salts_file.write_bytes(damage)
    first, second = JoinRequests("key", file), JoinRequests("key", file)
    assert not first.is_invitation("ours", old) and not second.is_invitation("ours", old)
    # The new one outlasts a restart, if it can be saved.
    assert second.is_invitation("ours", first.invitation("ours")) == (damage != "unreadable")
