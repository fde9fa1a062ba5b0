"""The `expert` tactic, which plays each action out by the rules. It knows no game.

It blinds the fight to what its side cannot see, plays each action out with `smart`, and restores
it. Its budget is in steps and its dice come from the position, so it repeats. Each combatant has a
stream for each kind of roll, so actions differ by merit, not by dice.
"""
