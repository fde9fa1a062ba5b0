"""The Sword of Martin, by Kees Kalonick."""
