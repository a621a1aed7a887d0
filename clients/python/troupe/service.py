"""The shell that lets a Python class stand in for one of a node's five services."""

import os
from abc import ABC, abstractmethod
from contextlib import suppress
from time import monotonic_ns
from typing import ClassVar, NoReturn

import zmq

from troupe.cluster_pb2 import Envelope
from troupe.connection import open_socket
from troupe.mind_pb2 import Lap
from troupe.world_pb2 import MindPart

_BEAT_MILLISECONDS = 250


class Service(ABC):
    """One part of a mind, for all the agents of a node.

    It must be a function of the laps that it is given, with no clock and no unseeded chance: after
    a crash it is restored from its last snapshot, and given the laps since then again.
    """

    part: ClassVar[str]
    """reactive-planner, emotion, knowledge-base, reasoning or planner-scheduler."""

    @abstractmethod
    def step(self, stage: int, lap: Lap, added: Lap) -> None:
        """Does the work of a `Lap.Stage`. `added` starts empty, and takes only what is new."""

    @abstractmethod
    def snapshot(self) -> bytes:
        """The whole state, between two laps."""

    @abstractmethod
    def restore(self, snapshot: bytes) -> None:
        """Takes on a snapshot, in a service that has done nothing yet."""


def serve(service: Service) -> NoReturn:
    """Serves the node that started this program, until that ends it."""
    if os.environ.get("TROUPE_SERVICE") != service.part:
        raise SystemExit(f"start this program with `troupe run --service {service.part}=COMMAND`")
    shell = _Shell(service)
    while True:
        shell.turn()


class _Shell:
    def __init__(self, service: Service) -> None:
        self.service = service
        self.inbox = open_socket(zmq.PULL)
        self.inbox.bind(os.environ["TROUPE_INBOX"])
        self.outlets: dict[str, "zmq.Socket[bytes]"] = {}

    def turn(self) -> None:
        # The node restarts a service that has beaten once and then falls silent.
        with suppress(BlockingIOError):
            os.write(int(os.environ["TROUPE_LIFELINE"]), b".")
        if not self.inbox.poll(_BEAT_MILLISECONDS):
            return
        head, *frames = self.inbox.recv_multipart()
        envelope = Envelope.FromString(head)
        if envelope.kind == Envelope.LAP:
            self.step(envelope, frames)
        elif envelope.stage == Lap.ACT:  # A snapshot or a restore has been once round the ring.
            self.send_up(envelope, Envelope.DONE, frames)
        elif envelope.kind == Envelope.RESTORE:
            self.service.restore(MindPart.FromString(frames[0]).state)
            self.pass_on(envelope, frames[1:])
        else:
            part = MindPart(service=self.service.part, state=self.service.snapshot())
            self.pass_on(envelope, [*frames, part.SerializeToString()])

    def step(self, envelope: Envelope, frames: list[bytes]) -> None:
        stage = envelope.stage
        if stage == Lap.REACT:
            envelope.began = monotonic_ns()
        lap, added = Lap.FromString(b"".join(frames)), Lap()
        began = monotonic_ns()
        self.service.step(stage, lap, added)
        envelope.loads.add(
            stage=stage,
            began=max(0, began - envelope.began),
            nanoseconds=monotonic_ns() - began,
            activations=len(added.ListFields()),
        )
        if envelope.hurried and stage == Lap.REACT and added.HasField("reflexes"):
            self.send_up(envelope, Envelope.REFLEXES, [added.reflexes.SerializeToString()])
        if stage == Lap.ANSWER or (stage == Lap.ACT and not lap.percepts.questions):
            lap.MergeFrom(added)
            lap.ClearField("percepts")
            lap.ClearField("history")
            self.send_up(envelope, Envelope.DONE, [lap.SerializeToString()])
        else:
            self.pass_on(envelope, [*frames, added.SerializeToString()])

    def pass_on(self, envelope: Envelope, frames: list[bytes]) -> None:
        outlet = "TROUPE_RECALL" if envelope.stage == Lap.ACT else "TROUPE_NEXT"
        envelope.stage = Lap.Stage.values()[envelope.stage + 1]
        self.send(outlet, zmq.PUSH, envelope, frames)

    def send_up(self, envelope: Envelope, kind: Envelope.Kind, frames: list[bytes]) -> None:
        head = Envelope()
        head.CopyFrom(envelope)
        head.kind = kind
        head.ClearField("noted")
        self.send("TROUPE_VIEWER", zmq.DEALER, head, frames)

    def send(self, outlet: str, kind: int, envelope: Envelope, frames: list[bytes]) -> None:
        if outlet not in self.outlets:
            self.outlets[outlet] = open_socket(kind)
            self.outlets[outlet].connect(os.environ[outlet])
        self.outlets[outlet].send_multipart([envelope.SerializeToString(), *frames])
