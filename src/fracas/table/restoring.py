"""An exported campaign, back in the place of what a file holds."""

import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from fracas.kit.problems import Problem, StorageError, UnreadableError
from fracas.table.history import History
from fracas.table.store import Store


def restore(history: History, export: Path) -> None:
    """It is read from a copy, since an old one is migrated as it opens."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        try:
            shutil.copyfile(export, copy)
        except OSError as error:
            problem = Problem("error", f"this cannot be read: {error.strerror}", str(export))
            raise UnreadableError([problem]) from None
        try:
            with closing(Store(copy, None)) as other:
                other.check_whole()
                _take_over(history, other)
        except StorageError as error:
            if error.problems[0].file != str(copy):
                raise
            raise UnreadableError([replace(error.problems[0], file=str(export))]) from None


def _take_over(history: History, other: Store) -> None:
    store = history.store
    with store.writing():
        if store.last():
            store.copy_to(store.path.with_name(f"{store.path.name}.{store.revision}.backup"))
        store.take_over(other)
        if history.pause_is_stale():
            history.drop_pause()
