"""The log's lines, for commands that are no sitting."""

from fracas.table.desk.text_screen import show_log

__all__ = ["show_log"]
