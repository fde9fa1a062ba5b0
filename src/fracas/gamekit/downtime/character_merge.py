"""Merging changes to a hero's file, or to a draft of it, with what has happened in play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from fracas.common.names import fold
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.downtime.belongings import name_of
from fracas.gamekit.downtime.build_history import Data


class Merger:
    """Merges characters, each as `character_data` gives it.

    It works on a counted form, in which names are spelt one way, money and experience are
    numbers, and `gear` counts all that is owned, in use or not. So nothing is lost or doubled when
    both sides change what is equipped.
    """

    def __init__(self, downtime: Downtime[Any]) -> None:
        self.downtime = downtime
        self.spellings: dict[tuple[str, str], str] = {}

    def merged(self, base: Data, edited: Data, played: Data, since: Sequence[Data] = ()) -> Data:
        """Return `played` with the changes from `base` to `edited`, which wins any clash.

        `since` are versions that the hero has had after `base`. A value that one of them had is
        taken to be a copy of it, and no change.
        """
        return self.merged_into_each(base, edited, [played], since)[0]

    def merged_into_each(
        self, base: Data, edited: Data, versions: Sequence[Data], since: Sequence[Data]
    ) -> list[Data]:
        """Return what `merged` gives for each of several played versions."""
        if edited == base:
            return list(versions)
        mine, was, seen = self.counted(edited), self.counted(base), list(map(self.counted, since))

        def merged_with(played: Data) -> Data:
            if played == base and not since:
                return edited
            theirs = self.counted(played)
            amounts = self.downtime.amount_keys
            counted = _merged_keys(was, mine, theirs, seen, lambda key: key in amounts)
            data = self._uncounted(counted)
            packs = (*edited.get("gear", {}), *played.get("gear", {}))
            names = {self._spelt("gear", name): name for name in packs}
            data["gear"] = {names.get(name, name): count for name, count in data["gear"].items()}
            # An amount that one side already has keeps that side's way of writing it.
            for key in ("xp", "money"):
                for side, written in ((theirs, played), (mine, edited)):
                    if side.get(key) == counted.get(key):
                        data[key] = written.get(key)
            return {key: value for key, value in data.items() if value not in (None, [], {})}

        return list(map(merged_with, versions))

    def source_of(self, edited: Data, versions: Sequence[Data]) -> int:
        """Find the version that a file was most likely made from; in a tie, the oldest."""
        file, distances = dict(_leaves(self.counted(edited))), []
        later: set[tuple[str, Any]] = set()
        for at in reversed(range(len(versions))):
            version = dict(_leaves(self.counted(versions[at])))
            pairs = {it: (version.get(it, 0), file.get(it, 0)) for it in version.keys() | file}
            differing = {it: pair for it, pair in pairs.items() if pair[0] != pair[1]}
            unseen = [pair for it, pair in differing.items() if (it, pair[1]) not in later]
            gap = sum(abs(a - b) for a, b in unseen if isinstance(a, int) and isinstance(b, int))
            distances.append((len(differing), len(unseen), gap, at))
            later |= {(it, pair[0]) for it, pair in pairs.items()}
        return min(distances)[-1]

    def before_any_gain(self, edited: Data, oldest: Data) -> Data:
        """Guess at an unrecorded first version: whatever the file has less of was won in play."""
        file, hero = self.counted(edited), self.counted(oldest)
        lower = {
            key: _lower(hero[key], file.get(key))
            for key in self.downtime.amount_keys
            if key in hero
        }
        return self._uncounted(hero | lower)

    def counted(self, data: Data) -> Data:
        """Return a character in the form for merging: amounts as numbers, and all items as gear."""
        counted = {
            key: {self._spelt(key, name): it for name, it in value.items()}
            if isinstance(value, dict)
            else value
            for key, value in data.items()
        }
        owned = Counter[str]()
        for name, count in data.get("gear", {}).items():
            owned[self._spelt("gear", name)] += count
        owned.update(self._spelt("gear", name_of(it)) for _, it in self.downtime.equipment(data))
        return self.downtime.read_amounts(counted) | {"gear": dict(owned)}

    def _uncounted(self, counted: Data) -> Data:
        """Undo `counted`. Whatever is no longer owned is taken out of use."""
        data = self.downtime.write_amounts(dict(counted))
        spare = Counter[str](counted.get("gear", {}))
        for key, item in self.downtime.equipment(data):
            if spare[name := self._spelt("gear", name_of(item))] > 0:
                spare[name] -= 1
            elif isinstance(data[key], list):
                data[key] = _without(data[key][::-1], [item])[::-1]
            else:
                del data[key]
        return data | {"gear": dict(+spare)}

    def _spelt(self, key: str, name: str) -> str:
        """Return the first spelling seen of an item, or of a row of the table `key`."""
        if key == "gear":
            return self.spellings.setdefault((key, self.downtime.item_key(name)), name)
        table = self.downtime.book.tables.get(key)
        row = None if table is None else table.find(name)
        return self.spellings.setdefault((key, fold(row.title if row else name)), name)


def _merged_keys(
    was: Data, mine: Data, theirs: Data, seen: list[Data], adds: Callable[[str], bool]
) -> Data:
    """Merge two dicts key by key. `adds` says whether changes under a key add up."""
    values = {
        key: _merged(
            was.get(key),
            mine.get(key),
            theirs.get(key),
            [one.get(key) for one in seen],
            adds(key),
        )
        for key in {**mine, **theirs}
    }
    return {key: value for key, value in values.items() if value is not None}


def _merged(was: Any, mine: Any, theirs: Any, seen: list[Any], adding: bool) -> Any:
    """Merge two changes to one value. Changes to a number add up only if `adding`."""
    if mine == was or mine in seen:
        return theirs
    kinds = {type(one) for one in (was, mine, theirs) if one is not None}
    if kinds == {dict}:
        seen = [it or {} for it in seen]
        return _merged_keys(was or {}, mine or {}, theirs or {}, seen, lambda key: adding)
    if theirs == was:
        return mine
    if kinds == {list}:
        return _merged_list(was or [], mine or [], theirs or [])
    if kinds != {int}:
        return mine
    one, other = (mine or 0) - (was or 0), (theirs or 0) - (was or 0)
    change = one + other if adding or one * other < 0 else max(one, other, key=abs)
    return max(0, (was or 0) + change) or None


def merged_text(was: str, mine: str, theirs: str) -> str:
    """Merge two changes to a text, line by line. A line that both rewrote is kept both ways."""
    if mine == was:
        return theirs
    if theirs in (was, mine):
        return mine
    return "\n".join(_merged_list(was.splitlines(), mine.splitlines(), theirs.splitlines()))


def _merged_list(was: list[Any], mine: list[Any], theirs: list[Any]) -> list[Any]:
    """Merge two changes to a list. An entry that both added, or both removed, counts once."""
    added, removed = _without(theirs, was), _without(was, theirs)
    kept = _without(mine, _without(removed, _without(was, mine)))
    return [*kept, *_without(added, _without(mine, was))]


def _without(entries: list[Any], others: list[Any]) -> list[Any]:
    left = list(entries)
    for one in others:
        if one in left:
            left.remove(one)
    return left


def _lower(mine: Any, other: Any) -> Any:
    if isinstance(mine, dict):
        return {key: _lower(value, (other or {}).get(key)) for key, value in mine.items()}
    return min(mine, other or 0) if isinstance(mine, int) else mine


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """List each single value, by its path. A list gives how many it has of each entry."""
    if isinstance(value, dict):
        for key, one in value.items():
            yield from _leaves(one, f"{path}/{key}")
    elif isinstance(value, list):
        entries = Counter(str(sorted(_leaves(one))) for one in value)
        yield from ((f"{path}/{entry}", count) for entry, count in entries.items())
    else:
        yield path, value


def changes_in_words(downtime: Downtime[Any], before: Data, after: Data) -> list[str]:
    """List how two characters differ, with one phrase for each key but the private `notes`."""
    said = []
    before, after = (it | {"xp": downtime.read_amounts(it).get("xp")} for it in (before, after))
    for key in {**before, **after}:
        if key != "notes" and (old := before.get(key)) != (new := after.get(key)):
            label = "XP" if key == "xp" else key.replace("_", " ")
            change = _change(old, new, 0 if key in downtime.amount_keys else "the usual")
            said.append(f"{label}: {change}")
    return said


def _change(old: Any, new: Any, no_number: int | str = 0) -> str:
    if isinstance(old or new, list):
        gone, come = _without(old or [], new or []), _without(new or [], old or [])
        parts = [*(f"adds {_named(it)}" for it in come), *(f"drops {_named(it)}" for it in gone)]
        return ", ".join(parts) or "in a new order"
    if isinstance(old or new, dict):
        old, new = old or {}, new or {}
        names = (name for name in {**old, **new} if old.get(name) != new.get(name))
        return ", ".join(f"{name} {_change(old.get(name), new.get(name))}" for name in names)
    nothing = no_number if int in (type(old), type(new)) else "none"
    old, new = (nothing if one is None else one for one in (old, new))
    return f"from {_named(old)} to {_named(new)}"


def _named(value: Any) -> str:
    if not isinstance(value, dict):
        return "yes" if value is True else f"{value:,}" if isinstance(value, int) else str(value)
    details = [
        _named(it) if isinstance(it, dict) else f"{key.replace('_', ' ')} {_named(it)}"
        for key, it in value.items()
        if key != "name"
    ]
    words = ", ".join(details)
    return f"{value['name']}{f' ({words})' * bool(words)}" if "name" in value else words
