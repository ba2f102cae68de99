"""Bounded readers for a confined process's two streams, either of which may hold anything."""

KEPT_OUTPUT_BYTES = 16 * 1024


class LineTooLong(Exception):
    pass


class LineSplitter:
    """Cuts a stream into lines, however it was chunked, in linear time and bounded memory."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._partial = bytearray()

    def feed(self, data: bytes) -> list[bytes]:
        *lines, rest = data.split(b"\n")
        if lines and self._partial:
            lines[0] = bytes(self._partial) + lines[0]
            self._partial.clear()
        self._partial += rest
        if max(len(self._partial), max(map(len, lines), default=0)) > self._limit:
            raise LineTooLong
        return lines


class OutputLog:
    """Keeps the start of what was printed, and counts the rest."""

    def __init__(self) -> None:
        self._kept = bytearray()
        self.size = 0
        self.lines = 0

    def feed(self, data: bytes) -> None:
        self._kept += data[: KEPT_OUTPUT_BYTES - len(self._kept)]
        self.size += len(data)
        self.lines += data.count(b"\n")

    def text(self) -> str:
        text = self._kept.decode(errors="replace").replace("\0", "\ufffd")
        cut = self.size - len(self._kept)
        return f"{text}\n[output cut: {cut:,} more bytes]" if cut else text
