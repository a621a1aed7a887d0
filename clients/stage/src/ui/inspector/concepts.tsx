// The ontology as a tree of kinds, each with its features.

import type { Concept, Inspection } from "../../state/mind";
import { spoken } from "../../state/terms";
import { Empty, Section } from "../parts";

/** A concept with several parents is shown under each, which must not multiply without end. */
const DEEPEST = 6;
const MOST_BRANCHES = 60;

function Grade({ grade }: { grade: number }) {
  return grade < 1 ? <small> {grade.toFixed(2)}</small> : null;
}

function Branch({
  links,
  name,
  grade,
  above,
}: {
  links: Concept[];
  name: string;
  grade: number;
  above: string[];
}) {
  const features = links.filter(({ kind, from }) => kind === "has" && from === name);
  const kinds =
    above.length > DEEPEST
      ? []
      : links
          .filter(({ kind, from, to }) => kind === "is_a" && to === name && !above.includes(from))
          .slice(0, MOST_BRANCHES);
  const isLeaf = ({ from }: Concept) =>
    !links.some((link) => (link.kind === "is_a" ? link.to : link.from) === from);
  return (
    <li>
      <div class="concept">
        <strong>
          {spoken(name)}
          <Grade grade={grade} />
        </strong>
        {kinds.filter(isLeaf).map((leaf) => (
          <span key={leaf.from} class="member">
            {spoken(leaf.from)}
            <Grade grade={leaf.grade} />
          </span>
        ))}
        {features.map((feature) => (
          <span key={feature.to} class="feature">
            has {feature.to}
            <Grade grade={feature.grade} />
          </span>
        ))}
      </div>
      <ul>
        {kinds
          .filter((kind) => !isLeaf(kind))
          .map((kind) => (
            <Branch
              key={kind.from}
              links={links}
              name={kind.from}
              grade={kind.grade}
              above={[...above, name]}
            />
          ))}
      </ul>
    </li>
  );
}

export function Concepts({ mind }: { mind: Inspection }) {
  // A thing that is named after its class is a kind of itself, which says nothing.
  const ontology = mind.ontology.filter(({ from, to }) => from !== to);
  if (ontology.length === 0) return <Empty>Has no ontology.</Empty>;
  const subordinate = new Set(
    ontology.filter(({ kind }) => kind === "is_a").map(({ from }) => from),
  );
  const heads = new Set(ontology.map(({ kind, from, to }) => (kind === "is_a" ? to : from)));
  const subkinds = (name: string) =>
    ontology.filter(({ from, to }) => to === name && heads.has(from)).length;
  const roots = [...heads]
    .filter((name) => !subordinate.has(name))
    .sort((a, b) => subkinds(b) - subkinds(a) || a.localeCompare(b));
  return (
    <Section title="Kinds, members and features">
      <ul class="tree">
        {(roots.length > 0 ? roots : [...heads]).slice(0, MOST_BRANCHES).map((name) => (
          <Branch key={name} links={ontology} name={name} grade={1} above={[name]} />
        ))}
      </ul>
    </Section>
  );
}
