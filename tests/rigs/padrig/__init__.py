"""Plays the Linux binary with virtual gamepads."""
