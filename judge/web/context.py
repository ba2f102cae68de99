"""What a view needs to call `judge.practice`: the school, and who is asking."""

from flask import Flask, current_app

from judge.practice.school import School

_KEY = "knightschool"


def install(app: Flask, school: School) -> None:
    app.extensions[_KEY] = school


def school() -> School:
    installed: School = current_app.extensions[_KEY]
    return installed


def learner() -> str:
    return school().local_learner
