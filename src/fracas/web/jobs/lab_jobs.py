"""Runs each of the Lab page's jobs in a low-priority process of its own."""

import logging
import multiprocessing
import threading
import time
from typing import Any

import fracas
from fracas.common.errors import FracasError
from fracas.lab.run.batch_runner import usable_cores
from fracas.lab.run.workers import MOST_WORKERS, lower_priority, worker_pool
from fracas.web.jobs.compiled_build import use_compiled_build

_progress_and_stop: list[Any] = []  # in the worker: the job's progress and its stop flag


def _initialize_worker(*shared: Any) -> None:
    _progress_and_stop[:] = shared
    lower_priority()


def _call_function(function_name: str, arguments: dict[str, Any], steps: int) -> object:
    """Call the public function with this name, in the worker, reporting its progress."""
    done, stop = _progress_and_stop

    def progress(so_far: float) -> None:
        done.value = so_far / steps
        if stop.value:
            raise KeyboardInterrupt

    workers = max(1, min(usable_cores() - 1, MOST_WORKERS))
    try:
        return getattr(fracas, function_name)(**arguments, workers=workers, progress=progress)
    except KeyboardInterrupt:
        raise FracasError(
            "it was stopped before anything could be worked out; let it run for longer"
        ) from None


class LabJob:
    """A background call of a public function of `fracas`, such as "simulate".

    `steps` is the number that the function's `progress` callback reaches at the end.
    """

    def __init__(self, function_name: str, arguments: dict[str, Any], steps: int = 1) -> None:
        self.function_name, self.arguments = function_name, arguments
        context = multiprocessing.get_context("spawn")
        self._done, self._stop = context.RawValue("d", 0.0), context.RawValue("b", 0)
        self._began = time.monotonic()
        self.result: Any = None
        self.error: FracasError | None = None
        self._thread = threading.Thread(target=self._run, args=[steps], daemon=True)
        self._thread.start()

    def _run(self, steps: int) -> None:
        try:
            use_compiled_build()
            with worker_pool(1, _initialize_worker, self._done, self._stop) as pool:
                self.result = pool.submit(
                    _call_function, self.function_name, self.arguments, steps
                ).result()
        except FracasError as error:
            self.error = error
        except Exception:
            logging.getLogger(__name__).exception("a lab job has failed")
            self.error = FracasError("something went wrong in Fracas; its terminal has the details")

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def done(self) -> float:
        """The share of the work that is done, from 0 to 1."""
        return float(self._done.value)

    @property
    def seconds(self) -> int:
        return int(time.monotonic() - self._began)

    @property
    def stopping(self) -> bool:
        return bool(self._stop.value)

    def stop(self) -> None:
        """Ask the job to finish early, with the result so far."""
        self._stop.value = 1

    def close(self) -> None:
        """Stop the job, and wait for it to end."""
        self.stop()
        self._thread.join()
