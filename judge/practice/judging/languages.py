"""The languages on offer. Nothing here waits for a compiler."""

from judge.languages import LANGUAGES
from judge.practice.inputs import check_language
from judge.practice.school import School
from judge.practice.views import LanguageView


def list_languages(school: School) -> tuple[LanguageView, ...]:
    return tuple(_view(school, name) for name in LANGUAGES)


def warm_up(school: School, language: str) -> LanguageView:
    """Start getting ready for a language that the learner has chosen."""
    check_language(language)
    view = _view(school, language)
    if view.ready:
        school.grader.warm_up(language)
    return view


def _view(school: School, name: str) -> LanguageView:
    status = school.grader.offer(name)
    return LanguageView(name, LANGUAGES[name].label, status.ready, status.explanation)
