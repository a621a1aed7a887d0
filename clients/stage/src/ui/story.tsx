// What the scenario itself puts on the page.

import { wordsOf } from "../scene/captions";
import { spoken } from "../state/terms";
import { useStage } from "./context";

const TRANSCRIPT_SECONDS = 20;

export function Caption() {
  const { caption, world, placing } = useStage();
  const outcome = world.outcome.value;
  const cued = caption.value && world.time.value < caption.value.until ? caption.value.text : "";
  const ending = outcome === null ? "" : `The end${outcome ? `: ${spoken(outcome)}` : ""}`;
  const text = placing.value
    ? `Click where the ${spoken(placing.value)} should go`
    : ending || cued;
  return (
    <p class="caption" aria-live="polite" hidden={!text}>
      {text}
    </p>
  );
}

export function ScenarioButtons() {
  const { buttons, run, player } = useStage();
  if (buttons.value.length === 0 || !run.steerable || player.body) return null;
  return (
    <div class="choices" role="group" aria-label="The scenario's buttons">
      {buttons.value.map(({ label, commands }) => (
        <button key={label} type="button" class="chip" onClick={() => run.command(commands)}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Transcript() {
  const { chatter, world, player } = useStage();
  const lines = chatter.transcript.value.filter(
    ({ time, source }) => world.time.value - time < TRANSCRIPT_SECONDS && player.hears(source),
  );
  return (
    <ol class="transcript" aria-live="polite" aria-label="What was said">
      {lines.map((line) => (
        <li key={`${line.time} ${line.source} ${line.term}`}>
          <strong style={{ "--dot": world.named(line.source)?.color.getStyle() }}>
            {spoken(line.source)}
          </strong>{" "}
          {wordsOf(line)}
        </li>
      ))}
    </ol>
  );
}
