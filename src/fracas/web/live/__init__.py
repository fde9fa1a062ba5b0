"""What keeps an open page up to date, and brings its clicks back."""
