"""The Flask application: pages, the JSON API and the guards in front of both."""

from judge.web.factory import create_app

__all__ = ["create_app"]
