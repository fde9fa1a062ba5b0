"""Playing a campaign in a terminal, and the commands that manage campaigns."""
