#!/usr/bin/python3
"""Prints how CPU time and memory grow when a job is ten times as large, as a Markdown table."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

TROUPE = os.environ.get("TROUPE_PROGRAM", Path(__file__).resolve().parents[2] / "build/bin/troupe")


@dataclass(frozen=True)
class Job:
    name: str
    size: int
    command: str
    files: Callable[[int], dict[str, str]]


def each(count: int, text: str, between: str = "\n") -> str:
    return between.join(text.replace("#", str(number)) for number in range(count))


def scenario(body: str) -> dict[str, str]:
    return {"scenario.xml": f'<scenario until="10s">{body}</scenario>'}


def items(count: int) -> dict[str, str]:
    return scenario("<world><scene>" + each(count, """<item name="lamp#">
      <semanticModel><element name="power" domain="[on, off]"/></semanticModel>
      <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint></item>""")
                    + "</scene></world>")


def abilities(count: int) -> dict[str, str]:
    return scenario('<agent name="ann"><Action>' + each(count, """<ability name="do#(T)">
      <preconditions>sees(T), \\+ done#(T)</preconditions><effects>walk_to(T), +done#(T)</effects>
      </ability>""") + "</Action></agent>")


def model(count: int) -> dict[str, str]:
    return scenario("""<world><scene><item name="heap">
      <virtualModel><element source="heap.x3d"/></virtualModel></item></scene></world>""") | {
        "heap.x3d": "<X3D><Scene>" + each(
            count, '<Transform translation="# 0 0"><Shape><Box/></Shape></Transform>')
        + "</Scene></X3D>"}


def story(count: int) -> dict[str, str]:
    return scenario('<agent name="ann"><Script><story source="tale.txt"/></Script></agent>') | {
        "tale.txt": each(count // 5, "On day # it rained.", "\n\n")}


def beliefs(count: int) -> dict[str, str]:
    return scenario(f"""<agent name="ann">
      <KnowledgeBase><beliefs>{each(count, "price(#, 1).")}</beliefs></KnowledgeBase>
      <Reactions><reaction when="time(T)" key="T">-price(0, _), +price(0, T)</reaction></Reactions>
      </agent>""")


def inference(count: int) -> dict[str, str]:
    return scenario(f"""<agent name="ann">
      <Reasoning><rules>down(0). down(N) :- N > 0, M is N - 1, down(M).</rules></Reasoning>
      <Reactions><reaction when="time(_), down({count})">jump</reaction></Reactions></agent>""")


def messages(count: int) -> dict[str, str]:
    return scenario(f"""<agent name="bob"/><agent name="ann"><Planning><goal name="chat"
      repeat="true" perform="together({each(count, "tell(bob, news(#))", ", ")})"/></Planning>
      </agent>""")


RUN = "run . --lockstep --json"
JOBS = [Job("items, checked", 2_000, "check .", items),
        Job("abilities, checked", 1_000, "check .", abilities),
        Job("shapes in an X3D file, checked", 1_000, "check .", model),
        Job("words of a story, checked", 9_000, "check .", story),
        Job("beliefs of one agent", 9_000, RUN, beliefs),
        Job("steps of a recursion in every tick", 10_000, RUN, inference),
        Job("messages in every tick", 100, RUN, messages)]


def cost(job: Job, size: int) -> tuple[float, float]:
    """CPU seconds and megabytes, of all processes together."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in job.files(size).items():
            Path(folder, name).write_text(text)
        process = subprocess.Popen([TROUPE, *job.command.split()], cwd=folder, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0 or "warning" in output:
        raise SystemExit(f"{job.name}: {output[:2000]}")
    if job.command != RUN:
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    summary = json.JSONDecoder().raw_decode(output[output.index("{"):])[0]
    return summary["cpu_seconds"], summary["peak_rss_bytes"] / 2**20


def main() -> None:
    print("| job | size | CPU s | MB | ten times: CPU s | MB |\n|---|---|---|---|---|---|")
    for job in JOBS:
        costs = [cost(job, size) for size in (job.size, 10 * job.size)]
        figures = " | ".join(f"{seconds:.2f} | {memory:.0f}" for seconds, memory in costs)
        print(f"| {job.name} | {job.size:,} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
