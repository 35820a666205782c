"""The moves, by their letters in a saved game."""

# With y pointing down, as on a screen and on a stick.
HEADINGS = {"L": (-1, 0), "U": (0, -1), "R": (1, 0), "D": (0, 1)}
