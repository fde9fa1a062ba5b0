"""The tables of a campaign's file, and bringing an older file up to date."""

import sqlite3
from collections.abc import Callable

APPLICATION = int.from_bytes(b"FRCS")
VERSION = 2
DRAFTS = "CREATE TABLE drafts (id TEXT PRIMARY KEY, draft BLOB NOT NULL)"
TABLES = [
    """CREATE TABLE campaign (
        name TEXT NOT NULL,
        head INTEGER NOT NULL,  -- the step in force; any after it can be redone
        revision TEXT NOT NULL  -- new with every change, and never the same twice
    )""",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL, world BLOB NOT NULL)",
    "CREATE TABLE parts (key TEXT PRIMARY KEY, part BLOB NOT NULL)",
    "CREATE TABLE players (name TEXT PRIMARY KEY, digest TEXT NOT NULL, heroes TEXT NOT NULL)",
    "CREATE TABLE receipts (receipt TEXT PRIMARY KEY)",
    DRAFTS,
]
# Each takes a file from that version to the next, within the transaction that it is given.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], object]] = {1: lambda db: db.execute(DRAFTS)}


def create(connection: sqlite3.Connection) -> None:
    for table in TABLES:
        connection.execute(table)
    connection.execute(f"PRAGMA application_id = {APPLICATION}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def migrate(connection: sqlite3.Connection, found: int) -> None:
    for version in range(found, VERSION):
        MIGRATIONS[version](connection)
    connection.execute(f"PRAGMA user_version = {VERSION}")
