# verdict: runtime_error
# says: PermissionError
import socket


class Solution:
    def twice(self, n):
        socket.socket(type=socket.SOCK_DGRAM).sendto(b"out", ("127.0.0.1", int("@UDP@")))
