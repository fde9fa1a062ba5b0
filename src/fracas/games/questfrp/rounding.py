"""Whole-number division, with the two kinds of rounding that the rules use."""


def divide_to_nearest(numerator: int, denominator: int) -> int:
    """Divide, and round to the nearest whole number, with halves away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def divide_up(numerator: int, denominator: int) -> int:
    """Divide, and round up."""
    return -(-numerator // denominator)
