"""Small changes to a student's code, each of which undoes one kind of mistake.

An edit is given a piece of a function, and yields what might stand there instead. One that moves
a line yields a dictionary, with what becomes of each piece that it touches. The student never sees
the changed code: it is only run, to learn whether that was the mistake.
"""
