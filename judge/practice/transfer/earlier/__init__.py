"""Imports the work that a learner did before they came here: solutions, notes and spreadsheets.

`files` unpacks what was sent, `findings` reads it and matches it to problems, `changes` compares
that with the record, and `importing` judges the solutions and stores everything at once.
"""
