import { useStage } from "./context";

/** What `cue(score(Label, Value))` has put up. */
export function Scoreboard() {
  const { scores } = useStage();
  if (scores.value.size === 0) return null;
  return (
    <div class="bar scoreboard" role="group" aria-label="The score">
      {[...scores.value].map(([label, value]) => (
        <label key={label}>
          <output aria-live="off">{value}</output>
          {label}
        </label>
      ))}
    </div>
  );
}
