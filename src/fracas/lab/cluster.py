"""A Dask cluster, as an executor. Its scheduler hands a lost worker's batches to the others."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from fracas.kit.problems import FracasError, UnreadableError

PATIENCE = 10  # seconds, for the scheduler and for its first worker
RECOUNT_SECONDS = 5


def _version() -> str:
    return version("fracas")


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Gives the executor, and a way to ask how many batches it can play at once."""
    try:
        import distributed
    except ImportError:
        raise UnreadableError(
            'a scheduler needs the cluster extra: pip install ".[cluster]"'
        ) from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UnreadableError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        _check_workers(client, address)

        @lru_cache(maxsize=1)
        def threads(period: int) -> int:
            return max(1, sum(client.nthreads().values()))

        try:
            yield (
                client.get_executor(pure=False),
                lambda: threads(int(time.monotonic() / RECOUNT_SECONDS)),
            )
        except (CancelledError, OSError, distributed.KilledWorker) as error:
            raise FracasError(f"the cluster at {address} has failed: {error!r}") from None


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, PATIENCE)
        versions = set(client.run(_version).values())
    except TimeoutError:
        raise UnreadableError(f"the scheduler at {address} has no workers") from None
    except Exception as error:
        raise UnreadableError(f"the workers at {address} cannot run Fracas: {error}") from None
    if versions != {_version()}:
        raise UnreadableError(f"every worker needs Fracas {_version()}, to give the same results")
