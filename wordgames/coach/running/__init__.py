"""Calling a student's code within limits, and noting all that it does."""
