import { Trash2 } from "lucide-preact";
import type { Appearance_Element } from "protocol/scene";
import { atom, spoken } from "../../state/terms";
import type { Thing } from "../../state/thing";
import { useStage, useWorldChanges } from "../context";
import { Empty, Section, Term, Tool } from "../parts";

function Element({
  thing,
  element: { name, value, domain },
}: {
  thing: Thing;
  element: Appearance_Element;
}) {
  const { run } = useStage();
  return (
    <div class="entry" role="group" aria-label={name}>
      <span class="grow">{spoken(name)}</span>
      {domain.length === 0 && <Term text={value} />}
      <span class="row">
        {domain.map((choice) => (
          <button
            key={choice}
            type="button"
            class="tool"
            aria-pressed={choice === value}
            disabled={!run.steerable || !thing.grants("god")}
            onClick={() => run.command(`set(${atom(thing.name)}, ${atom(name)}, ${choice})`)}
          >
            {choice}
          </button>
        ))}
      </span>
    </div>
  );
}

export function ItemFacts({ thing }: { thing: Thing }) {
  useWorldChanges();
  const { run } = useStage();
  const changeable = run.steerable && thing.grants("god");
  const { elements, accessPoints, solid, opaque, portable, door } = thing.appearance;
  const traits = Object.entries({ solid, opaque, portable, door })
    .filter(([, has]) => has)
    .map(([trait]) => trait);
  return (
    <div class="sheet">
      <Section title="State">
        {elements.length === 0 && <Empty>It has no state.</Empty>}
        {elements.map((element) => (
          <Element key={element.name} thing={thing} element={element} />
        ))}
      </Section>
      <Section title="Access points">
        {accessPoints.length === 0 && <Empty>There is no way to use it.</Empty>}
        {accessPoints.map(({ name }) => (
          <div key={name} class="entry">
            {spoken(name)}
          </div>
        ))}
      </Section>
      <Section title="Place">
        <div class="entry">
          <span class="grow">
            x {thing.position.x.toFixed(1)} m, z {thing.position.z.toFixed(1)} m{" "}
            <small>{traits.join(", ")}</small>
          </span>
          {changeable && (
            <Tool
              icon={Trash2}
              label="Remove"
              worded
              onClick={() => run.command(`remove(${atom(thing.name)})`)}
            />
          )}
        </div>
        {changeable && <Empty>Drag it in the scene to move it.</Empty>}
      </Section>
    </div>
  );
}
