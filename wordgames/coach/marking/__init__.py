"""From saved work to marks. `hand_in()` and `wordgames grade` both use it, so they agree."""
