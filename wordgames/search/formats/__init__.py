"""A puzzle as text, as a saved file, in a notebook and on paper."""
