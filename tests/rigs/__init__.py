"""Test rigs that run the real game against stand-ins for drivers and systems."""
