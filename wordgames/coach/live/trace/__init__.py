"""`trace`: stepping through a call, in a notebook or as a table."""
