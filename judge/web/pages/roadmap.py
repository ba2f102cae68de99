"""The roadmap of patterns, and each one's lesson."""

from flask import render_template

from judge.practice.reports.roadmap import lesson, roadmap
from judge.web.context import learner, school


def show() -> str:
    found = roadmap(school(), learner())
    names = {pattern.slug: pattern.name for pattern in found.patterns}
    return render_template("roadmap.html", roadmap=found, names=names)


def show_lesson(pattern: str) -> str:
    return render_template("lesson.html", lesson=lesson(school(), learner(), pattern))
