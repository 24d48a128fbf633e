"""From a download to students, their marks, and the reports."""
