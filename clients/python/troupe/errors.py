"""What can go wrong between a program and a cluster."""


class TroupeError(Exception):
    """The base of every error here. Text or bytes that are no term raise `ValueError` instead."""


class Unreachable(TroupeError):
    """No such cluster runs, or it has stopped answering."""


class Refused(TroupeError):
    """The world turned a request down, for the reason given."""


class Forbidden(Refused):
    """The key lacks the right, or the client does not have that body."""


class ActionFailed(TroupeError):
    def __init__(self, action: str, reason: str) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.action} failed: {self.reason}"
