"""Follows docs/tutorial.md: saves its files, types its commands and reads what they print."""

import re
import socket
import unittest

from machine import SOURCE, Job, Machine


def prints(expected: list[str], output: str) -> bool:
    """Whether the lines come in this order, among others. `...` stands for any text."""
    lines = iter(output.splitlines())
    patterns = [".*".join(map(re.escape, line.strip().split("..."))) for line in expected]
    return all(any(re.fullmatch(pattern, line.strip()) for line in lines)
               for pattern in patterns if pattern != ".*")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Tutorial(unittest.TestCase):
    def setUp(self) -> None:
        self.machines = {"a": Machine(), "b": Machine()}
        for machine in self.machines.values():
            self.addCleanup(machine.close)
        self.address = f"127.0.0.1:{free_port()}"
        self.background: dict[str, Job] = {}
        self.traces: list[str] = []

    def on_one_machine(self, command: str) -> str:
        command = re.sub(r"\S+:7460", self.address, command)
        return re.sub(r"^scp (\S+) b:$", rf"cp \1 {self.machines['b'].folder}", command)

    def type(self, prompt: str, command: str, expected: list[str]) -> None:
        if command == "fg":
            job = self.background.pop(prompt)
        else:
            job = self.machines[prompt].start(self.on_one_machine(command.removesuffix("&")))
        if command.endswith("&"):
            self.background[prompt] = job
            job.wait_for(lambda output: prints(expected, output))
        else:
            fails = any(line.startswith("FAIL") for line in expected)
            self.assertEqual(job.wait(), int(fails), f"{command}\n{job.output}")
        self.assertTrue(prints(expected, job.output), f"{command}\n{job.output}")
        if not any("warning" in line for line in expected):
            self.assertNotIn("warning", job.output, command)
        if command == "troupe stop":
            self.assertEqual(self.background.pop(prompt).wait(), 0)
        self.traces += re.findall(r"Trace (\w+)", job.output)

    def test_every_step_works_as_printed(self) -> None:
        page = (SOURCE / "docs/tutorial.md").read_text()
        for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", page, re.M | re.S):
            if kind == "xml":
                self.machines["a"].write(block.split()[1], block)
                continue
            self.assertEqual(kind, "console")
            for step in re.split(r"^(?=[ab]\$ )", block, flags=re.M)[1:]:
                command, *expected = step.splitlines()
                self.type(command[0], command[3:], expected)
        *_, rested, on_one_machine, on_two = self.traces
        self.assertEqual(on_two, on_one_machine)
        self.assertNotEqual(rested, on_one_machine)


if __name__ == "__main__":
    unittest.main()
