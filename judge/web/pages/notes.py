"""Every note, with a search."""

from flask import render_template, request

from judge.practice.workspace.note_search import MAX_QUERY_LENGTH
from judge.practice.workspace.notebook import search_notes
from judge.web.context import learner, school


def show() -> str:
    query = request.args.get("q", "").strip()
    notebook = search_notes(school(), learner(), query)
    return render_template("notes.html", notebook=notebook, query=query, limit=MAX_QUERY_LENGTH)
