"""Private copies of a student's code with edits made, and what they do."""
