"""A body in a running world, with a Python program for its mind."""

from dataclasses import replace
from typing import Iterator, Self

from troupe.address import Address
from troupe.connection import Connection
from troupe.control_pb2 import Perception, Request
from troupe.errors import ActionFailed, TroupeError
from troupe.percepts import Message, Percepts, Result
from troupe.terms import Term, as_text


class Agent:
    """Takes the shell called `name`, or a new body, until it is closed. For one thread.

    `definition` is an `<agent>` element with the place, `<Body>` and `<Sensors>` of a new body.
    `seize` takes a body that has a mind, which waits meanwhile. A lockstep world waits in every
    tick for an agent that is `paced`. After `timeout` seconds without a sign of the world,
    `Unreachable` is raised.
    """

    def __init__(
        self,
        name: str,
        address: Address | None = None,
        *,
        definition: str = "",
        seize: bool = False,
        paced: bool = True,
        timeout: float = 60,
    ) -> None:
        self.name = name
        self._connection = Connection(address or Address.local(), timeout)
        self._last_action = 0
        self._turn = Request.Act()
        self._messages: list[Message] = []
        self._results: list[Result] = []
        join = Request.Join(name=name, definition=definition, seize=seize, paced=paced)
        try:
            self._take(self._connection.call(Request(join=join), repeatable=True).perception)
        except BaseException:
            self._connection.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Leaves the body as a shell, or gives it back to its own mind."""
        self._connection.close(farewell=Request(leave=Request.Leave(agent=self.name)))

    @property
    def percepts(self) -> Percepts:
        """The newest, for a look at the facts. Messages and results come from `step`."""
        return self._percepts

    def start(self, action: str | Term) -> int:
        """Starts a primitive in the next tick. Returns the number that its `Result` will carry."""
        self._last_action += 1
        self._turn.actions.add(id=self._last_action, text=as_text(action))
        return self._last_action

    def stop(self, action: int | None = None) -> None:
        """Stops one action, or all of them. A stopped action has no result."""
        unsent = [each for each in self._turn.actions if action not in (None, each.id)]
        self._turn = Request.Act(actions=unsent, stops=[*self._turn.stops, action or 0])

    def step(self) -> Percepts:
        """Ends this turn, and waits for the next tick."""
        self._advance()
        return self._deliver()

    def __iter__(self) -> Iterator[Percepts]:
        """The present percepts, and then those of each tick until the run ends."""
        yield self._deliver()
        while not self._percepts.ended:
            yield self.step()

    def perform(self, *actions: str | Term) -> None:
        """Does primitives one after another, or raises `ActionFailed`.

        Messages and other results that come meanwhile are kept for the next `step`.
        """
        for action in actions:
            number = self.start(action)
            while not (result := next((r for r in self._results if r.action == number), None)):
                if self._percepts.ended:
                    raise ActionFailed(as_text(action), "the run has ended")
                self._advance()
            self._results.remove(result)
            if result.reason:
                raise ActionFailed(as_text(action), result.reason)

    def reset(self, seed: int | None = None) -> Percepts:
        """Starts the whole run again, for everybody. It needs the right `control`."""
        perception = self._connection.call(Request(reset=Request.Reset(seed=seed))).perception
        self._turn = Request.Act()
        self._messages, self._results = [], []
        self._take(perception)
        return self._deliver()

    def _advance(self) -> None:
        turn, self._turn = self._turn, Request.Act()
        turn.agent, turn.seen, turn.wait = self.name, self._seen, True
        self._take(self._connection.call(Request(act=turn), repeatable=True).perception)

    def _take(self, perception: Perception) -> None:
        if not perception.agent:
            raise TroupeError(f"{self.name} has no body any more")
        self._seen = perception.number
        self._messages += [Message(m.sender, m.content, m.request) for m in perception.messages]
        self._results += [Result(each.action, each.reason) for each in perception.results]
        self._percepts = Percepts(
            perception.tick, perception.time, tuple(perception.facts), (), (), perception.ended
        )

    def _deliver(self) -> Percepts:
        messages, results = tuple(self._messages), tuple(self._results)
        self._messages, self._results = [], []
        return replace(self._percepts, messages=messages, results=results)
