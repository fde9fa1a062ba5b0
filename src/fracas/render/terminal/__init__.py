"""Renders results for the terminal, with Rich. All text goes in as `Text`, never as markup."""
