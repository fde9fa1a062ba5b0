"""Pydantic base models and field types for users' data, and validation with readable errors.

Every value in a file arrives as text, so these types also do the parsing.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from fracas.common.dice_notation.amounts import Formula, read_amount
from fracas.common.english import quote
from fracas.common.errors import Findings, Path
from fracas.common.names import fold, match, unknown_name_message
from fracas.common.scalars import (
    LARGEST_NUMBER,
    Dice,
    as_ranks,
    describe,
    limit_entries,
    read_dice,
    read_flag,
    read_name,
    read_number,
    read_rank,
    read_text,
)

FORMAT = 1  # the version of the format of users' files


def between(least: int, most: int = LARGEST_NUMBER) -> AfterValidator:
    """Make a validator for a number from `least` to `most`, inclusive."""

    def check(number: int) -> int:
        if number < least:
            raise ValueError(f"must be at least {least:,}, not {number:,}")
        if number > most:
            raise ValueError(f"must be at most {most:,}, not {number:,}")
        return number

    return AfterValidator(check)


@dataclass(frozen=True)
class OneOf:
    """A validator function that matches text to one of `choices`. `kind` names them in errors."""

    kind: str
    choices: tuple[str, ...]

    def __call__(self, value: object) -> str:
        if (choice := match(read_text(value), self.choices)) is None:
            raise ValueError(f"has an {unknown_name_message(self.kind, str(value), self.choices)}")
        return choice


def one_of(kind: str, *choices: str) -> BeforeValidator:
    """Make a validator that accepts only these choices, however they are cased and joined."""
    return BeforeValidator(OneOf(kind, choices))


def or_none(read: Callable[[object], Any]) -> BeforeValidator:
    """Make a validator that reads none, n/a or a dash as None, and anything else with `read`."""

    def check(value: object) -> Any:
        blank = value is None or (isinstance(value, str) and fold(value) in ("none", "n/a", ""))
        return None if blank else read(value)

    return BeforeValidator(check)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict | int) else limit_entries(value)


Number = Annotated[int, BeforeValidator(read_number)]
Count = Annotated[Number, between(0)]
Positive = Annotated[Number, between(1)]
Rank = Annotated[int, BeforeValidator(read_rank)]
Flag = Annotated[bool, BeforeValidator(read_flag)]
Text = Annotated[str, BeforeValidator(read_text)]
Name = Annotated[str, BeforeValidator(read_name)]
OptionalName = Annotated[str | None, or_none(read_name)]
DiceCell = Annotated[Dice, PlainValidator(read_dice), PlainSerializer(str)]
Amount = Annotated[Formula, PlainValidator(read_amount), PlainSerializer(str)]
Ranks = Annotated[dict[str, Rank], BeforeValidator(as_ranks)]
Listed = BeforeValidator(_as_list)  # accepts a single item in place of a list
Names = Annotated[list[Name], Listed]


@dataclass(frozen=True)
class _UnknownKey:
    """Replaces the value of an unknown key, to carry its error message out through pydantic."""

    key: str
    advice: str | None  # if None, the closest of the `known` keys is suggested
    known: Iterable[str] = ()

    def __str__(self) -> str:
        return self.advice or unknown_name_message("key", self.key, self.known)


class Model(BaseModel):
    """The base of every model of users' data.

    Keys match however they are cased and joined. An unknown key is an error.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    # The key that a bare value is short for: `- Shortbow` for `- {name: Shortbow}`.
    shorthand: ClassVar[str] = ""
    synonyms: ClassVar[dict[str, str]] = {}
    # Keys that people put here by mistake, each with advice on what to do instead.
    mends: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        return cls.with_keys_matched(data)

    @classmethod
    def with_keys_matched(cls, data: Any) -> Any:
        """Return data with each key spelt as its field is, and each unknown one marked."""
        if cls.shorthand and data is not None and not isinstance(data, dict | Model):
            data = {cls.shorthand: data}
        if not isinstance(data, dict):
            return data
        matched: dict[str, Any] = {}
        for key, value in limit_entries(data).items():
            name = cls.key_for(str(key))
            if name in matched:
                matched[f"{key} "] = _UnknownKey(key, f"{quote(key)} repeats the key {quote(name)}")
            elif name is None and cls.model_config.get("extra") == "allow":
                matched[key] = value
            elif name is None and (mistake := match(str(key), cls.mends)):
                matched[str(key)] = _UnknownKey(
                    key, f"unknown key {quote(key)}; {cls.mends[mistake]}"
                )
            elif name is None:
                matched[str(key)] = _UnknownKey(str(key), None, cls.model_fields)
            elif value is not None:
                matched[name] = value
        return matched

    @classmethod
    def key_for(cls, typed: str) -> str | None:
        """Return the field that a typed key or synonym means, or None."""
        return _fields_by_folded_key(cls).get(fold(typed))


@lru_cache(maxsize=1024)
def _fields_by_folded_key(model: type[Model]) -> dict[str, str]:
    names = {name: name for name in model.model_fields} | model.synonyms
    return {fold(typed): name for typed, name in names.items()}


class Instruction(Model):
    """The base of every command given to a campaign.

    As data, a command is its verb under the key `do`, plus its fields.
    """

    verb: ClassVar[str]
    for_players: ClassVar[bool] = False  # whether a player may give it, for their own hero

    def data(self) -> dict[str, Any]:
        return {"do": self.verb, **self.model_dump(mode="json", exclude_defaults=True)}


class Document(Model):
    """The base of a whole file's model, with the keys that every kind of file has."""

    game: Name | None = None
    format: Positive = FORMAT
    notes: Text = ""


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: object, findings: Findings) -> M | None:
    """Read `data` into a model, and report everything that is wrong with its shape.

    Invalid values are then left out, so that the rest can still be checked against the rules.
    Return None if what is left is not enough for the model.
    """
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors:
        findings.at(*error["loc"]).unreadable(_error_message(error))
    try:
        return model.model_validate(_without_paths(data, [error["loc"] for error in errors]))
    except ValidationError:
        return None


def require_valid(model: type[M], data: object) -> M:
    """Read `data` into a model, or raise. Use it for data that came from no file."""
    findings = Findings()
    valid = validate(model, data, findings)
    findings.raise_errors()
    assert valid is not None
    return valid


def _without_paths(data: object, paths: list[Path]) -> object:
    """Return a copy of `data` without the values at these paths."""
    below: dict[str | int, list[Path]] = {}
    for path in filter(None, paths):
        below.setdefault(fold(path[0]) if isinstance(path[0], str) else path[0], []).append(
            path[1:]
        )
    if isinstance(data, list):
        # A bare list may be shorthand for a model's key, which is in the paths but not the data.
        if named := [path for key, rest in below.items() if isinstance(key, str) for path in rest]:
            return _without_paths(data, named)
        return [_without_paths(item, below.get(index, [])) for index, item in enumerate(data)]
    if isinstance(data, dict):
        kept = {key: below.get(fold(str(key)), []) for key in data}
        return {
            key: _without_paths(data[key], rest) for key, rest in kept.items() if () not in rest
        }
    return data


def _error_message(error: ErrorDetails) -> str:
    """Reword one of pydantic's errors for a user."""
    value = error["input"]
    if isinstance(value, _UnknownKey):
        return str(value)
    last = error["loc"][-1] if error["loc"] else None
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), None)
    subject = "this" if key is None else quote(key)
    if isinstance(last, int):
        subject = (
            f"item {last + 1} in the list {subject}" if key else f"item {last + 1} in this list"
        )
    match error["type"]:
        case "missing":
            return f"{subject} is missing"
        case "value_error":
            reason = str(error["ctx"]["error"])
            return reason[1:] if reason.startswith(":") else f"{subject} {reason}"
        case "dict_type" | "model_type":
            return f"{subject} needs keys and values, not {describe(value)}"
        case "list_type" | "tuple_type":
            return f"{subject} needs a list, such as [a, b], not {describe(value)}"
        case "too_short":
            return f"{subject} has too few entries; it needs {error['ctx']['min_length']}"
        case "too_long" if isinstance(value, str):
            return f"{subject} is past the limit of {error['ctx']['max_length']:,} characters"
        case "too_long":
            return f"{subject} can have at most {error['ctx']['max_length']} entries"
    return f"{subject}: {error['msg']}"


def whole_message(message: str) -> ValueError:
    """Make a validator's error whose message is shown as it is, with no key put before it."""
    return ValueError(f":{message}")


def choose(kind: str, name: str, known: list[str], findings: Findings) -> str | None:
    """Return the known name that `name` matches. If there is none, report it and return None."""
    found = match(name, known)
    if found is None:
        findings.error(unknown_name_message(kind, name, known))
    return found
