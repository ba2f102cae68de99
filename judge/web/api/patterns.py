"""The roadmap of patterns, and their lessons."""

from judge.practice.reports.roadmap import Lesson, Roadmap, lesson, roadmap
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("patterns")


@area.call("GET", "/patterns")
def list_patterns() -> Roadmap:
    """List the patterns, each with what it builds on, its problems and your mastery."""
    return roadmap(school(), learner())


@area.call("GET", "/patterns/<pattern>", refusals={403: "A mock interview is in progress."})
def get_lesson(pattern: str) -> Lesson:
    """Get a pattern's lesson."""
    return lesson(school(), learner(), pattern)
