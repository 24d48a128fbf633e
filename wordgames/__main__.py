"""Lets `python -m wordgames` stand in for the `wordgames` command."""

from wordgames.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
