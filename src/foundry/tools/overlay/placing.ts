import type { Board, Cell } from "../../../core/index.js";
import type { Frame, Pixel } from "../../terrain/frame.js";
import type { Marking } from "../../terrain/markings.js";

interface Labelled {
  readonly label: PIXI.Text;
  readonly cells: readonly Cell[];
}

interface Box extends Pixel {
  readonly width: number;
  readonly height: number;
}

const MOST_SPOTS = 60;

/** Boxes are given by their centres. */
const overlap = (one: Box, other: Box): boolean =>
  2 * Math.abs(one.x - other.x) < one.width + other.width && 2 * Math.abs(one.y - other.y) < one.height + other.height;

/** The centres of the cells nearest the middle. Those under a bridge, which has a label of its own, come last. */
function spotsOf({ area }: Marking, cells: readonly Cell[], board: Board, frame: Frame): Pixel[] {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean(0), mean(1)];
  const isBridged = (cell: Cell) => area.deck === undefined && board.groundAt(...cell)?.deck !== undefined;
  return cells
    .map((cell) => ({ cell, bridged: Number(isBridged(cell)), distance: Math.hypot(cell[0] - x, cell[1] - y) }))
    .sort((one, other) => one.bridged - other.bridged || one.distance - other.distance)
    .slice(0, MOST_SPOTS)
    .map(({ cell }) => frame.centreOf(cell));
}

/** Moves each label to where it covers no other. Small regions choose first, and one with no room goes below. */
export function placeLabels(labelled: ReadonlyMap<Marking, Labelled>, board: Board, frame: Frame): void {
  const taken: Box[] = [];
  const inTheWay = (box: Box) => taken.find((other) => overlap(box, other));
  for (const [marking, { label, cells }] of [...labelled].sort(([, a], [, b]) => a.cells.length - b.cells.length)) {
    const { width, height } = label;
    const boxes = spotsOf(marking, cells, board, frame).map(({ x, y }) => ({ x, y, width, height }));
    const box = boxes.find((each) => !inTheWay(each)) ?? boxes[0];
    for (let other = inTheWay(box); other; other = inTheWay(box)) box.y = other.y + (other.height + height) / 2 + 1;
    label.position.set(box.x, box.y);
    taken.push(box);
  }
}
