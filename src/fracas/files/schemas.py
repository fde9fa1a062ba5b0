"""Generates JSON Schemas of users' files from their pydantic models, for editors' completion.

A schema gives the usual spelling of each key. Fracas accepts more spellings, and checks more.
"""

import types
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator

from fracas.common.models import Listed, Model, OneOf
from fracas.common.names import match
from fracas.common.scalars import read_flag, read_number, read_rank
from fracas.files.encounter_models import EncounterFile, Member, Side
from fracas.files.house_rules import HouseRules
from fracas.gamekit.game import Game
from fracas.gamekit.grid.maps import USUAL_TERRAINS
from fracas.gamekit.rulebook.tables import RULINGS, Row, Rulebook, Setting, Table

Schema = dict[str, Any]
KINDS = ("character", "encounter", "house-rules")
DIALECT = "http://json-schema.org/draft-07/schema#"  # the one that every editor knows
# A name may look like a number, and a number may be written as text.
TEXT = {"type": ["string", "number", "boolean", "null"]}
NUMBER = {"type": ["integer", "string", "null"]}
FLAG = {"type": ["boolean", "string", "integer", "null"], "examples": [True, False]}
# Readers that accept only what their field's own type describes.
PLAIN_READERS = (read_number, read_rank, read_flag)


def schema_of(game: Game, book: Rulebook, kind: str) -> Schema:
    """Make the schema of one of the `KINDS` of file, for this game and rulebook."""
    builder = _SchemaBuilder(game, book)
    models: list[type[Model]] = [game.character_file, EncounterFile, HouseRules]
    whole = builder.model_schema(models[KINDS.index(kind)])
    return {
        "$schema": DIALECT,
        "title": f"Fracas, {game.title}: {kind.replace('-', ' ')}",
        **whole,
        "type": "object",
        "required": ["game", *whole.get("required", [])],
        "definitions": dict(sorted(builder.definitions.items())),
    }


def _any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _suggesting(names: list[str]) -> Schema:
    """Make a schema that suggests these names but accepts any text.

    Letter case is free, and house rules may add entries.
    """
    return _any_of({"enum": names}, TEXT)


def _object(known: dict[str, Schema], others: Schema | bool) -> Schema:
    return {"type": ["object", "null"], "properties": known, "additionalProperties": others}


def _description(row: Row) -> Schema:
    return {"description": row.text()} if row.summary else {}


class _SchemaBuilder:
    """Converts pydantic models to schemas, collecting the definitions that they share."""

    def __init__(self, game: Game, book: Rulebook) -> None:
        self.game, self.book = game, book
        self.definitions: dict[str, Schema] = {}

    def define(self, name: str, schema: Schema) -> Schema:
        """Store a schema under `definitions`, and return a reference to it."""
        name = name.replace(" ", "-")
        self.definitions[name] = schema
        return {"$ref": f"#/definitions/{name}"}

    def row_name(self, table: Table[Any]) -> Schema:
        """Return the schema for the name of one of a table's rows."""
        return self.define(f"one of {table.kind.name}", _suggesting(list(table.rows)))

    def table_for(self, key: str) -> Table[Any] | None:
        tables = self.book.tables
        return tables.get(match(key, tables) or match(f"{key}s", tables) or "")

    def model_schema(self, model: type[Model], table: Table[Any] | None = None) -> Schema:
        """Return a model's schema. `table` has the rows that the model's shorthand value names."""
        fields = {}
        for name, field in model.model_fields.items():
            named = table if name == model.shorthand else self.table_for(name)
            typed = self.typed(field.annotation, field.metadata, named)
            fields[name] = self.special_field(model, name) or typed
        spellings = {name: name for name in fields} | model.synonyms
        spellings |= {typed.replace("_", " "): name for typed, name in spellings.items()}
        known = {typed: fields[name] for typed, name in spellings.items() if name in fields}
        schema = _object(known, model.model_config.get("extra") == "allow")
        # Nothing is required, since a cell that is left out keeps its value.
        if issubclass(model, Row):
            return schema
        needed = [name for name, field in model.model_fields.items() if field.is_required()]
        return schema | {"required": [one for one in needed if one not in model.synonyms.values()]}

    def special_field(self, model: type[Model], name: str) -> Schema | None:
        """Return the schema of a field whose shape depends on the game or its rules, or None."""
        if name == "game":
            return _suggesting([self.game.key])
        if name == "house_rules":
            tables = [one for one in self.book.tables.values() if one.kind is not RULINGS]
            return _object({one.kind.name: self.table_changes(one) for one in tables}, False)
        if name == "legend":
            return _object({}, _any_of({"enum": USUAL_TERRAINS}, {}))
        if name == "sides":
            member = self.typed(Member, [], None)
            return _object({}, _any_of(self.typed(Side, [], None), member))
        if model not in (Member, Side):
            return None
        if name == "character":
            return _any_of(TEXT, self.typed(self.game.character_file, [], None))
        if name == "enemy":
            enemies = self.book.tables["enemies"]
            block = self.cells(enemies)
            return _any_of(
                self.row_name(enemies), _object(block["properties"] | {"name": TEXT}, False)
            )
        if name == "conditions":
            condition = _suggesting(self.game.referee.conditions)
            return _any_of({"type": "array", "items": condition}, condition)
        return _suggesting(list(self.game.tactics)) if name == "tactic" else None

    def typed(self, annotation: Any, metadata: list[Any], table: Table[Any] | None) -> Schema:
        """Return the schema of an annotated type, widened by whatever its validators accept."""
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.typed(arguments[0], [*arguments[1:], *metadata], table)
        if (
            origin in (Union, types.UnionType)
            and len(arguments) == 2
            and types.NoneType in arguments
        ):
            return self.typed(arguments[0], metadata, table)
        readers = [one for one in metadata if isinstance(one, BeforeValidator | PlainValidator)]
        if choice := next((one.func for one in readers if isinstance(one.func, OneOf)), None):
            return _suggesting(list(choice.choices))
        if any(isinstance(one, PlainValidator) for one in readers):
            return {}
        type_schema = self.type_schema(annotation, table)
        if annotation is str or all(one.func in PLAIN_READERS for one in readers):
            return type_schema
        if readers == [Listed]:
            return _any_of(type_schema, type_schema["items"])
        # The field's validator accepts other forms too, such as a list in place of a mapping.
        entry = self.row_name(table) if table and origin is dict else {}
        return _any_of(type_schema, {"type": "array", "items": _any_of(entry, {})}, TEXT)

    def type_schema(self, annotation: Any, table: Table[Any] | None) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin in (list, tuple):
            return {"type": ["array", "null"], "items": self.typed(arguments[0], [], table)}
        if origin is dict:
            value = self.typed(arguments[1], [], None)
            return _object({row.title: value | _description(row) for row in table or []}, value)
        if isinstance(annotation, type) and issubclass(annotation, Model):
            keys = self.model_schema(annotation, table)
            bare = keys["properties"].get(annotation.shorthand)
            name = annotation.__name__ + (f" of {table.kind.name}" if table and bare else "")
            return self.define(name, _any_of(keys, bare) if bare else keys)
        if annotation is str:
            return self.row_name(table) if table else TEXT
        return NUMBER if annotation is int else FLAG if annotation is bool else {}

    def cells(self, table: Table[Any]) -> Schema:
        """Return the schema of the cells of one row."""
        schema = self.model_schema(table.kind.row)
        if table.kind.new_rows:
            schema["properties"]["like"] = self.row_name(table)
        return schema

    def table_changes(self, table: Table[Any]) -> Schema:
        """Return the schema of what house rules can change in one table."""
        cells = self.cells(table)
        bare = cells["properties"].get(table.kind.row.shorthand)
        usual = self.define(f"row of {table.kind.name}", _any_of(cells, bare) if bare else cells)

        def row_schema(row: Row) -> Schema:
            if isinstance(row, Setting) and row.choices:
                return _any_of({"enum": row.choices}, usual)
            if not row.model_extra:
                return {"allOf": [usual]}
            return _object({cell: {"default": it} for cell, it in row.model_extra.items()}, True)

        rows = {row.title: row_schema(row) | _description(row) for row in table}
        return _object(rows, usual)
