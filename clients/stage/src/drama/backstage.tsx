// Where the scene, the cast and the props are chosen. Every page shows the same choices.

import { Gamepad2 } from "lucide-preact";
import { plain, spoken } from "../state/terms";
import { useStage } from "../ui/context";
import { Tool } from "../ui/parts";
import type { Drama, Row } from "./drama";

function Choices({ drama, row }: { drama: Drama; row: Row }) {
  const { world, player, run } = useStage();
  const thing = world.census.value > 0 ? world.named(row.thing) : undefined;
  if (!thing) return null;
  const { name, appearance } = thing;
  const mine = player.body === thing;
  return (
    <li class={thing.isBody ? "part" : ""}>
      <span>{spoken(name)}</span>
      {row.names
        .flatMap((wanted) => appearance.elements.filter((element) => element.name === wanted))
        .map((element) => (
          <select
            key={element.name}
            aria-label={`${spoken(name)}: ${spoken(element.name)}`}
            title={spoken(element.name)}
            value={element.value}
            disabled={!run.steerable}
            onChange={(event) => drama.choose(name, element.name, event.currentTarget.value)}
          >
            {element.domain.map((value) => (
              <option key={value} value={value}>
                {spoken(plain(value))}
              </option>
            ))}
          </select>
        ))}
      {thing.isBody && run.steerable && thing.grants("puppet") && (
        <Tool
          icon={Gamepad2}
          label={`Play ${name}`}
          pressed={mine}
          onClick={() => (mine ? player.release() : player.take(name))}
        />
      )}
    </li>
  );
}

export function Backstage({ drama }: { drama: Drama }) {
  const { run } = useStage();
  if (drama.backstage.value.length === 0) return null;
  return (
    <section class="card backstage" aria-label="Backstage">
      <h3>Backstage</h3>
      <ul>
        {drama.backstage.value.map((row) => (
          <Choices key={row.thing} drama={drama} row={row} />
        ))}
      </ul>
      {run.steerable && (
        <button type="button" class="tool primary" onClick={() => drama.raiseCurtain()}>
          Raise the curtain
        </button>
      )}
    </section>
  );
}
