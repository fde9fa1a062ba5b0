"""Campaigns and live fights: storage, undo, and who may see and do what."""
