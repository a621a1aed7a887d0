// What the person's character holds, and the actions that those props grant.

import { useSignal } from "@preact/signals";
import { Armchair, Backpack } from "lucide-preact";
import { atom, spoken } from "../state/terms";
import type { Thing } from "../state/thing";
import { useStage, useWorldChanges } from "../ui/context";
import { Tool } from "../ui/parts";
import type { Drama } from "./drama";

const MOST_TARGETS = 6;

interface Aim {
  prop: string;
  action: string;
}

/** Other characters first, then whatever else has a state to change; the nearest of each first. */
function Targets({ body, aim, onDone }: { body: Thing; aim: Aim; onDone: () => void }) {
  const { world, player } = useStage();
  const distance = (thing: Thing) => thing.position.distanceTo(body.position);
  const targets = [...world.things.values()]
    .filter((thing) => thing !== body && thing.known && !thing.appearance.portable)
    .filter((thing) => thing.isBody || thing.appearance.accessPoints.length > 0)
    .sort((a, b) => Number(b.isBody) - Number(a.isBody) || distance(a) - distance(b))
    .slice(0, MOST_TARGETS);
  const use = ({ name }: Thing) => {
    player.do(
      `walk_to(${atom(name)})`,
      `use(${atom(aim.prop)}, ${atom(aim.action)}, ${atom(name)})`,
    );
    onDone();
  };
  return (
    <div class="choices" role="group" aria-label="On whom">
      {targets
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((thing) => (
          <button key={thing.name} type="button" class="chip" onClick={() => use(thing)}>
            {spoken(aim.action)} {spoken(thing.name)}
          </button>
        ))}
    </div>
  );
}

export function Inventory({ drama }: { drama: Drama }) {
  const { world, player } = useStage();
  useWorldChanges();
  const aim = useSignal<Aim | null>(null);
  const body = player.body;
  if (!body) return null;
  const held = [...world.things.values()].filter(
    ({ appearance }) => appearance.held && appearance.holder === body.appearance.id,
  );
  if (held.length === 0 && !drama.hotSeating.value) return null;
  const aimed = held.some(({ name }) => name === aim.value?.prop) ? aim.value : null;
  const actionsOf = ({ name: prop, appearance }: Thing) =>
    appearance.accessPoints
      .filter(({ targeted }) => targeted)
      .map(({ name: action }) => {
        const pressed = aimed?.prop === prop && aimed.action === action;
        return (
          <button
            key={action}
            type="button"
            class="tool"
            aria-label={`${spoken(action)} with the ${spoken(prop)}`}
            aria-pressed={pressed}
            onClick={() => (aim.value = pressed ? null : { prop, action })}
          >
            {spoken(action)}
          </button>
        );
      });
  return (
    <>
      {aimed && <Targets body={body} aim={aimed} onDone={() => (aim.value = null)} />}
      <div class="bar inventory" role="group" aria-label="Inventory">
        <Backpack size={17} aria-hidden />
        {held.length === 0 && <small>Empty hands</small>}
        {held.map((prop) => (
          <span key={prop.name}>
            <strong>{spoken(prop.name)}</strong>
            {actionsOf(prop)}
          </span>
        ))}
        {drama.hotSeating.value && (
          <Tool
            icon={Armchair}
            label="Hot seat"
            worded
            onClick={() => drama.takeHotSeat(body.name)}
          />
        )}
      </div>
    </>
  );
}
