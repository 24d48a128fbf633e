"""Judging a whole program: its dialog, its tests and its style."""
