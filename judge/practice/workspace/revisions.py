"""The rule that keeps one tab or browser from saving over work that it has not seen."""

from judge.practice.views import Draft, SavedCases
from judge.refusals import Conflict


class StaleDraft(Conflict):
    """A draft, a note or cases were saved from elsewhere since the revision that was edited."""

    def __init__(self, what: str, current: Draft | SavedCases) -> None:
        super().__init__(f"{what} was changed in another tab. Choose which version to keep.")
        self.current = current


def needs_saving(what: str, current: Draft | SavedCases, content: object, base: int | None) -> bool:
    """Whether `content`, which was edited from revision `base`, differs from `current`.

    Raises if it would overwrite a later revision. Without a `base`, it overwrites any.
    """
    # Not a conflict, whatever the revision: this is how a retry after a lost answer looks.
    if current.content == content:
        return False
    if base is not None and base != current.revision:
        raise StaleDraft(what, current)
    return True
