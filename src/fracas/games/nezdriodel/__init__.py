"""Nezdriodel."""
