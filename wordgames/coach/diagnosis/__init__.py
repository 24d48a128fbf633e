"""From failing calls to a cause: symptoms, known mistakes and repairs."""
