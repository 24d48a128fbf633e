"""From notebook to program: writing a student's work out as files, and running pytest on them."""
