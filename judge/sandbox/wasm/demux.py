"""Parts a guest's one stream into its channel and its output."""

from judge.sandbox.wasm.guest import MARK


class Unmixer:
    def __init__(self) -> None:
        self._on_channel = False
        self._held = b""

    def feed(self, data: bytes) -> tuple[bytes, bytes]:
        """What `data` adds to the channel and to the output, however the stream was chunked."""
        data, self._held = self._held + data, b""
        channel, printed, at = bytearray(), bytearray(), 0
        while at < len(data):
            if self._on_channel:
                end = data.find(b"\n", at) + 1
                self._on_channel = not end
                channel += data[at : end or None]
                at = end or len(data)
            elif (mark := data.find(MARK, at)) >= 0:
                printed += data[at:mark]
                self._on_channel, at = True, mark + len(MARK)
            else:
                begun = max(n for n in range(len(MARK)) if data.endswith(MARK[:n], at))
                printed += data[at : len(data) - begun]
                self._held, at = MARK[:begun], len(data)
        return bytes(channel), bytes(printed)
