"""The lab: questions that are answered by playing the fight many times."""
