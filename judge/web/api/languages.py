"""Getting a language ready."""

from judge.practice import languages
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
