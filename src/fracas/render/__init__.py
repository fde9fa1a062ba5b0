"""Turns results into words and tables. Users' text stays text in all of them."""
