"""The SQL tables of each version of a campaign's file."""

import sqlite3

APPLICATION = int.from_bytes(b"FRCS")
VERSION = 5
FIRST_WITH_IDS = 3  # from this version on, a campaign and its heroes have ids

# A file must have exactly the tables of its version, so none of this text may change.
_FIRST = {
    "campaign": """CREATE TABLE campaign (
        name TEXT NOT NULL,
        head INTEGER NOT NULL,  -- the step in force; any after it can be redone
        revision TEXT NOT NULL  -- new with every change, and never the same twice
    )""",
    "steps": (
        "CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL, world BLOB NOT NULL)"
    ),
    "parts": "CREATE TABLE parts (key TEXT PRIMARY KEY, part BLOB NOT NULL)",
    "players": (
        "CREATE TABLE players (name TEXT PRIMARY KEY, digest TEXT NOT NULL, heroes TEXT NOT NULL)"
    ),
    "receipts": "CREATE TABLE receipts (receipt TEXT PRIMARY KEY)",
}
_SECOND = _FIRST | {"drafts": "CREATE TABLE drafts (id TEXT PRIMARY KEY, draft BLOB NOT NULL)"}
_THIRD = _SECOND | {
    "campaign": """CREATE TABLE campaign (
        id TEXT NOT NULL,  -- shared with its exports
        name TEXT NOT NULL,
        head INTEGER NOT NULL,  -- the step in force; any after it can be redone
        revision TEXT NOT NULL,  -- new with every change, and never the same twice
        exported INTEGER  -- in an export that has not been played since: when, in Unix time
    )""",
    "notes": """CREATE TABLE notes (
        id INTEGER PRIMARY KEY,
        note BLOB NOT NULL,
        written_in INTEGER,  -- the step; a player's note has none, and undo passes it by
        erased_in INTEGER,
        gm_lines INTEGER,  -- for a note with no step, how many lines of each log come before it
        player_lines INTEGER
    )""",
}
_FOURTH = _THIRD | {
    "pictures": "CREATE TABLE pictures (id TEXT PRIMARY KEY, picture BLOB NOT NULL)",
    "picture_uses": "CREATE TABLE picture_uses (id TEXT PRIMARY KEY, step INTEGER NOT NULL)",
    "messages": """CREATE TABLE messages (
        number INTEGER PRIMARY KEY,  -- their order, which no viewer is told
        id TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        sender TEXT NOT NULL,
        recipient TEXT,  -- none for everyone
        sent REAL NOT NULL,  -- in Unix time
        picture TEXT,
        message BLOB NOT NULL
    )""",
}
_FIFTH = _FOURTH | {
    "backstories": "CREATE TABLE backstories (hero TEXT PRIMARY KEY, backstory BLOB NOT NULL)"
}
TABLES = {1: _FIRST, 2: _SECOND, 3: _THIRD, 4: _FOURTH, 5: _FIFTH}


def create(db: sqlite3.Connection) -> None:
    for table in TABLES[VERSION].values():
        db.execute(table)
    db.execute(f"PRAGMA application_id = {APPLICATION}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def rewrite_definitions(db: sqlite3.Connection) -> None:
    """Write the tables' definitions again, in a file where their text may be damaged."""
    db.execute("PRAGMA writable_schema = ON")
    for name, table in TABLES.get(db.execute("PRAGMA user_version").fetchone()[0], {}).items():
        db.execute(
            "UPDATE sqlite_master SET sql = ? WHERE type = 'table' AND name = ?", (table, name)
        )


def matches(db: sqlite3.Connection, version: int) -> bool:
    """Say whether the file has that version's tables and nothing else, such as a view."""
    found = db.execute(
        "SELECT name, sql FROM sqlite_master "
        "WHERE sql IS NOT NULL AND NOT (type = 'table' AND name GLOB 'sqlite_stat[1-4]')"
    )
    return dict(found) == TABLES.get(version)
