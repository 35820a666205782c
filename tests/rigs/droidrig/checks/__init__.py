"""The checks, by subject. Each is given a phone on which the game has not started."""
