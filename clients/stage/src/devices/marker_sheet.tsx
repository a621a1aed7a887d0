import { render } from "preact";
import type { Devices_Marker } from "protocol/devices";
import { spoken } from "../state/terms";
import { CELLS, type Patterns } from "./patterns";

function Card({ marker, outline }: { marker: Devices_Marker; outline: string }) {
  const millimetres = 1000 * marker.size;
  const side = `${(millimetres * (CELLS + 2)) / CELLS}mm`;
  return (
    <figure>
      <div>▲ {marker.anchor ? "away from you" : "front"}</div>
      <svg width={side} height={side} viewBox={`-1 -1 ${CELLS + 2} ${CELLS + 2}`}>
        <path d={outline} shape-rendering="crispEdges" />
      </svg>
      <figcaption>
        <strong>{spoken(marker.name)}</strong> · 36h11 number {marker.id} · {millimetres.toFixed(0)}{" "}
        mm
      </figcaption>
    </figure>
  );
}

/** Opens the browser's print dialog on the markers at their true size. */
export async function printMarkers(markers: Devices_Marker[], patterns: Patterns): Promise<void> {
  const outlines = await Promise.all(markers.map(({ id }) => patterns.outline(id)));
  const sheet =
    document.querySelector(".marker-sheet") ??
    document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "marker-sheet" }),
    );
  render(
    <>
      <p>Print at 100%, and cut along the dashed lines: a marker needs its white margin.</p>
      {markers.map((marker, index) => (
        <Card key={marker.id} marker={marker} outline={outlines[index]} />
      ))}
    </>,
    sheet,
  );
  print();
}
