import type { Board, Cell } from "../../../core/index.js";
import { viewedLevel } from "../../host/versions.js";
import { fogOver, trueBoardAt } from "../../terrain/boards.js";
import { type Frame, frameOf, type Pixel } from "../../terrain/frame.js";
import { type Kind, kindName, kindsOf, LOOKS } from "../../terrain/kinds.js";
import { cellsOfMarking, type Marking, markingsOf, outlinesOf } from "../../terrain/markings.js";
import { traceCells } from "../../terrain/outline.js";
import { beginPattern, createLabel, fillOutlines, strokeOutlines } from "../../terrain/drawing.js";
import { describeMarking } from "./labels.js";
import { showInLegend } from "../../terrain/legend.js";

interface Drawn {
  /** How many of its cells the user had seen. */
  readonly seen: number;
  readonly parts: readonly PIXI.Container[];
}

/** The centre of the cell nearest the middle; clear of any bridge, which has a label of its own. */
function labelSpot(marking: Marking, cells: readonly Cell[], board: Board, frame: Frame): Pixel {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean(0), mean(1)];
  const isBridged = (cell: Cell) => marking.area.deck === undefined && board.groundAt(...cell)?.deck !== undefined;
  const distance = (cell: Cell) => (isBridged(cell) ? Infinity : Math.hypot(cell[0] - x, cell[1] - y));
  return frame.centreOf(cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)));
}

/** Shows the terrain that this user may know of, by pattern and label. Only what has changed is drawn again. */
export class TerrainOverlay extends PIXI.Container {
  readonly #shapes = this.addChild(new PIXI.Container());
  readonly #labels = this.addChild(new PIXI.Container());
  #drawn = new Map<Marking, Drawn>();

  show(scene: Scene.Implementation): void {
    const level = viewedLevel();
    const board = trueBoardAt(scene, level);
    const fog = fogOver(scene, level);
    const drawn = new Map<Marking, Drawn>();
    for (const marking of markingsOf(scene, level)) {
      if (marking.terrain?.secret && !game.user.isGM) continue;
      const before = this.#drawn.get(marking);
      const cells = cellsOfMarking(marking, board);
      const seen = fog ? cells.filter((cell) => fog.hasSeen(...cell)) : cells;
      if (before?.seen === seen.length) drawn.set(marking, before);
      else if (seen.length) {
        const parts = this.#draw(marking, seen, seen.length === cells.length, board, frameOf(scene));
        drawn.set(marking, { seen: seen.length, parts });
      }
    }
    this.#keepOnly(drawn);
    const kinds = new Set<Kind>([...drawn.keys()].flatMap((marking) => kindsOf(marking, scene)));
    const entries = [...kinds].map((kind) => ({ ...LOOKS[kind], label: kindName(kind) }));
    showInLegend("terrain", entries);
  }

  hide(): void {
    this.#keepOnly(new Map());
    showInLegend("terrain", []);
  }

  #keepOnly(drawn: Map<Marking, Drawn>): void {
    for (const [marking, old] of this.#drawn) {
      if (drawn.get(marking) !== old) for (const part of old.parts) part.destroy();
    }
    this.#drawn = drawn;
  }

  /** On a grid it draws the cells that are charged, whatever the region's own shape. */
  #draw(marking: Marking, cells: readonly Cell[], isWhole: boolean, board: Board, frame: Frame): PIXI.Container[] {
    const kinds = kindsOf(marking, frame.scene);
    if (!kinds.length) return [];
    const isExact = isWhole && frame.kind === "gridless";
    const outlines = isExact ? outlinesOf(marking.region) : traceCells(cells, frame).map(({ corners }) => corners);
    const graphics = this.#shapes.addChild(new PIXI.Graphics());
    beginPattern(graphics, LOOKS[kinds[0]], frame);
    fillOutlines(graphics, outlines);
    graphics.endFill();
    const pen = { color: LOOKS[kinds[0]].color, width: 5, isDashed: marking.terrain?.secret };
    strokeOutlines(graphics, outlines, pen, frame);
    const label = createLabel(describeMarking(marking, frame.scene), labelSpot(marking, cells, board, frame), frame);
    return [graphics, this.#labels.addChild(label)];
  }
}
