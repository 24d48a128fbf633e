"""How likely it is that an edit undoes the student's own mistake, and does not just hide it."""
