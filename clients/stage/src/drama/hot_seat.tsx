// The story stands still while a player answers for their character.

import { useRef } from "preact/hooks";
import { useStage } from "../ui/context";
import { Dialog } from "../ui/dialogs";
import { clock } from "../ui/format";
import type { Drama, Question } from "./drama";

const LONGEST_ANSWER = 500;

function Interview({ drama, question }: { drama: Drama; question: Question }) {
  const words = useRef<HTMLInputElement>(null);
  const answer = (event: Event) => {
    event.preventDefault();
    drama.answer(question, words.current?.value.trim() ?? "");
  };
  return (
    <Dialog title={`${question.agent} in the hot seat`} onClose={() => drama.answer(question, "")}>
      <form onSubmit={answer}>
        <p>{question.text}</p>
        <div class="row">
          <input
            ref={words}
            aria-label="Your answer"
            placeholder={`Answer as ${question.agent}`}
            required
            maxLength={LONGEST_ANSWER}
          />
          <button class="tool primary">Go on</button>
        </div>
      </form>
    </Dialog>
  );
}

export function HotSeat({ drama }: { drama: Drama }) {
  const { run } = useStage();
  const own = drama.ownQuestion;
  if (own) return <Interview key={own.text} drama={drama} question={own} />;
  const other = drama.awaited.at(-1);
  if (!run.paused || !other) return null;
  return (
    <section class="card" role="status">
      <h3>{other.agent} is in the hot seat</h3>
      {other.text}
    </section>
  );
}

export function Reflections({ drama }: { drama: Drama }) {
  const kept = drama.reflections.value;
  if (kept.length === 0) return null;
  return (
    <section class="card reflections" aria-label="From the hot seat">
      <h3>From the hot seat</h3>
      <ol>
        {kept.toReversed().map(({ agent, time, question, answer }, i) => (
          <li key={kept.length - i}>
            <small>
              {clock(time)} · {question}
            </small>
            <p>
              <strong>{agent}</strong> {answer}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
