"""From words to a grid: planning, placing the words, filling the gaps, keeping it clean."""
