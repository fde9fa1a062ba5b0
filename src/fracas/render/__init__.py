"""Renders results as text, HTML, PDF and CSV. Users' text is never treated as markup."""
