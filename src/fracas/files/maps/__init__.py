"""Battle maps that other tools have made: their pictures, their walls and their doors."""
