"""Worked answers to the exercises that are not methods of the finished games."""
