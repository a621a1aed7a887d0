import { Backstage } from "./backstage";
import type { Drama } from "./drama";
import { HotSeat, Reflections } from "./hot_seat";
import { Meters } from "./meters";

/** The cards at the side of the stage. */
export function Wings({ drama }: { drama: Drama }) {
  return (
    <div class="wings">
      <HotSeat drama={drama} />
      <Backstage drama={drama} />
      <Meters drama={drama} />
      <Reflections drama={drama} />
    </div>
  );
}
