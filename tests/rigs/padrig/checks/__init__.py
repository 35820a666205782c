"""The checks, by subject. Each is given a game that has not started."""
