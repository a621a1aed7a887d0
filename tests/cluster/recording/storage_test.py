"""The file of a recording, when things go wrong with it."""

import resource
import sqlite3
from contextlib import closing

from bakery import RECORDING, InTheBakery


class Storage(InTheBakery):
    def test_a_killed_run_leaves_a_whole_recording(self) -> None:
        run = self.start_recording("--lockstep", "--for", "100h")
        self.wait_until(lambda: self.last_tick_on_disk() >= 100)
        run.kill()
        self.finish(run, -9)
        out, err = self.finish(self.start("replay", RECORDING, "--lockstep", "--quiet"))
        self.assertIn("before its run had ended", err)
        self.assertNotIn("warning", err)
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])

        last = str(self.last_tick_on_disk())
        uncut = self.start("run", "scenario.xml", "--lockstep", "--json", "--ticks", last)
        self.assertIn(self.outcome(uncut)["trace"], out)
        self.assertEqual(self.troupe("ask", "ann", "achieved(serve)", "--recording", RECORDING),
                         "true\n")

    def test_a_run_at_rest_is_on_disk_and_a_reader_holds_up_nothing(self) -> None:
        run = self.start_recording("--lockstep", "--paused")
        world = self.connect()
        world.step(10)
        world.do("set(lamp, power, on)")
        self.wait_until(lambda: self.last_tick_on_disk() == 10 and self.events() != [])
        self.assertEqual(self.recorded("1s", "ask", "power(lamp, S)"), "S = on\n")
        with closing(sqlite3.connect(self.folder / RECORDING, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM takes").fetchall()
            world.step(100)
            self.troupe("save", "now.run")
        world.resume()
        self.assert_replays_as(self.outcome(run))

    def test_a_lock_that_outlasts_the_run_is_reported(self) -> None:
        run = self.start_recording("--lockstep", "--paused")
        world = self.connect()
        self.wait_until(lambda: self.last_tick_on_disk() == 0)
        with closing(sqlite3.connect(self.folder / RECORDING, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM takes").fetchall()
            world.resume()
            problems = self.outcome(run)["problems"]
        self.assertRegex("".join(problems), "has stopped: another program keeps it locked")
        self.assertEqual(self.last_tick_on_disk(), 0)

    def test_a_full_disk_stops_the_recording_and_not_the_run(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

        run = self.start_recording("--lockstep", "--paused", "--ticks", "100000",
                                   preexec_fn=limit_files)
        world = self.connect()
        self.wait_until(lambda: self.last_tick_on_disk() == 0)
        # The noise makes each tick's percepts large, and hard to compress.
        for _ in range(20):
            world.do("forall((between(1, 2000, N), random(0, 1, X)), inform(ann, noise(N, X)))")
            world.do("forget(ann, noise(_, _))")
            world.step()
        self.troupe("stop")
        outcome = self.outcome(run)
        self.assertEqual(outcome["ticks"], 21)
        self.assertRegex(outcome["problems"][0], "the recording has stopped: .* the run goes on")
        replayed = self.replay()
        self.assertLess(replayed["ticks"], 21)
        self.assertEqual(replayed["problems"], [])

    def test_no_file_is_overwritten_or_left_behind(self) -> None:
        self.record("--ticks", "5")
        for name in (RECORDING, "scenario.xml"):
            content = (self.folder / name).read_bytes()
            self.assertIn("exists already", self.refusal("run", "scenario.xml", "--record", name))
            self.assertEqual((self.folder / name).read_bytes(), content)
        self.assertIn("No such file", self.refusal("run", "scenario.xml", "--record", "no/where"))
        self.assertIn("--save", self.refusal("run", "scenario.xml", "--record", "x", "--save", "x"))
        self.refusal("run", "--resume", "baker.xml", "--record", "unused.recording")
        self.assertFalse((self.folder / "unused.recording").exists())

    def test_what_is_no_sound_recording_is_named(self) -> None:
        self.assertIn("no such file", self.refusal("replay", RECORDING))
        self.assertIn("not a recording", self.refusal("replay", "scenario.xml"))
        self.sql("CREATE TABLE takes(id)", "other.db")
        self.assertIn("not a recording", self.refusal("replay", "other.db"))

        self.record("--ticks", "50")
        self.assertIn("no take 2", self.refusal("replay", RECORDING, "--take", "2"))
        whole = (self.folder / RECORDING).read_bytes()
        (self.folder / "half").write_bytes(whole[:len(whole) // 2])
        self.assertIn("cannot read the recording", self.refusal("replay", "half"))
        self.sql("UPDATE reels SET entries = substr(entries, 1, 20) WHERE track LIKE 'node%'")
        self.assertIn("damaged", self.refusal("why", "ann", "--recording", RECORDING))
        self.sql("PRAGMA user_version = 99")
        self.assertIn("format 99", self.refusal("replay", RECORDING))
