"""Word Search: its small methods, making a puzzle, playing it and printing it."""
