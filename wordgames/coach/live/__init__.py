"""What a running notebook calls: check, hint, progress and the rest."""
