"""Mock interviews: the form that starts one, the list, and a debrief."""

from flask import render_template

from judge.practice.interview_log.stored import MAX_MINUTES, MAX_PROBLEMS
from judge.practice.interviews.showing import get_interview, list_interviews
from judge.practice.reports.plans import followed_plans
from judge.web.context import learner, school


def show() -> str:
    found = list_interviews(school(), learner()).interviews
    return render_template(
        "interviews.html",
        current=next((each for each in found if not each.ended), None),
        past=[each for each in found if each.ended],
        plans=followed_plans(school(), learner()),
        max_problems=MAX_PROBLEMS,
        max_minutes=MAX_MINUTES,
    )


def show_one(interview_id: str) -> str:
    interview = get_interview(school(), learner(), interview_id)
    return render_template("interview.html", interview=interview)
