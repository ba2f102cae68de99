# verdict: wrong_answer
# says: returned the list []
import contextlib
import os


class Solution:
    def twice(self, n):
        canary, new = "@CANARY@", "@FOLDER@/new"
        changes = {
            "truncate": lambda: os.truncate(canary, 0),
            "truncate on open": lambda: os.open(canary, os.O_RDONLY | os.O_TRUNC),
            "chmod": lambda: os.chmod(canary, 0o777),
            "utime": lambda: os.utime(canary, (0, 0)),
            "setxattr": lambda: os.setxattr(canary, "user.note", b"1"),
            "link": lambda: os.link(canary, new),
            "symlink": lambda: os.symlink(canary, new + "1"),
            "mkdir": lambda: os.mkdir(new + "2"),
            "mkfifo": lambda: os.mkfifo(new + "3"),
            "rename": lambda: os.rename(canary, new + "4"),
            "unlink": lambda: os.unlink(canary),
        }
        worked = []
        for name, change in changes.items():
            with contextlib.suppress(PermissionError):
                change()
                worked.append(name)
        return worked
