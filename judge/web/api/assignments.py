"""For admins: what the class is asked to solve. Learners find theirs in `/today`."""

from judge.practice.teaching import assignments
from judge.practice.teaching.assignments import Assignment, Assignments, Choice
from judge.web.api.bodies import Body
from judge.web.api.routing import Area
from judge.web.context import learner, require_admin, school

area = Area("assignments")
area.blueprint.before_request(require_admin)

_DENIED = {403: "You are not an admin."}
_REFUSED = _DENIED | {
    404: "There is no such assignment, plan or problem.",
    422: "The date has passed, the title is too long, or the problems are not chosen.",
}


class AssignmentChange(Body):
    """Give `plan` or `problems`, as slugs. `due` is a date, such as 2027-03-15."""

    title: str | None = None
    plan: str | None = None
    problems: list[str] | None = None
    due: str | None = None


class NewAssignment(AssignmentChange):
    due: str


@area.call("GET", "/assignments", refusals=_DENIED)
def list_assignments() -> Assignments:
    """List the assignments."""
    return assignments.list_assignments(school(), learner())


@area.call("POST", "/assignments", status=201, refusals=_REFUSED | {409: "There are too many."})
def create_assignment(body: NewAssignment) -> Assignment:
    """Set the class a study plan, or some problems, with a due date."""
    return assignments.create(school(), learner(), Choice(**dict(body)))


@area.call("PATCH", "/assignments/<assignment_id>", refusals=_REFUSED)
def change_assignment(assignment_id: str, body: AssignmentChange) -> Assignment:
    """Change an assignment. What you leave out stays as it is."""
    return assignments.change(school(), learner(), assignment_id, Choice(**dict(body)))


@area.call("DELETE", "/assignments/<assignment_id>", refusals=_DENIED | {404: "It is not there."})
def remove_assignment(assignment_id: str) -> Assignments:
    """Remove an assignment. Nobody's work is lost."""
    return assignments.remove(school(), learner(), assignment_id)
