"""Runs batches on a Dask cluster. Its scheduler gives a lost worker's batches to the others."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from fracas.common.errors import FracasError, UnreadableError

CONNECT_SECONDS = 10  # how long to wait for the scheduler, and for its first worker
RECOUNT_SECONDS = 2
REJOIN_SECONDS = 30  # how long to wait for a worker to come back, once all are lost


def _version() -> str:
    return version("fracas")


async def _result_of(task: Awaitable[Any]) -> Any:
    return await task


class Cluster(Executor):
    """A connection to a Dask cluster, which keeps count of its workers."""

    def __init__(self, client: Any, address: str) -> None:
        self.client, self.address = client, address
        self._count()

    def submit(self, play: Callable[..., Any], /, *args: Any, **keywords: Any) -> "Future[Any]":
        """Send a batch to the cluster, and fetch its result as soon as there is one.

        Dask's own executor raises TypeError if a worker is lost just after it has sent a result.
        """
        task = self.client.submit(play, *args, pure=False, **keywords)
        return asyncio.run_coroutine_threadsafe(_result_of(task), self.client.loop.asyncio_loop)

    def _count(self) -> int:
        self.workers, self.counted_at = len(self.client.nthreads()), time.monotonic()
        return self.workers

    def slots(self) -> int:
        """Return how many batches can run at once: one a worker, since a fight holds the GIL."""
        if time.monotonic() > self.counted_at + RECOUNT_SECONDS:
            self._count()
        return max(1, self.workers)

    def wait_for(self, batch: "Future[Any]") -> Any:
        """Wait for a batch, and return its result. Raise if the cluster is left without workers."""
        deadline = None
        while not wait([batch], RECOUNT_SECONDS).done and not batch.cancelled():
            if self._count():
                deadline = None
            elif deadline is None:
                deadline = time.monotonic() + REJOIN_SECONDS
                logging.getLogger(__name__).warning(
                    "The cluster at %s has no workers left. Waiting %s seconds for one to join.",
                    self.address,
                    REJOIN_SECONDS,
                )
            elif time.monotonic() > deadline:
                raise FracasError(f"the cluster at {self.address} has no workers left")
        return batch.result()


@contextmanager
def cluster(address: str) -> Iterator[Cluster]:
    """Connect to the Dask scheduler at `address`, and check that its workers can run Fracas."""
    try:
        import distributed
    except ImportError:
        raise UnreadableError(
            'a scheduler needs the cluster extra: pip install ".[cluster]"'
        ) from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UnreadableError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        _check_workers(client, address)
        try:
            yield Cluster(client, address)
        except (CancelledError, OSError, distributed.KilledWorker) as error:
            raise FracasError(f"the cluster at {address} has failed: {error!r}") from None


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, CONNECT_SECONDS)
        versions = set(client.run(_version).values())
    except TimeoutError:
        raise UnreadableError(f"the scheduler at {address} has no workers") from None
    except Exception as error:
        raise UnreadableError(f"the workers at {address} cannot run Fracas: {error}") from None
    if versions != {_version()}:
        raise UnreadableError(f"every worker needs Fracas {_version()}, to give the same results")
