"""A kind of mistake. diagnosis/causes.py lists those that can occur in any exercise."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Cause:
    """A kind of mistake. Reports count it by its id, so its wording is free to change."""

    id: str
    name: str = field(compare=False)  # what a student reads; it holds none of their own values
    advice: str = field(compare=False)  # the first hint: the idea that the student is missing

    def variant(self, new_id: str, name: str) -> "Cause":
        """Return a more particular mistake, for which the same advice holds."""
        return Cause(new_id, name, self.advice)
