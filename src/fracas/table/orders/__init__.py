"""Commands to the table itself."""
