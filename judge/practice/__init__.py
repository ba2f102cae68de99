"""What a learner does. Pages, the API and the command line all come through here.

Each activity is a module of plain functions, which take a `School` and a learner's id, return
dataclasses and raise the exceptions of `errors`.
"""
