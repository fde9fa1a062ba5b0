"""The web app and the HTTP API. No rule lives here, and no decision on who may see what."""
