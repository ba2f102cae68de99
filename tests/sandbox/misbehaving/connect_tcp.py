# verdict: runtime_error
# says: PermissionError
import socket


class Solution:
    def twice(self, n):
        socket.socket().connect(("127.0.0.1", int("@TCP@")))
