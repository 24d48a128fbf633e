"""For instructors: handing out the lessons, grading a class, the browser-only site."""
