"""The rules of Nezdriodel."""
