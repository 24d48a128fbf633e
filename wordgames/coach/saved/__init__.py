"""From saved notebooks to a student's functions."""
