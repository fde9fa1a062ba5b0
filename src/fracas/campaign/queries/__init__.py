"""Read-only queries that the front ends need beyond a campaign's view."""
