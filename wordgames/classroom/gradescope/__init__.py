"""An autograder for Gradescope: build.py writes its zip, and run.py is what runs there."""
