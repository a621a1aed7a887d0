import type { ComponentChildren } from "preact";
import { useStage } from "../context";

interface Props {
  /** What to ask about, as `Mind.why` takes it. */
  subject: string;
  shownAs?: string;
  /** Whether the thing is so. If not, the mind says why not. */
  holds?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A row of the inspector that explains itself when it is pressed. */
export function WhyButton({
  subject,
  shownAs = subject,
  holds = true,
  class: look = "",
  children,
}: Props) {
  const { mind } = useStage();
  const word = holds ? "why" : "why not";
  return (
    <button
      type="button"
      class={`entry ${look}`}
      data-why={`${word}?`}
      onClick={() => mind.value.why(subject, `${word} ${shownAs}?`)}
    >
      {children}
    </button>
  );
}
