"""Who may reach the server, and as whom."""
