"""The desk's own route for what is too long for a socket's message, such as a list of names."""

from tornado.web import HTTPError, stream_request_body

from .access import RoomHandler

LONGEST_PASTE = 3_000_000  # Bytes. The largest lesson file fits, as base64.


@stream_request_body
class PasteHandler(RoomHandler):
    """It only holds the action. The desk then sends it as any other, so it gets the same checks."""

    def check_xsrf_cookie(self) -> None:
        """The key is in the address and in no cookie, so another site cannot send it."""

    def prepare(self) -> None:
        if not self.secret():
            raise HTTPError(403)
        length = self.request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > LONGEST_PASTE:
            raise HTTPError(413)
        self.request.connection.set_max_body_size(LONGEST_PASTE)  # type: ignore[union-attr]
        self.chunks: list[bytes] = []

    def data_received(self, chunk: bytes) -> None:
        self.chunks.append(chunk)

    def post(self) -> None:
        self.set_header("Content-Type", "text/plain")
        self.finish(self.classroom.hold(self.decode_argument(b"".join(self.chunks))))
