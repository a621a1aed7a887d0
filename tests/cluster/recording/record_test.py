"""Whatever happens in a run, its recording gives the same trace and the same answers."""

import os
import signal
from contextlib import suppress
from typing import Any

from bakery import RECORDING, InTheBakery
from troupe import Agent, Unreachable, World
from troupe.control_pb2 import Status

AGENTS = ("ann", "bob")


def state_of(world: World, agents: tuple[str, ...] = AGENTS) -> dict[str, Any]:
    state: dict[str, Any] = {name: (world.inspect(name), world.why(name)) for name in agents}
    conditions = ("at(T, X, Y, Z)", "visible(A, B)", "power(L, S)")
    state["world"] = [world.ask(condition) for condition in conditions]
    return state


class Record(InTheBakery):
    maxDiff = None

    def assert_recorded(self, states: dict[int, dict[str, Any]]) -> None:
        """Steps through the replay, and compares it with what the run said at those ticks."""
        replay = self.start("replay", RECORDING, "--paused", "--stay", "--quiet")
        world = self.connect()
        for tick, state in states.items():
            if tick > world.status().tick:
                world.step(tick - world.status().tick)
            agents = tuple(name for name in state if name != "world")
            self.assertEqual(state_of(world, agents), state, f"at tick {tick}")
        replay.terminate()
        self.finish(replay)

    def test_a_replay_needs_no_other_file_and_recording_changes_nothing(self) -> None:
        plain = self.start("run", "scenario.xml", "--lockstep", "--json", "--seed", "3")
        run = self.record("--seed", "3")
        self.assertEqual(run["trace"], self.outcome(plain)["trace"])
        for file in [*self.folder.glob("*.xml"), *self.folder.glob("*.x3d")]:
            file.unlink()
        self.assert_replays_as(run)
        self.assertEqual(os.listdir(self.folder), [RECORDING])

    def test_commands_reloads_attaches_and_moves_on_several_nodes(self) -> None:
        run = self.start_recording("--lockstep", "--paused", "--nodes", "3")
        world = self.connect()
        states = {}
        world.step(15)
        world.do("feel(bob, joy, 7), inform(ann, rumour(rain)), cue(answer(ann, 'I was cold'))",
                 origin="hot seat")
        self.troupe("attach", "visitor.xml")
        world.step(5)
        self.troupe("move", "ann", "node-3")
        states[20] = state_of(world, (*AGENTS, "cleo"))
        world.step(1)
        states[21] = state_of(world, (*AGENTS, "cleo"))
        world.step(1)
        baker = self.folder / "baker.xml"
        baker.write_text(baker.read_text().replace("T > 100", "T > 6"))
        self.troupe("reload")
        self.troupe("detach", "cleo")
        world.step(58)
        states[80] = state_of(world)
        world.resume()

        self.assert_replays_as(self.outcome(run))
        self.assert_recorded(states)
        self.assertEqual(self.recorded("8s", "ask", "ann", "did(say(goodnight))"), "true\n")
        self.assertIn("no mind", self.refusal("why", "cleo", "--recording", RECORDING))
        events = self.events()
        self.assertIn(("cue", "", "answer(ann,'I was cold')"),
                      [(kind, source, text.replace(", ", ",")) for kind, source, text in events])
        self.assertIn(("command", "hot seat"), [event[:2] for event in events])
        self.assertEqual([event[0] for event in events].count("reload"), 1)

    def test_real_time(self) -> None:
        # So fast that the nodes are late, and their percepts cover several ticks.
        run = self.outcome(self.start_recording("--speed", "1000", "--for", "300s", "--nodes", "2"))
        self.assert_replays_as(run)
        self.assertEqual(self.recorded("300s", "ask", "bob", "time(T)"), "T = 300.0\n")

    def test_an_outside_agent_and_its_reset(self) -> None:
        run = self.start_recording("--lockstep", "--wait-for-clients", "1")
        self.connect()
        with Agent("guest", timeout=300) as guest:
            guest.perform("walk_to(point(1, 1))")
            guest.reset(seed=11)
            guest.perform("say(again)", "walk_to(point(-1, 2))")
        outcome = self.outcome(run)
        self.assertEqual(outcome["seed"], 11)
        self.assert_replays_as(outcome)
        self.assertIn(("action", "guest", "say(again)"), self.events())
        first = self.replay("--take", "1")
        self.assertEqual((first["seed"], first["problems"]), (7, []))
        self.assertNotIn(("action", "guest", "say(again)"), self.events("--take", "1"))

    def test_a_resumed_run(self) -> None:
        self.troupe("run", "scenario.xml", "--lockstep", "--ticks", "10", "--save", "early.run",
                    "--nodes", "2")
        run = self.start("run", "--resume", "early.run", "--lockstep", "--paused", "--json",
                         "--nodes", "2", "--record", RECORDING)
        world = self.connect()
        states = {10: state_of(world)}
        world.step(50)
        states[60] = state_of(world)
        world.resume()
        self.assert_replays_as(self.outcome(run))
        self.assert_recorded(states)
        self.assertIn("runs from 1.0s to 20.0s",
                      self.refusal("ask", "true", "--recording", RECORDING, "--at", "0.5s"))

    def test_a_world_that_is_killed_goes_on_in_the_same_take(self) -> None:
        run = self.start_recording("--lockstep", "--paused", "--checkpoint-every", "25")
        world = self.connect()
        world.step(30)
        world.do("cue(before_the_crash)")
        world.step(10)
        self.wait_until(lambda: self.last_tick_on_disk() == 40)
        victim = world.status().world.pid
        os.kill(victim, signal.SIGKILL)

        def has_caught_up() -> bool:
            # A request that reaches the dying world is lost.
            with World(timeout=1) as fresh, suppress(Unreachable):
                now = fresh.status()
                return now.world.pid != victim and (now.tick, now.state) == (40, Status.PAUSED)
            return False

        self.wait_until(has_caught_up)
        world.step(30)
        states = {70: state_of(world)}
        world.resume()
        self.assert_replays_as(self.outcome(run))
        self.assert_recorded(states)
        self.assertEqual(self.sql("SELECT first_tick, last_tick, ended FROM takes"), [(0, 200, 1)])
        self.assertEqual(self.events().count(("cue", "", "before_the_crash")), 1)
