"""Getting a language ready, and what an editor needs to know of it."""

from judge.languages.python.vocabulary import Vocabulary, vocabulary
from judge.practice.judging import languages
from judge.practice.views import LanguageView
from judge.web.api.routing import Area
from judge.web.context import school

area = Area("languages")


@area.call(
    "POST",
    "/languages/<language>/warm-up",
    status=202,
    refusals={422: "There is no such language."},
)
def warm_up(language: str) -> LanguageView:
    """Start preparing a language's compiler, so that later verdicts come sooner. Repeatable."""
    return languages.warm_up(school(), language)


@area.call("GET", "/languages/python/names")
def python_names() -> Vocabulary:
    """The names that Python code may use without an import, and the members of the usual ones."""
    return vocabulary()
