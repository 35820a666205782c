"""Runs the Android library against a stand-in for Android."""
