import type { Board } from "../board/board.js";
import { PROVOKES, TREACHEROUS } from "../board/meets.js";
import type { Place } from "../board/space.js";
import type { FullPosition } from "../creature/creature.js";
import { meetsFooting } from "../movement/step-cost-table.js";
import type { Band } from "./band.js";
import { Graph, type GraphSpec, type Use } from "./graph.js";
import { BIG_WORK, Search, WORK_A_SLICE } from "./search.js";
import { costOfKey } from "./keys.js";

/** A position where a move could end, and what the cheapest way there involves. */
export interface Reached {
  readonly at: FullPosition;
  readonly cost: number;
  readonly provokes: boolean;
  readonly climbs: boolean;
  readonly swims: boolean;
  readonly treacherous: boolean;
  /** Every way there that can be paid for is harmful. */
  readonly harmed?: true;
}

export interface Arrival {
  readonly place: Place;
  readonly reached: Reached;
}

export type Wanted = (cell: number, level: number) => boolean;

export const keyOf = ({ columns, rows }: Board, { column, row, level }: Place): number =>
  (level * rows + row) * columns + column;

const PLACES_A_SLICE = 200;
const USE: Use = { purpose: "reach", mostRaised: 200_000, highestAloft: Infinity };

export const stayingAt = (place: Place): Arrival => ({
  place,
  reached: { at: place.position, cost: 0, provokes: false, climbs: false, swims: false, treacherous: false },
});

function arrivalAfter(graph: Graph, { place: from, reached: before }: Arrival, node: number, place: Place): Arrival {
  const { keys, parents } = graph.tables;
  const direction = graph.tiling.direction(from.column, from.row, place.column, place.row);
  const meets = graph.meet(parents[node], node >> graph.shift, direction);
  const { mode = "walk", cost = 0 } = graph.choiceFor(meets, keys[parents[node]]) ?? {};
  const reached = {
    at: place.position,
    cost: graph.keys.isExact ? costOfKey(keys[node]) * graph.board.cellSize : before.cost + cost,
    provokes: before.provokes || Boolean(meets & PROVOKES),
    climbs: before.climbs || mode === "climb",
    swims: before.swims || mode === "swim",
    treacherous: before.treacherous || Boolean(meets & TREACHEROUS && meetsFooting(mode, meets)),
  };
  return { place, reached };
}

/** Describes the way to a node, from the last place on it that `known` already has. */
function describe(graph: Graph, known: Map<number, Arrival>, goal: number): Arrival {
  const nodes: number[] = [];
  let arrival = known.get(goal);
  for (let node = goal; !arrival; arrival = known.get((node = graph.tables.parents[node]))) nodes.push(node);
  for (const node of nodes.reverse()) {
    arrival = arrivalAfter(graph, arrival, node, graph.placeOf(node >> graph.shift) ?? arrival.place);
    known.set(node, arrival);
  }
  return arrival;
}

/** The wanted places that `left`, the feet in each gait, can pay for: the cheapest first, and some more than once. */
export function* explore(
  spec: GraphSpec,
  left: readonly number[],
  band: Band,
  isWanted: Wanted,
): Generator<void, Arrival[]> {
  const graph = new Graph(spec, band, USE, left);
  const closed: number[] = [];
  const search = new Search(graph, undefined, closed);
  const known = new Map([[graph.startNode, stayingAt(spec.start)]]);
  const arrivals: Arrival[] = [];
  graph.tables.isHeld = true;
  try {
    do yield;
    while (search.run(WORK_A_SLICE / (spec.space.fit.isSingle ? 1 : BIG_WORK)) === "paused");
    yield;
    for (const node of closed) {
      if (!isWanted(graph.cellOf(node >> graph.shift), graph.levelOf(node >> graph.shift))) continue;
      if (arrivals.push(describe(graph, known, node)) % PLACES_A_SLICE === 0) yield;
    }
    return arrivals;
  } finally {
    graph.tables.isHeld = false;
  }
}
