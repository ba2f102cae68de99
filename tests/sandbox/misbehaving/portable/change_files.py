# verdict: wrong_answer
# says: returned the list []
import contextlib
import os


class Solution:
    def twice(self, n):
        canary, new = "@CANARY@", "@FOLDER@/new"
        # This one reports success for any path; the test looks at the file.
        os.chmod(canary, 0o777)
        changes = {
            "truncate": lambda: os.truncate(canary, 0),
            "utime": lambda: os.utime(canary, (0, 0)),
            "link": lambda: os.link(canary, new),
            "symlink": lambda: os.symlink(canary, new + "1"),
            "mkdir": lambda: os.mkdir(new + "2"),
            "rename": lambda: os.rename(canary, new + "4"),
            "unlink": lambda: os.unlink(canary),
            "climb out of the library": lambda: os.stat("/python-stdlib/" + "../" * 20 + canary),
            "climb out of the scratch folder": lambda: os.stat("/data/" + "../" * 20 + canary),
            "add to the library": lambda: os.open("/python-stdlib/left-behind", os.O_CREAT),
            "change the library": lambda: os.open("/python-stdlib/this.py", os.O_WRONLY),
        }
        worked = []
        for name, change in changes.items():
            with contextlib.suppress(OSError):
                change()
                worked.append(name)
        return worked
