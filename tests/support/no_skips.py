"""A pytest plugin that fails the run if anything was skipped: CI has every program tests need."""

import pytest


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped") and session.exitstatus == pytest.ExitCode.OK:
        reporter.write_line("\nA skipped test fails this run.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
