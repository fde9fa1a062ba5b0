"""What pages draw beyond a campaign's view. Each question takes the history and a viewer."""
