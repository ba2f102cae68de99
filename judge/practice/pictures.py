"""What a problem draws of one input."""

from dataclasses import dataclass

from judge.catalog import InputError
from judge.catalog.pictures import Kind, Picture
from judge.languages.signature import Args
from judge.practice.errors import InvalidInput
from judge.practice.school import School


@dataclass(frozen=True)
class Drawing:
    """`kind` says how to read `picture`. Both are None if the problem draws nothing for `args`."""

    args: Args
    kind: Kind | None
    picture: Picture | None


def draw(school: School, slug: str, case: str | Args) -> Drawing:
    problem = school.problem(slug)
    try:
        args = problem.read_input(case)
    except InputError as error:
        raise InvalidInput(str(error)) from None
    picture = problem.picture(args)
    return Drawing(args, picture.kind if picture else None, picture)
