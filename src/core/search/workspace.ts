import type { Board } from "../board/board.js";
import { Frontier } from "./frontier.js";

// A node's stamp is one number, because each look into a table is dear. From the lowest bit up it holds:
/** The directions in which its parent's own steps are cheaper than any through it. */
export const COVERED = 0xff;
/** The way to it, in cells along each axis. Of two ways that cost the same, the shorter has fewer swerves. */
export const LENGTH_UNIT = 1 << 8;
export const LENGTH = 1023 * LENGTH_UNIT;
export const CLOSED = 1 << 18;
/** The search that met it. A stamp below a search's `generation` is that of a node which it has not met. */
const GENERATION_UNIT = 1 << 19;
const LAST_GENERATION = 2 ** 30 - GENERATION_UNIT;

/** The tables of one search. A new search takes them over without clearing them. */
export class Workspace {
  readonly stamps: Int32Array;
  readonly keys: Float64Array;
  readonly parents: Int32Array;
  readonly frontier = new Frontier();
  generation = 0;
  owner: object | undefined = undefined;
  /** Its owner has paused in mid-search, and must find it as it was. */
  isHeld = false;
  private marked: Int32Array | undefined = undefined;

  constructor(
    private readonly cells: number,
    nodes: number,
  ) {
    this.stamps = new Int32Array(nodes);
    this.keys = new Float64Array(nodes);
    this.parents = new Int32Array(nodes);
  }

  restart(): void {
    this.generation = 0;
    this.stamps.fill(0);
    this.marked?.fill(0);
  }

  /** At least `generation` for each cell whose steps are not plain for this search, because a creature is near. */
  get unusual(): Int32Array {
    return (this.marked ??= new Int32Array(this.cells));
  }
}

const spares = new WeakMap<Board, Map<string, Workspace>>();

/** A board keeps one workspace for each purpose, so that a route and a reach do not undo each other's work. */
export function claimWorkspace(board: Board, purpose: string, nodes: number, owner: object): Workspace {
  let byPurpose = spares.get(board);
  if (!byPurpose) spares.set(board, (byPurpose = new Map()));
  let workspace = byPurpose.get(purpose);
  if (!workspace || workspace.isHeld || workspace.stamps.length < nodes)
    byPurpose.set(purpose, (workspace = new Workspace(board.columns * board.rows, nodes)));
  if (workspace.generation === LAST_GENERATION) workspace.restart();
  workspace.owner = owner;
  workspace.generation += GENERATION_UNIT;
  workspace.frontier.clear();
  return workspace;
}
