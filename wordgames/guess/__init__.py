"""Word Guess: its small methods, a round, a match, a computer player and the console."""
