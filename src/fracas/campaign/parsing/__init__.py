"""Parsing and completing typed commands."""
