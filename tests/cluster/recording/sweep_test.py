"""`troupe sweep`, from the command line to the CSV file and the plot."""

import csv
import json
import signal
import statistics
from xml.etree import ElementTree

from bakery import InTheBakery

SVG = "{http://www.w3.org/2000/svg}"


class Sweep(InTheBakery):
    def rows(self, name: str = "sweep") -> list[dict[str, str]]:
        with (self.folder / f"{name}.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    def plot(self, name: str = "sweep") -> ElementTree.Element:
        return ElementTree.parse(self.folder / f"{name}.svg").getroot()

    def test_each_row_is_the_run_of_its_parameters_and_seed(self) -> None:
        table = self.troupe("sweep", "scenario.xml", "--set", "pace=1..2", "--set",
                            "manner=slow,quick", "--runs", "3", "--jobs", "3", "--plot", "fed")
        rows = self.rows()
        self.assertEqual([(row["pace"], row["manner"], row["seed"]) for row in rows],
                         [(pace, manner, seed) for pace in "12" for manner in ("slow", "quick")
                          for seed in "789"])
        run = json.loads(self.troupe("run", "scenario.xml", "--lockstep", "--json", "--seed", "9",
                                     "--set", "pace=2", "--set", "manner=quick"))
        last = rows[-1]
        self.assertEqual(last["trace"], run["trace"])
        for name in ("lit", "fed", "goals_proposed", "goals_selected", "execution_ticks"):
            self.assertEqual(float(last[name]), run["measures"][name], name)
        self.assertEqual((last["passed"], last["wasted_execution_share"]), ("yes", "0"))
        self.assertAlmostEqual(float(last["planning_seconds"]), int(last["planning_ticks"]) / 10)
        for part in ("reactive_planner", "emotion", "knowledge_base", "reasoning",
                     "planner_scheduler", "deliberative"):
            self.assertGreater(int(last[f"{part}_activations"]), 0, part)

        # Student's t for two degrees of freedom.
        times = [float(row["fed"]) for row in rows[-3:]]
        mean, margin = statistics.mean(times), 4.3027 * statistics.stdev(times) / 3**0.5
        self.assertGreater(margin, 0)
        _, _, _, shown_mean, _, shown_margin = table.splitlines()[-1].split()
        self.assertAlmostEqual(float(shown_mean), mean, delta=mean / 1000)
        self.assertAlmostEqual(float(shown_margin), margin, delta=margin / 10)
        plot = self.plot()
        self.assertEqual(len(plot.findall(f"{SVG}polygon[@class='band']")), 2)
        tips = [tip.text or "" for tip in plot.findall(f"{SVG}circle/{SVG}title")]
        self.assertEqual(len(tips), 4)
        self.assertEqual(tips[-1], f"{mean:.4g} ({mean - margin:.4g} to {mean + margin:.4g}), n=3")

    def test_text_stays_text_and_a_measure_that_never_holds_is_empty(self) -> None:
        self.troupe("sweep", "scenario.xml", "--set", "manner=-odd,'<b>; \"x\"'", "--runs", "1",
                    "--ticks", "2", "--out", "odd", "--plot", "actions", "--plot", "passed")
        self.assertEqual([(row["manner"], row["lit"]) for row in self.rows("odd")],
                         [("'-odd", ""), ("'<b>; \"x\"'", "")])
        self.assertIn("'<b>; \"x\"'", [text.text for text in self.plot("odd").iter(f"{SVG}text")])

    def test_a_measure_that_only_some_points_have_gets_a_column(self) -> None:
        (self.folder / "named.xml").write_text("""<scenario until="0.1s"><param name="what"/>
          <measure name="${what}" of="N" when="N = 7"/></scenario>""")
        self.troupe("sweep", "named.xml", "--set", "what=a,b", "--runs", "1")
        self.assertEqual([(row["a"], row["b"]) for row in self.rows()], [("7", ""), ("", "7")])

    def test_an_apostrophe_in_a_word_opens_no_quotation(self) -> None:
        (self.folder / "named.xml").write_text(
            '<scenario name="${who}" until="0.1s"><param name="who"/></scenario>')
        self.troupe("sweep", "named.xml", "--set", "who=O'Hara,Ann's,'a,b'", "--runs", "1")
        self.assertEqual([row["who"] for row in self.rows()], ["O'Hara", "Ann's", "'a,b'"])

    def test_an_interrupted_sweep_keeps_the_runs_that_have_ended(self) -> None:
        sweep = self.start("sweep", "scenario.xml", "--runs", "100000", "--ticks", "1")
        assert sweep.stderr is not None
        progress = next(line for line in sweep.stderr if not line.startswith("0 of"))
        self.assertRegex(progress, r"\d+ of 100000 runs, about .* left")
        sweep.send_signal(signal.SIGINT)
        last_words = self.finish(sweep, 3)[1]
        self.assertIn(f"only {len(self.rows())} of 100000", last_words)

    def test_an_edit_during_a_sweep_changes_no_run(self) -> None:
        sweep = self.start("sweep", "scenario.xml", "--set", "pace=1..6", "--runs", "1",
                           "--jobs", "1", "--ticks", "1")
        assert sweep.stderr is not None
        next(line for line in sweep.stderr if line.startswith("0 of"))
        (self.folder / "scenario.xml").write_text("half an edit")
        self.finish(sweep)
        self.assertEqual([row["pace"] for row in self.rows()], list("123456"))

    def test_mistakes_show_before_any_run(self) -> None:
        for arguments, cause in [(["--set", "pase=1..3"], "did you mean pace"),
                                 (["--set", "pace=1..3:0"], "step must be"),
                                 (["--set", "pace=1,fast"], "pace=fast"),
                                 (["--plot", "feed"], "did you mean fed"),
                                 (["--out", "no/where"], "cannot write"),
                                 (["--runs", "0"], "--runs")]:
            self.assertIn(cause, self.refusal("sweep", "scenario.xml", *arguments))
        self.assertFalse((self.folder / "sweep.csv").exists())
