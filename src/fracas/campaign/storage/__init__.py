"""A campaign's SQLite file: its format, its migrations and its backups."""
