"""What every release has left in tests/fixtures must open in this one."""

import json
import shutil
import tarfile

from bakery import FIXTURES, RECORDING, InTheBakery

RELEASES = sorted(file.parent for file in FIXTURES.glob("*/expected.json"))


class Fixtures(InTheBakery):
    def setUp(self) -> None:
        super().setUp()
        self.assertNotEqual(RELEASES, [])

    def test_recordings_give_their_traces_and_answers(self) -> None:
        for release in RELEASES:
            with self.subTest(release.name):
                shutil.copyfile(release / "bakery.recording", self.folder / RECORDING)
                expected = json.loads((release / "expected.json").read_text())
                replayed = self.replay()
                self.assertEqual(replayed | expected["outcome"], replayed)
                for each in expected["answers"]:
                    time, *question = each["question"]
                    self.assertEqual(self.recorded(time, "ask", *question).splitlines(),
                                     each["answer"], each["question"])
                self.assertIn("see_well", self.recorded("5s", "why", "ann", "light(lamp)"))
                self.assertIn(("cue", "", "applause"), self.events())

    def test_saved_runs_go_on_to_their_end(self) -> None:
        for release in RELEASES:
            with self.subTest(release.name):
                story = self.troupe("run", "--resume", str(release / "bakery.run"), "--lockstep")
                self.assertIn("3 of 3 expectations held", story)

    def test_definitions_load(self) -> None:
        for release in RELEASES:
            with self.subTest(release.name), tarfile.open(release / "definitions.tar.gz") as tar:
                folder = self.folder / release.name
                tar.extractall(folder)
                scenarios = sorted(folder.glob("*/scenario.xml"))
                self.assertGreater(len(scenarios), 1)
                for scenario in scenarios:
                    self.troupe("check", str(scenario))
                self.troupe("test", str(folder / "bakery"))
