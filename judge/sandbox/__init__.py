"""Runs one confined process under limits. Knows nothing of problems or languages."""

from judge.sandbox.conversation import Cancelled, Conversation, Limits, Reason, Stopped
from judge.sandbox.process import Exit, Process, Sandbox, SandboxError, Usage

__all__ = [
    "Cancelled",
    "Conversation",
    "Exit",
    "Limits",
    "Process",
    "Reason",
    "Sandbox",
    "SandboxError",
    "Stopped",
    "Usage",
]
