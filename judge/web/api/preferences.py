"""What a learner has chosen."""

from judge.practice.preferences import Preferences, change_preferences, read_preferences
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("preferences")


@area.call("GET", "/preferences")
def get_preferences() -> Preferences:
    """Get your study plan and your other choices."""
    return read_preferences(school(), learner())


@area.call("PATCH", "/preferences")
def set_preferences(body: Preferences) -> Preferences:
    """Change the choices that the body names."""
    return change_preferences(school(), learner(), body)
