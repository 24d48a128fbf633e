"""Small changes to a student's code, each of which undoes one kind of mistake.

An edit takes a piece of a function and yields what might stand there instead. The student never
sees the changed code: `workshop` only runs it, to learn whether that was the mistake.
"""
