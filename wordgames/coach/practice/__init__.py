"""Questions that are for practice, and count for nothing: predictions, and lines to order."""
