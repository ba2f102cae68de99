"""Progress across every problem."""

from judge.practice.reports import progress
from judge.practice.reports.progress import ProgressReport
from judge.web.api.routing import Area
from judge.web.context import learner, school

area = Area("progress")


@area.call("GET", "/progress/report")
def get_progress_report() -> ProgressReport:
    """Get a year's activity, the streak, mastery by topic, coming reviews and common mistakes."""
    return progress.report(school(), learner())
