import { viewedLevel } from "../host/versions.js";
import type { Terrain } from "../terrain/behavior.js";
import { trueBoardAt } from "../terrain/boards.js";
import { type Frame, frameOf, type Pixel } from "../terrain/frame.js";
import { LOOKS } from "../terrain/kinds.js";
import { cellsOfMarking, type Marking, markingsOf, outlinesOf } from "../terrain/markings.js";
import { cellKey } from "../terrain/outline.js";
import { fromFeet, toFeet } from "../terrain/units.js";
import { endsOf } from "../terrain/walls.js";
import { setWallTops } from "./height-edits.js";
import { editsSaved } from "./history.js";
import { marksOfPreset, type Preset } from "./presets.js";
import { arrowOver, turned, uphillOf } from "./ramps.js";
import { changeTerrain, eraseTerrain, markTerrain } from "./region-edits.js";
import { type Swath, swathOf, pixelsAlong, type Brush, BRUSHES, type Trail, wallsNear } from "./strokes.js";

export const TOOLS = [...BRUSHES, "erase", "edit", "walls"] as const;
export type Tool = (typeof TOOLS)[number];

/** A press of the pointer and the drag that follows, or a block of cells chosen with the keys. */
export interface Stroke {
  readonly trail: Trail;
  readonly isBlock?: boolean;
  /** How often the stairs that it draws have been turned a quarter, clockwise. */
  readonly turns?: number;
}

const LOW_WALL_FEET = 5;

/** What the GM has picked in the Terrain tool for one scene, and what a stroke then does. */
export class Toolbox {
  tool: Tool = "paint";
  preset: Preset = "difficult";
  marks: Partial<Terrain>;
  wallTop: number | null;
  #selectedId: string | null | undefined;

  constructor(readonly scene: Scene.Implementation) {
    this.marks = marksOfPreset(this.preset, scene);
    this.wallTop = fromFeet(scene, LOW_WALL_FEET);
  }

  get frame(): Frame {
    return frameOf(this.scene);
  }

  /** The marking that the edit tool has picked. */
  get selected(): Marking | undefined {
    if (this.tool !== "edit") return undefined;
    return markingsOf(this.scene, viewedLevel()).find(({ behavior }) => behavior.uuid === this.#selectedId);
  }

  get drawsRamps(): boolean {
    return this.preset === "ramp" && BRUSHES.some((brush) => brush === this.tool);
  }

  /** The stairs that are being edited, or else those that were just drawn. */
  get turnable(): Marking | undefined {
    const marking = this.drawsRamps ? markingsOf(this.scene, viewedLevel()).at(-1) : this.selected;
    return typeof marking?.terrain?.rampTop === "number" ? marking : undefined;
  }

  /** Turns them a quarter, clockwise. */
  async turn(): Promise<void> {
    // The stroke that draws them may not be saved yet.
    await editsSaved();
    const { turnable } = this;
    if (turnable) await changeTerrain(this.scene, turnable, ({ direction }) => ({ direction: turned(direction, 1) }));
  }

  choosePreset(preset: Preset): void {
    this.preset = preset;
    this.marks = { ...marksOfPreset(preset, this.scene), secret: this.marks.secret ?? false };
  }

  /** What the stroke would touch, and in which colour to show it. */
  preview(stroke: Stroke | undefined): { outlines: Pixel[][]; color: string } {
    const { selected } = this;
    const color = BRUSHES.some((brush) => brush === this.tool) ? LOOKS[this.preset].color : "#ffffff";
    const outlines = selected ? outlinesOf(selected.region) : [];
    if (stroke && (this.tool !== "walls" || stroke.isBlock)) {
      const swath = this.#swathOf(stroke);
      outlines.push(...swath.loops.map(({ corners }) => corners));
      const uphill = this.#uphillOf(stroke, swath);
      if (uphill !== undefined) outlines.push(arrowOver(swath.cells, uphill, this.frame));
    }
    if (stroke && this.tool === "walls") outlines.push(...this.#wallsOf(stroke).map(endsOf));
    return { outlines, color };
  }

  async apply(stroke: Stroke): Promise<void> {
    const { scene, tool } = this;
    if (tool === "edit") return this.#select(stroke.trail[0]);
    if (tool === "walls") return setWallTops(scene, this.#wallsOf(stroke), this.wallTop);
    if (tool === "erase") return eraseTerrain(scene, viewedLevel(), this.#swathOf(stroke).cells);
    const swath = this.#swathOf(stroke);
    const direction = this.#uphillOf(stroke, swath) ?? this.marks.direction ?? 0;
    return markTerrain(scene, viewedLevel(), swath, { ...this.marks, direction });
  }

  /** Undefined unless the stroke makes a ramp. */
  #uphillOf(stroke: Stroke, { cells }: Swath): number | undefined {
    const { scene, marks, frame } = this;
    if (!this.drawsRamps || !cells.length) return undefined;
    const ramp = { cells, bottom: toFeet(scene, marks.height ?? 0), top: toFeet(scene, marks.rampTop ?? 0) };
    const board = trueBoardAt(scene, viewedLevel());
    const uphill = marks.direction ?? uphillOf(ramp, this.#brushOf(stroke), stroke.trail, frame, board);
    return turned(uphill, stroke.turns ?? 0);
  }

  #brushOf({ isBlock }: Stroke): Brush {
    return isBlock ? "block" : (BRUSHES.find((brush) => brush === this.tool) ?? "paint");
  }

  #swathOf(stroke: Stroke) {
    return swathOf(this.#brushOf(stroke), stroke.trail, this.frame, trueBoardAt(this.scene, viewedLevel()));
  }

  #wallsOf(stroke: Stroke): WallDocument.Implementation[] {
    const { frame } = this;
    if (!stroke.isBlock) return wallsNear(pixelsAlong(stroke.trail, frame), frame);
    const centres = this.#swathOf(stroke).cells.map((cell) => frame.centreOf(cell));
    return wallsNear(centres, frame);
  }

  /** Picks the topmost terrain at a pixel, and each time again the one beneath. */
  #select(pixel: Pixel): void {
    const board = trueBoardAt(this.scene, viewedLevel());
    const key = cellKey(this.frame.cellAt(pixel));
    const ids = markingsOf(this.scene, viewedLevel())
      .filter((marking) => marking.terrain && cellsOfMarking(marking, board).some((cell) => cellKey(cell) === key))
      .map(({ behavior }) => behavior.uuid);
    const index = ids.findIndex((id) => id === this.#selectedId);
    this.#selectedId = ids.at(Math.max(index, 0) - 1);
  }
}
