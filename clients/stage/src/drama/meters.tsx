import { plain, spoken } from "../state/terms";
import type { Thing } from "../state/thing";
import { useStage, useWorldChanges } from "../ui/context";
import type { Drama } from "./drama";

/** A gauge is a bar, and so is an element that is a number, out of 100. Any other is a word. */
function Reading({ thing, name }: { thing: Thing; name: string }) {
  useWorldChanges();
  const value = thing.appearance.elements.find((element) => element.name === name)?.value;
  const feeling = thing.activity?.feelings.find(({ gauge }) => gauge === name);
  const percent = value === undefined ? 100 * (feeling?.share ?? 0) : parseFloat(value);
  const label = spoken(name);
  return (
    <div class={value === undefined ? "reading" : "reading element"}>
      {label}
      {Number.isNaN(percent) ? (
        <strong>{spoken(plain(value ?? ""))}</strong>
      ) : (
        <span class="meter" role="meter" aria-label={label} aria-valuenow={Math.round(percent)}>
          <i style={{ width: `${Math.max(0, percent)}%` }} />
        </span>
      )}
    </div>
  );
}

export function Meters({ drama }: { drama: Drama }) {
  const { world } = useStage();
  useWorldChanges();
  return (
    <>
      {drama.meters.value.map(({ thing: name, names }) => {
        const thing = world.named(name);
        if (!thing) return null;
        return (
          <section
            key={name}
            class="card"
            aria-label={`How ${name} is`}
            style={{ "--tint": thing.color.getStyle() }}
          >
            <h3>{spoken(name)}</h3>
            {names.map((each) => (
              <Reading key={each} thing={thing} name={each} />
            ))}
          </section>
        );
      })}
    </>
  );
}
