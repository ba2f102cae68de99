"""Judging on workers, through Celery on Redis or Valkey. It needs the `scale` extra.

A web process keeps each job until it has the answer, so nothing in the broker has to last:

- Before sending a job it takes a *seat*, a key that names the job and soon expires unless renewed.
  An owner has only so many seats, whichever processes ask. A worker drops a job that has lost its
  seat, which is how a job is cancelled.
- A worker *claims* a job for a few seconds at a time, so a second copy of it is dropped.
- A worker puts progress and the answer on the web process's list of *replies*. A job of which
  nothing is heard is sent again.
"""
