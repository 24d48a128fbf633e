"""From a download to students, their marks, and the reports. grade.py has the steps in order."""
