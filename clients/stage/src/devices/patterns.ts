import type { Link } from "../link/link";

/** A tag is this many cells across, its black border included. */
export const CELLS = 8;
const HEADER = "troupe-tags 1 36h11";

/** The patterns of the AprilTags, fetched when first wanted. */
export class Patterns {
  private lines: Promise<string[]> | null = null;

  constructor(private readonly link: Link) {}

  /** The black cells of a tag, as an SVG path in which a cell measures 1. */
  async outline(id: number): Promise<string> {
    this.lines ??= this.link.tags().then(
      (text) => text.split("\n"),
      () => [],
    );
    const [header, ...tags] = await this.lines;
    if (header !== HEADER) {
      throw new Error("This Troupe was built without the AprilTag library, so it has no markers.");
    }
    return Array.from(tags[id] ?? "", (cell, index) =>
      cell === "1" ? `M${index % CELLS} ${Math.floor(index / CELLS)}h1v1h-1z` : "",
    ).join("");
  }
}
