"""What a problem draws of one input."""

from dataclasses import dataclass

from judge.catalog import InputError
from judge.catalog.pictures import Picture, PictureKind, picture_of
from judge.catalog.pictures.figure import Figure
from judge.catalog.pictures.values import failure_figures
from judge.practice.school import School
from judge.refusals import InvalidInput
from judge.values import Args, Value


@dataclass(frozen=True)
class CasePicture:
    """`kind` says how to read `picture`. Without one, `figures` draw the input by type, and
    `answers` the expected answer and the one given.
    """

    args: Args
    kind: PictureKind | None
    picture: Picture | None
    figures: tuple[Figure, ...] = ()
    answers: tuple[Figure, ...] = ()


def draw(school: School, slug: str, case: str | Args, got: Value = None) -> CasePicture:
    """`got` is an answer to draw beside the expected one."""
    problem = school.problem(slug)
    try:
        args = problem.read_input(case)
    except InputError as error:
        raise InvalidInput(str(error)) from None
    picture = picture_of(problem, args)
    if picture:
        return CasePicture(args, picture.kind, picture)
    figures, answers = failure_figures(problem, args, got)
    return CasePicture(args, None, None, tuple(figures), tuple(answers))
