import type { Cell } from "../../core/index.js";
import { localize } from "../host/text.js";
import type { Frame } from "../terrain/frame.js";
import type { Stroke } from "./toolbox.js";

const STEPS: Record<string, Cell | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A block of cells chosen with the arrow keys, for marking a map without a pointer. */
export class KeyCursor {
  #anchor: Cell;
  #cell: Cell;

  constructor(readonly frame: Frame) {
    const { columns, rows } = frame.extent;
    this.#anchor = this.#cell = [Math.floor(columns / 2), Math.floor(rows / 2)];
  }

  get stroke(): Stroke {
    return { trail: [this.#anchor, this.#cell].map((cell) => this.frame.centreOf(cell)), isBlock: true };
  }

  get description(): string {
    const [column, row] = this.#cell;
    const [width, height] = [Math.abs(column - this.#anchor[0]) + 1, Math.abs(row - this.#anchor[1]) + 1];
    return localize("FLEETFOOT.Terrain.Keys.Position", { column: column + 1, row: row + 1, width, height });
  }

  /** Moves on an arrow key, or with Shift stretches the block. Returns whether the key was one. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const step = STEPS[key];
    if (!step) return false;
    const { columns, rows } = this.frame.extent;
    const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    this.#cell = [within(this.#cell[0] + step[0], columns), within(this.#cell[1] + step[1], rows)];
    if (!shiftKey) this.#anchor = this.#cell;
    return true;
  }
}
