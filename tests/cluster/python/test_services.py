import os
import signal

from common import EXAMPLES, ClusterTest, python_command
from troupe import LocalCluster
from troupe.control_pb2 import Request

THUNDER = EXAMPLES / "thunder.xml"
HABITUATION = {"emotion": python_command(EXAMPLES / "habituation.py")}

JUMPER = """
from troupe import Service, codec, serve
from troupe.mind_pb2 import Lap

class Jumper(Service):
    part = "reactive-planner"

    def step(self, stage, lap, added):
        for arrival in lap.percepts.arrivals if stage == Lap.ACT else []:
            added.decisions.actions.add(agent=arrival.agent, id=1, term=codec.encode("jump"))

    def snapshot(self):
        return b""

    def restore(self, snapshot):
        pass

serve(Jumper())
"""


def barks(world):
    return len(world.ask("did(say(woof), T)", "rex"))


def frights(world, claps):
    """Rex's fear a tick after each of the next claps, when 2.5 of it has faded."""
    levels = []
    for _ in range(claps):
        world.step(40)
        levels.append(world.ask("fear(F)", "rex")[0]["F"] + 2.5)
    return levels


class Services(ClusterTest):
    def test_a_python_emotion_model_changes_what_an_xml_agent_does(self):
        counts = []
        for services in ({}, HABITUATION):
            with LocalCluster(THUNDER, services=services, paused=False) as cluster:
                cluster.world.wait_for_end()
                counts.append(barks(cluster.world))
        self.assertEqual(counts, [4, 2])

    def test_the_model_keeps_its_memory_through_a_crash_and_a_move(self):
        flags = ["--checkpoint-every=30"]
        world = self.cluster(THUNDER, services=HABITUATION, nodes=2, arguments=flags).world
        world.step()
        self.assertEqual(frights(world, 2), [80, 40])
        home = world.status().agents[0].node
        nodes = {node.name: node for node in world.status().nodes}
        emotion = next(each for each in nodes[home].processes if each.name == "troupe-emotion")
        os.kill(emotion.pid, signal.SIGKILL)
        self.assertEqual(frights(world, 1), [20])
        self.assertEqual(sum(node.restarts for node in world.status().nodes), 1)

        world.call(Request(move=Request.Move(agent="rex", node=(nodes.keys() - {home}).pop())))
        self.assertEqual(frights(world, 1), [10])
        self.assertIn("thunder", world.why("rex", "fear(F)"))
        world.do("set(rex, fear, 500)")
        world.step()
        self.assertEqual(world.ask("fear(F)", "rex"), [{"F": 100}])

    def test_the_service_that_begins_and_ends_a_lap_can_be_replaced(self):
        services = {"reactive-planner": python_command(self.file("jumper.py", JUMPER))}
        world = self.cluster(THUNDER, services=services, arguments=["--checkpoint-every=5"]).world
        world.step(40)
        self.assertTrue(world.holds("hears(_, thunder)", "rex"))
        world.resume()
        done = {tally.name: tally.amount for tally in world.wait_for_end().outcome.actions}
        self.assertEqual(done, {"jump": 1})

    def test_a_service_that_is_run_by_hand_says_how_to_start_it(self):
        self.assertIn("--service emotion=", self.example("habituation.py", status=1).stderr)
