"""Letters, word lists, and the words that come with the package."""
