"""JSON Schemas of users' files, made from the models that read them, for editors to complete from.

They describe the usual spelling of each key. Fracas reads more than that, and checks more.
"""

import types
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator

from fracas.common.models import Listed, Model, OneOf
from fracas.common.names import match
from fracas.common.scalars import read_flag, read_number, read_rank
from fracas.files.encounters import EncounterFile, Member, Side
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
# Readers that take only what their field's own type describes.
PLAIN_READERS = (read_number, read_rank, read_flag)


def schema_of(game: Game, book: Rulebook, kind: str) -> Schema:
    maker = _Maker(game, book)
    models: list[type[Model]] = [game.character_file, EncounterFile, HouseRules]
    whole = maker.keys_of(models[KINDS.index(kind)])
    return {
        "$schema": DIALECT,
        "title": f"Fracas, {game.title}: {kind.replace('-', ' ')}",
        **whole,
        "type": "object",
        "required": ["game", *whole.get("required", [])],
        "definitions": dict(sorted(maker.definitions.items())),
    }


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _suggesting(names: list[str]) -> Schema:
    """Any other text is let through, since letter case is free and house rules add entries."""
    return _either({"enum": names}, TEXT)


def _keyed(known: dict[str, Schema], others: Schema | bool) -> Schema:
    return {"type": ["object", "null"], "properties": known, "additionalProperties": others}


def _about(row: Row) -> Schema:
    return {"description": row.text()} if row.summary else {}


class _Maker:
    def __init__(self, game: Game, book: Rulebook) -> None:
        self.game, self.book = game, book
        self.definitions: dict[str, Schema] = {}

    def defined(self, name: str, schema: Schema) -> Schema:
        name = name.replace(" ", "-")
        self.definitions[name] = schema
        return {"$ref": f"#/definitions/{name}"}

    def entry_of(self, table: Table[Any]) -> Schema:
        return self.defined(f"one of {table.kind.name}", _suggesting(list(table.rows)))

    def table_for(self, key: str) -> Table[Any] | None:
        tables = self.book.tables
        return tables.get(match(key, tables) or match(f"{key}s", tables) or "")

    def keys_of(self, model: type[Model], table: Table[Any] | None = None) -> Schema:
        """`table` is that whose entry the model's bare value names."""
        fields = {}
        for name, field in model.model_fields.items():
            named = table if name == model.shorthand else self.table_for(name)
            typed = self.typed(field.annotation, field.metadata, named)
            fields[name] = self.special(model, name) or typed
        spellings = {name: name for name in fields} | model.synonyms
        spellings |= {typed.replace("_", " "): name for typed, name in spellings.items()}
        known = {typed: fields[name] for typed, name in spellings.items() if name in fields}
        schema = _keyed(known, model.model_config.get("extra") == "allow")
        if issubclass(model, Row):  # whatever a row leaves out keeps its value
            return schema
        needed = [name for name, field in model.model_fields.items() if field.is_required()]
        return schema | {"required": [one for one in needed if one not in model.synonyms.values()]}

    def special(self, model: type[Model], name: str) -> Schema | None:
        """For fields that only the game, or the rules, give a shape to."""
        if name == "game":
            return _suggesting([self.game.key])
        if name == "house_rules":
            tables = [one for one in self.book.tables.values() if one.kind is not RULINGS]
            return _keyed({one.kind.name: self.changes(one) for one in tables}, False)
        if name == "legend":
            return _keyed({}, _either({"enum": USUAL_TERRAINS}, {}))
        if name == "sides":
            member = self.typed(Member, [], None)
            return _keyed({}, _either(self.typed(Side, [], None), member))
        if model not in (Member, Side):
            return None
        if name == "character":
            return _either(TEXT, self.typed(self.game.character_file, [], None))
        if name == "enemy":
            enemies = self.book.tables["enemies"]
            block = self.cells(enemies)
            return _either(
                self.entry_of(enemies), _keyed(block["properties"] | {"name": TEXT}, False)
            )
        if name == "conditions":
            condition = _suggesting(self.game.referee.conditions)
            return _either({"type": "array", "items": condition}, condition)
        return _suggesting(list(self.game.tactics)) if name == "tactic" else None

    def typed(self, annotation: Any, metadata: list[Any], table: Table[Any] | None) -> Schema:
        origin, within = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.typed(within[0], [*within[1:], *metadata], table)
        if origin in (Union, types.UnionType) and len(within) == 2 and types.NoneType in within:
            return self.typed(within[0], metadata, table)
        readers = [one for one in metadata if isinstance(one, BeforeValidator | PlainValidator)]
        if choice := next((one.func for one in readers if isinstance(one.func, OneOf)), None):
            return _suggesting(list(choice.choices))
        if any(isinstance(one, PlainValidator) for one in readers):
            return {}
        shape = self.shape(annotation, table)
        if annotation is str or all(one.func in PLAIN_READERS for one in readers):
            return shape
        if readers == [Listed]:
            return _either(shape, shape["items"])
        # Its reader takes other forms too, such as a list in place of keys.
        entry = self.entry_of(table) if table and origin is dict else {}
        return _either(shape, {"type": "array", "items": _either(entry, {})}, TEXT)

    def shape(self, annotation: Any, table: Table[Any] | None) -> Schema:
        origin, within = get_origin(annotation), get_args(annotation)
        if origin in (list, tuple):
            return {"type": ["array", "null"], "items": self.typed(within[0], [], table)}
        if origin is dict:
            value = self.typed(within[1], [], None)
            return _keyed({row.title: value | _about(row) for row in table or []}, value)
        if isinstance(annotation, type) and issubclass(annotation, Model):
            keys = self.keys_of(annotation, table)
            bare = keys["properties"].get(annotation.shorthand)
            name = annotation.__name__ + (f" of {table.kind.name}" if table and bare else "")
            return self.defined(name, _either(keys, bare) if bare else keys)
        if annotation is str:
            return self.entry_of(table) if table else TEXT
        return NUMBER if annotation is int else FLAG if annotation is bool else {}

    def cells(self, table: Table[Any]) -> Schema:
        schema = self.keys_of(table.kind.row)
        if table.kind.new_rows:
            schema["properties"]["like"] = self.entry_of(table)
        return schema

    def changes(self, table: Table[Any]) -> Schema:
        """What house rules can say of one table."""
        cells = self.cells(table)
        bare = cells["properties"].get(table.kind.row.shorthand)
        usual = self.defined(f"row of {table.kind.name}", _either(cells, bare) if bare else cells)

        def row_schema(row: Row) -> Schema:
            if isinstance(row, Setting) and row.choices:
                return _either({"enum": row.choices}, usual)
            if not row.model_extra:
                return {"allOf": [usual]}
            return _keyed({cell: {"default": it} for cell, it in row.model_extra.items()}, True)

        rows = {row.title: row_schema(row) | _about(row) for row in table}
        return _keyed(rows, usual)
