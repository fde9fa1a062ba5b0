"""The lab's results as reports, which are built once and then rendered as text, HTML or CSV."""
