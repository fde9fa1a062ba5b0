"""Read-only queries that pages need beyond a campaign's view."""
