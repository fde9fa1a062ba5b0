"""The `expert` tactic, which plays each action out by the rules. It knows no game."""
