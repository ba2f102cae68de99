"""Judging on workers, through Celery on Redis or Valkey. It needs the `scale` extra.

A web process keeps each job, and sends it again until it has the answer, so nothing in the broker
has to last. docs/hosts/hosting.md says what Celery does here, and why the rest is ours.
"""
