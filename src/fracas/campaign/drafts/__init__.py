"""Heroes and encounters that are being edited. They need not be legal yet."""
