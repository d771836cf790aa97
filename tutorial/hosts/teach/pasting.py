"""This module is the desk's route for an action that is too long for a socket, such as a list of names."""

from tornado.web import HTTPError, stream_request_body

from .access import RoomHandler

LONGEST_PASTE_BYTES = 3_000_000  # The largest lesson file fits in this, as base64.


@stream_request_body
class PasteHandler(RoomHandler):
    """Stores a long action, and answers with a token for it.

    The action is not taken here. The desk sends the token by its socket, so the action gets the same checks
    as any other.
    """

    def check_xsrf_cookie(self) -> None:
        """Skip the check: the key is in the address and in no cookie, so another site cannot send it."""

    def prepare(self) -> None:
        if not self.secret():
            raise HTTPError(403)
        length = self.request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > LONGEST_PASTE_BYTES:
            raise HTTPError(413)
        self.request.connection.set_max_body_size(LONGEST_PASTE_BYTES)  # type: ignore[union-attr]
        self.chunks: list[bytes] = []

    def data_received(self, chunk: bytes) -> None:
        self.chunks.append(chunk)

    def post(self) -> None:
        self.set_header("Content-Type", "text/plain")
        self.finish(self.classroom.hold(self.decode_argument(b"".join(self.chunks))))
