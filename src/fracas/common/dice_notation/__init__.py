"""Dice notation: the parser, the expression tree, and evaluating it from the faces of its dice."""
