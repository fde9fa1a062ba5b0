"""What each viewer is shown of a campaign: its state and its log."""
