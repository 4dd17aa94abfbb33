import type { Cell, Position } from "../../core/index.js";
import type { Frame, Pixel } from "./frame.js";

// The nudge keeps a hex's corner that lies on a half pixel from rounding two ways for two neighbours.
export const cornerKey = ({ x, y }: Pixel): string => `${Math.round(x + 0.0137)} ${Math.round(y + 0.0137)}`;

/** Rows are fewer than this, with room for those just off the board. */
const ROW_SPAN = 4096;

export const cellKey = (cell: Position): number => cell[0] * ROW_SPAN + cell[1];

export const distinctCells = (cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [cellKey(cell), cell])).values(),
];

/** Twice the area of a loop, signed by the way that it turns. */
const signedArea = (loop: readonly Pixel[]): number =>
  loop.reduce((sum, { x, y }, index) => {
    const next = loop[(index + 1) % loop.length];
    return sum + x * next.y - next.x * y;
  }, 0);

const withoutStraightCorners = (loop: Pixel[]): Pixel[] =>
  loop.filter((corner, index) => {
    const triangle = [loop[(index + loop.length - 1) % loop.length], corner, loop[(index + 1) % loop.length]];
    return Math.abs(signedArea(triangle)) > 1e-3;
  });

interface Edge {
  from: Pixel;
  end: string;
}

type Tiling = Pick<Frame, "cornersOf" | "centreOf" | "cellAt">;

/** From a cell's key to those of the eight around it, which include a hex's six. */
const AROUND = [-1, 0, 1].flatMap((column) => [-1, 0, 1].map((row) => cellKey([column, row]))).filter(Boolean);

/** The cells' edges that no two of them share, by the corner where each starts. */
function outerEdges(cells: readonly Cell[], frame: Tiling): Map<string, Edge[]> {
  const keys = new Set(cells.map(cellKey));
  const edges = new Map<string, Edge[]>();
  for (const cell of cells) {
    const key = cellKey(cell);
    if (AROUND.every((step) => keys.has(key + step))) continue;
    const centre = frame.centreOf(cell);
    frame.cornersOf(cell).forEach((from, index, corners) => {
      const to = corners[(index + 1) % corners.length];
      const across = frame.cellAt({ x: from.x + to.x - centre.x, y: from.y + to.y - centre.y });
      if (keys.has(cellKey(across))) return;
      const start = cornerKey(from);
      edges.set(start, [...(edges.get(start) ?? []), { from, end: cornerKey(to) }]);
    });
  }
  return edges;
}

export interface Loop {
  readonly corners: Pixel[];
  readonly isHole: boolean;
}

/** The boundary of distinct cells. Each loop comes after any that encloses it. */
export function traceCells(cells: readonly Cell[], frame: Tiling): Loop[] {
  const edges = outerEdges(cells, frame);
  const loops: Pixel[][] = [];
  for (const [start, leaving] of edges) {
    while (leaving.length) {
      const loop: Pixel[] = [];
      for (let edge = leaving.pop(); edge; edge = edge.end === start ? undefined : edges.get(edge.end)?.pop()) {
        loop.push(edge.from);
      }
      loops.push(withoutStraightCorners(loop));
    }
  }
  const turn = Math.sign(signedArea(frame.cornersOf([0, 0])));
  return loops
    .map((corners) => ({ corners, area: signedArea(corners) * turn }))
    .sort((one, other) => Math.abs(other.area) - Math.abs(one.area))
    .map(({ corners, area }) => ({ corners, isHole: area < 0 }));
}

/** Rounds off the steps of an outline that was sampled a cell apart. */
const smoothed = (outline: readonly Pixel[], frame: Frame): Pixel[] =>
  outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const part = frame.scene.grid.size / 2 / Math.hypot(to.x - from.x, to.y - from.y);
    const at = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    return part > 0.49 ? [at(0.5)] : [at(part), at(1 - part)];
  });

export function outlinesOfCells(cells: readonly Cell[], frame: Frame): Pixel[][] {
  const loops = traceCells(cells, frame);
  return loops.map(({ corners }) => (frame.kind === "gridless" ? smoothed(corners, frame) : corners));
}

/** As a region stores them. */
export const shapesOf = (loops: readonly Loop[]): { type: "polygon"; points: number[]; hole?: boolean }[] =>
  loops.map(({ corners, isHole }) => ({
    type: "polygon",
    points: corners.flatMap(({ x, y }) => [x, y]).map((pixels) => Math.round(pixels * 100) / 100),
    hole: isHole,
  }));
