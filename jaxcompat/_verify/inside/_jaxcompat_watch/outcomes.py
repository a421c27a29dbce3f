"""A pytest plugin that logs how each test ends."""

from __future__ import annotations

import os
from typing import Any

from . import run


def pytest_runtest_logreport(report: Any) -> None:
    # With xdist, the reports of the workers also reach the process that started them.
    if "PYTEST_XDIST_WORKER" not in os.environ and (report.when == "call" or not report.passed):
        _log(report)


def pytest_collectreport(report: Any) -> None:
    if not report.passed:
        _log(report)


def _log(report: Any) -> None:
    crash = getattr(report.longrepr, "reprcrash", None)
    text = "" if report.passed else str(report.longrepr)
    run.log("tests", report.nodeid, report.outcome, crash.message if crash else "", text[-20_000:])
