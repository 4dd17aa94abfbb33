import type { Frame } from "./frame.js";

/** The x and y of each corner, in pixels. */
export type Corners = readonly number[];

/** Polygons outside which nothing is coming into this user's view. Undefined if Foundry does not tell. */
export function linesOfSight(): Corners[] | undefined {
  const { effects, fog } = canvas;
  // What other users explore, and what shows of another level, lie outside them.
  if (!effects?.visionSources || foundry.utils.getProperty(fog ?? {}, "sharedExploration")) return undefined;
  const eyes = [...effects.visionSources].map(({ los }) => los);
  if (eyes.some((los) => los && foundry.utils.getProperty(los, "surfaceExposure"))) return undefined;
  const lamps = [...effects.lightSources].filter(({ data }) => "vision" in data && data.vision);
  return [...eyes, ...lamps.map(({ shape }) => shape)].flatMap((polygon) => (polygon ? [polygon.points] : []));
}

/** Visits each cell whose centre is in a polygon. */
export function forEachCellIn(
  corners: Corners,
  frame: Pick<Frame, "centreOf">,
  { columns, rows }: { columns: number; rows: number },
  visit: (index: number) => void,
): void {
  const origin = frame.centreOf([0, 0]);
  const [across, down] = [frame.centreOf([2, 0]).x - origin.x, frame.centreOf([0, 1]).y - origin.y];
  // On every grid, the centres of every second cell of a row lie on one line.
  for (const first of [0, 1]) {
    const top = frame.centreOf([first, 0]).y;
    const crossings: number[][] = [];
    for (let at = 0; at < corners.length; at += 2) {
      const next = (at + 2) % corners.length;
      const [from, to] = [(corners[at + 1] - top) / down, (corners[next + 1] - top) / down];
      for (let row = Math.max(0, Math.ceil(Math.min(from, to))); row < Math.min(rows, Math.max(from, to)); row++)
        (crossings[row] ??= []).push(corners[at] + ((corners[next] - corners[at]) * (row - from)) / (to - from));
    }
    crossings.forEach((xs, row) => {
      const left = frame.centreOf([first, row]).x;
      const ends = xs.map((x) => first + 2 * Math.max(0, Math.ceil((x - left) / across))).sort((a, b) => a - b);
      for (let run = 0; run < ends.length; run += 2)
        for (let column = ends[run]; column < Math.min(columns, ends[run + 1]); column += 2)
          visit(row * columns + column);
    });
  }
}
