"""What a body senses in one tick."""

from dataclasses import dataclass
from functools import cached_property

from troupe.reader import parse
from troupe.terms import Term, Value, match


@dataclass(frozen=True)
class Message:
    sender: str
    text: str
    is_request: bool
    """It was sent with `request`, not `tell`."""

    @cached_property
    def content(self) -> Value:
        return parse(self.text)


@dataclass(frozen=True)
class Result:
    action: int
    """The number that `Agent.start` gave."""
    reason: str
    """Why it failed, such as `no_path`. Empty when it ended well."""


@dataclass(frozen=True)
class Percepts:
    """The facts are all that is sensed now. Each message and result is delivered once."""

    tick: int
    time: float
    texts: tuple[str, ...]
    """The facts as Prolog text, in the standard order of terms."""
    messages: tuple[Message, ...]
    results: tuple[Result, ...]
    ended: bool
    """The run is over, and these percepts are its last."""

    @cached_property
    def facts(self) -> tuple[Value, ...]:
        return tuple(map(parse, self.texts))

    def find(self, pattern: str | Term) -> list[dict[str, Value]]:
        """The variables' values in each fact that matches, as for `at(lamp, X, _, Z)`."""
        wanted = parse(pattern) if isinstance(pattern, str) else pattern
        return [found for fact in self.facts if (found := match(wanted, fact)) is not None]

    def holds(self, pattern: str | Term) -> bool:
        return bool(self.find(pattern))
