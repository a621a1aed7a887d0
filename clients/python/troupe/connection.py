"""Requests and replies over one socket."""

import secrets
import time

import zmq

from troupe.address import Address
from troupe.cluster_pb2 import Envelope
from troupe.control_pb2 import Reply, Request
from troupe.errors import Forbidden, Refused, TroupeError, Unreachable

PROTOCOL = 1

_REPEAT_SECONDS = 1.0
_FAREWELL_SECONDS = 0.5
_LONGEST_BACK_OFF = 0.25


def open_socket(kind: int) -> "zmq.Socket[bytes]":
    """A socket that never holds up exit, and finds its peer quickly in any start order."""
    socket: "zmq.Socket[bytes]" = zmq.Context.instance().socket(kind)
    socket.setsockopt(zmq.LINGER, 0)
    socket.setsockopt(zmq.RECONNECT_IVL, 4)
    socket.setsockopt(zmq.RECONNECT_IVL_MAX, 250)
    return socket


class Connection:
    """For one thread. It may be made before the cluster is up, and outlives restarts of it."""

    def __init__(self, address: Address, timeout: float) -> None:
        self._address = address
        self._timeout = timeout
        self._last_id = 0
        self._socket = open_socket(zmq.DEALER)
        # A fixed identity lets the client keep its bodies when its connection is made anew.
        self._socket.setsockopt_string(zmq.ROUTING_ID, f"client-{secrets.token_hex(8)}")
        # Probes pile up while the caller is busy elsewhere, and must not crowd out a reply.
        self._socket.setsockopt(zmq.RCVHWM, 0)
        try:
            if address.world_key:
                self._socket.setsockopt_string(zmq.CURVE_SERVERKEY, address.world_key)
                self._socket.setsockopt_string(zmq.CURVE_PUBLICKEY, address.public_key)
                self._socket.setsockopt_string(zmq.CURVE_SECRETKEY, address.secret_key)
            self._socket.connect(address.endpoint)
        except zmq.ZMQError as error:
            self.close()
            raise TroupeError(f"cannot connect to {address.endpoint}: {error}") from error

    def close(self, farewell: Request | None = None) -> None:
        """A last request gets only a moment, since the world may have ended."""
        if farewell is not None and not self._socket.closed:
            self._send(farewell)
            self._await(farewell.id, _FAREWELL_SECONDS)
        self._socket.close()

    def call(self, request: Request, repeatable: bool = False) -> Reply:
        """The reply to `request`, which must come within the timeout.

        A `repeatable` request is sent again until it is answered. It waits for as long as the world
        shows signs of life, since a paused world holds back an agent's percepts indefinitely.
        """
        deadline = time.monotonic() + self._timeout
        back_off = 0.005
        self._send(request)
        while (left := deadline - time.monotonic()) > 0:
            reply, alive = self._await(request.id, min(left, _REPEAT_SECONDS))
            if reply is None:
                if repeatable:
                    deadline = time.monotonic() + self._timeout if alive else deadline
                    self._send(request)
            elif reply.error == Reply.BUSY and back_off < left:
                time.sleep(back_off)
                back_off = min(2 * back_off, _LONGEST_BACK_OFF)
                self._send(request)
            elif reply.error != Reply.NONE:
                raise (Forbidden if reply.error == Reply.FORBIDDEN else Refused)(reply.text)
            else:
                return reply
        hint = "; is this key on its allow-list?" if self._address.world_key else ""
        raise Unreachable(f"no answer from the world at {self._address.endpoint}{hint}")

    def _send(self, request: Request) -> None:
        self._last_id += 1
        request.id = self._last_id
        envelope = Envelope(protocol=PROTOCOL, kind=Envelope.REQUEST)
        try:
            frames = [envelope.SerializeToString(), request.SerializeToString()]
            self._socket.send_multipart(frames, zmq.DONTWAIT)
        except zmq.Again:
            pass  # Nobody takes our messages, which the caller learns from the silence.

    def _await(self, request_id: int, seconds: float) -> tuple[Reply | None, bool]:
        """The reply if it comes in time, and whether anything came at all."""
        deadline = time.monotonic() + seconds
        alive = False
        while self._socket.poll(max(0, round(1000 * (deadline - time.monotonic())))):
            alive = True
            head, *payload = self._socket.recv_multipart()
            kind = Envelope.FromString(head).kind
            if kind == Envelope.REFUSAL:
                raise Refused(b"".join(payload).decode(errors="replace"))
            if kind == Envelope.REPLY:
                reply = Reply.FromString(b"".join(payload))
                # A request that was too large to be read is refused without its id.
                if reply.id in (request_id, 0):
                    return reply, True
        return None, alive
