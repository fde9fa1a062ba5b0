"""Character sheets and stat cards as PDF, HTML and Markdown."""
