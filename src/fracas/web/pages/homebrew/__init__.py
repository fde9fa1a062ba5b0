"""The Homebrew page, and the page on which an entry is made or changed."""
