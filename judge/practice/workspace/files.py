"""A problem as one file, to be solved in the learner's own editor."""

from dataclasses import dataclass

from judge.catalog.prose.plain_text import statement_text
from judge.languages import LANGUAGES
from judge.practice.inputs import check_language
from judge.practice.school import School


@dataclass(frozen=True)
class StarterFile:
    source: str


def starter_file(school: School, slug: str, language: str) -> StarterFile:
    """It holds nothing that the study rules ever hide, so it is the same for everyone."""
    problem = school.problem(slug)
    check_language(language)
    title = f"{problem.title} ({problem.difficulty}, about {problem.target_minutes} minutes)"
    statement = f"{title}\n\n{statement_text(problem)}"
    return StarterFile(LANGUAGES[language].standalone(slug, statement, problem.signature))
