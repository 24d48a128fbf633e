"""The engine that checks, diagnoses and reads a student's work. It is handed a `Course`."""
