"""The two games as notebook widgets."""
