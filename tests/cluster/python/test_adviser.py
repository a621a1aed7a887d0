import runpy

from common import EXAMPLES, ClusterTest, python_command
from troupe import Term

advise = runpy.run_path(str(EXAMPLES / "adviser.py"))["advise"]
PATTERNS = ["has_read(Book)", "power(_, on)"]

# It stands in for a language model, and can answer only by reading the prompt.
COMPLETER = """
import re, sys
book = re.search(r"class[(](.+), book", sys.stdin.read())[1]
print(f"`has_read({book})`\\nIt is a fine book.")
"""


class Adviser(ClusterTest):
    def test_the_planner_reaches_a_goal_that_a_program_proposes(self):
        cluster = self.cluster(EXAMPLES / "study.xml")
        command = python_command(self.file("completer.py", COMPLETER))
        done = self.example("adviser.py", "ann", command, *PATTERNS, env=cluster.environment)
        self.assertEqual(done.stdout, "has_read(novel)\n")
        self.assertTrue(cluster.world.step_until("achieved(guidance)", "ann"))
        self.assertTrue(cluster.world.holds("did(light(lamp)), did(read(novel))", "ann"))

    def test_a_completion_can_do_nothing_but_choose_an_allowed_goal(self):
        world = self.cluster(EXAMPLES / "study.xml").world
        for text in [
            "has_read(novel)), remove(lamp",
            "has_read(novel), remove(lamp)",
            "has_read('novel), remove(lamp')",
            "has_read(X)",
            "has_read(diary)",
            "power((repeat, fail), on)",
            "power(lamp, off)",
            "remove(lamp)",
            "(" * 10**6,
            "\x00\udcff",
            "",
        ]:
            with self.subTest(ascii(text[:40])):
                self.assertIsNone(advise(world, "ann", lambda _: text, PATTERNS))
        world.step(2)
        self.assertTrue(world.holds("class(lamp, _), \\+ desires(_)", "ann"))

        answers = iter(["Certainly! Here is a goal:", "power(lamp, on)."])
        goal = advise(world, "ann", lambda _: next(answers), PATTERNS)
        self.assertEqual(goal, Term("power", "lamp", "on"))
