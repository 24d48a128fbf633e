"""The exercises, a module for each lesson. docs/coach.md shows how to add one."""
