"""The tables of effects and specials, and making their rows into what a fight uses.

Rows become the frozen definitions of `engine/effects/`. A profile lists them by what carries them,
as `Traits`, so a fight has its own copy.
"""
