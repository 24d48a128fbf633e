"""An instructor's course: reading its folder, testing it, and making the students' copy."""

RELEASE_FILE = "wordgames-course.json"  # what makes a folder a released course
