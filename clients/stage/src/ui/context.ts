import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Stage } from "../state/stage";

export const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error("a panel was drawn outside the App");
  return stage;
}

/** Draws the calling component again whenever time passes or a thing changes. */
export function useWorldChanges(): number {
  const { world } = useStage();
  return world.time.value + world.census.value;
}
