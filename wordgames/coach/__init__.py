"""The exercises, and the feedback that a student gets on them."""
