"""The verdict on a function, and the review of a student's tests."""
