"""Lets a text-completion function propose a goal, which the agent's own planner then pursues.

The completion is untrusted. It is parsed and never evaluated; it must fit one of the patterns that
you allow, with a thing that the agent knows in each blank; and the world gets it written anew.
"""

import argparse
import shlex
import subprocess
import sys
from typing import Callable, Sequence

from troupe import Term, TroupeError, Value, Variable, World, parse, write

ATTEMPTS = 3
LONGEST_COMPLETION = 500


def fits(pattern: Value, goal: Value, things: set[Value]) -> bool:
    if isinstance(pattern, Variable):
        return goal in things
    if isinstance(pattern, Term) and isinstance(goal, Term):
        alike = (pattern.name, len(pattern.args)) == (goal.name, len(goal.args))
        return alike and all(fits(*pair, things) for pair in zip(pattern.args, goal.args))
    return pattern == goal


def vetted(completion: str, patterns: Sequence[Value], things: set[Value]) -> Value:
    """The goal on the completion's first line. Raises `ValueError` unless it is allowed."""
    goal = parse(completion[:LONGEST_COMPLETION].strip().partition("\n")[0].strip("` \r"))
    if not any(fits(pattern, goal, things) for pattern in patterns):
        raise ValueError("it fits none of the forms")
    return goal


def advise(
    world: World, agent: str, complete: Callable[[str], str], patterns: Sequence[str]
) -> Value | None:
    """Gives the agent the first acceptable proposal, and returns it."""
    forms = [parse(pattern) for pattern in patterns]
    things = {solution["Thing"] for solution in world.ask("class(Thing, _)", agent)}
    beliefs = "\n".join(world.inspect(agent)["beliefs"][:200])
    prompt = (
        f"{agent} believes:\n{beliefs}\n\nPropose one goal for {agent}, in one of the forms "
        f"{'; '.join(patterns)}, with a thing's name for each variable.\nGoal: "
    )
    for _ in range(ATTEMPTS):
        try:
            goal = vetted(complete(prompt), forms, things)
        except ValueError as error:
            prompt += f"(That was refused: {error}.)\nGoal: "
            continue
        world.do(Term("guide", agent, goal), origin="adviser")
        return goal
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent")
    parser.add_argument("command", help="a program that completes the text on its standard input")
    parser.add_argument("patterns", nargs="+", help="the goals allowed, such as 'power(Lamp, on)'")
    flags = parser.parse_args()

    def complete(prompt: str) -> str:
        command = shlex.split(flags.command)
        return subprocess.check_output(command, input=prompt, errors="replace", timeout=300)

    try:
        with World() as world:
            goal = advise(world, flags.agent, complete, flags.patterns)
    except (TroupeError, ValueError, OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
    if goal is None:
        sys.exit(f"no acceptable goal in {ATTEMPTS} attempts")
    print(write(goal))


if __name__ == "__main__":
    main()
