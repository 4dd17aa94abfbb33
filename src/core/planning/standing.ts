import type { Figure } from "../attack/battlefield.js";
import type { Board } from "../board/board.js";
import { type Body, gapBetween, middleOf } from "../board/body.js";
import { isStopped, profileOf, stripAlong } from "../board/profile.js";
import { eyeHeightOf, markHeightsOf } from "../board/sight.js";
import type { Planner } from "./planner.js";

// How good a place is to stand in, as factors on the worth of what is done from it.

export const COVERED = 1.15;
/** How much of its attack's worth an archer would give to be out of every enemy's reach. */
const WARINESS = { rush: 0.3, hold: 0.3, flee: 0.4, skirmish: 0.6 };
/** Enough to outweigh the walk round an enemy. */
const ROOM = 0.04;

/** What one line between the middles of two spaces says. The judge draws many, so this is only a guess. */
export interface Glimpse {
  readonly isClear: boolean;
  /** The first is covered from the second. */
  readonly isCovered: boolean;
}

const MOST_GLIMPSES = 200_000;
const glimpses = new WeakMap<Board, { revision: number; known: Map<string, Map<number, Glimpse>> }>();

function glimpse(board: Board, own: Body, other: Body): Glimpse {
  const [from, to] = [middleOf(board, own), middleOf(board, other)];
  const [[ownLower], [lower]] = [markHeightsOf(board, own), markHeightsOf(board, other)];
  const profile = profileOf(stripAlong(board, from, to), from, to, Math.min(ownLower, lower));
  return {
    isClear: !isStopped(profile, eyeHeightOf(board, own), lower),
    isCovered: isStopped(profile, ownLower, eyeHeightOf(board, other)),
  };
}

/** Gives glimpses of one body from many of one size. On a grid they are kept until the board changes. */
export function glimpsesOf({ board, body: { footprint } }: Planner, other: Body): (own: Body) => Glimpse {
  if (board.grid === "gridless") return (own) => glimpse(board, own, other);
  let kept = glimpses.get(board);
  if (kept?.revision !== board.revision || kept.known.size * board.columns > MOST_GLIMPSES)
    glimpses.set(board, (kept = { revision: board.revision, known: new Map() }));
  const key = `${footprint.side} ${other.footprint.side} ${other.column} ${other.row} ${other.elevation}`;
  const known = kept.known.get(key) ?? new Map<number, Glimpse>();
  kept.known.set(key, known);
  return (own) => {
    const place = (own.level * board.rows + own.row) * board.columns + own.column;
    let found = known.get(place);
    if (!found) known.set(place, (found = glimpse(board, own, other)));
    return found;
  };
}

/** From 0, where no enemy can get at it in a move, to 1, where one is beside it. */
export function perilAt({ board, brawlers }: Planner, body: Body): number {
  let most = 0;
  for (const { creature, body: theirs } of brawlers) {
    const cells = Math.max(creature.speeds.walk ?? 0, creature.speeds.fly ?? 0) / board.cellSize;
    const gap = gapBetween(board, body, theirs);
    most = Math.max(most, gap < 1 ? 1 : gap <= cells ? 0.5 - (0.2 * gap) / cells : 0);
  }
  return most;
}

export const archersFactor = (planner: Planner, body: Body, isCovered: boolean): number =>
  (1 - WARINESS[planner.temper] * perilAt(planner, body)) * (isCovered ? COVERED : 1);

/** Gives a factor that is highest on the far side of a target, so that the near side is left to those who follow. */
export function roomFor({ board, figures, plans }: Planner, target: Figure): (body: Body) => number {
  const behind = figures.filter(({ creature }) => plans.waiting.includes(creature.id));
  if (behind.length === 0) return () => 1;
  const [x, y] = middleOf(board, target.body);
  const [across, down] = [x, y].map((part, axis) =>
    behind.reduce((sum, { body }) => sum + part - middleOf(board, body)[axis], 0),
  );
  return (body) => {
    const [column, row] = middleOf(board, body);
    const angle = Math.atan2(row - y, column - x) - Math.atan2(down, across);
    return 1 - ROOM * (1 - Math.cos(angle));
  };
}
