import type { Cell } from "../../../core/index.js";
import { viewedLevel } from "../../host/versions.js";
import { fogOver, trueBoardAt } from "../../terrain/boards.js";
import { beginPattern, createLabel, fillOutlines, strokeOutlines } from "../../terrain/drawing.js";
import { type Frame, frameOf } from "../../terrain/frame.js";
import { type Kind, kindName, kindsOf, LOOKS } from "../../terrain/kinds.js";
import { showInLegend } from "../../terrain/legend.js";
import { cellsOfMarking, type Marking, markingsOf, outlinesOf } from "../../terrain/markings.js";
import { traceCells } from "../../terrain/outline.js";
import { describeMarking } from "./labels.js";
import { placeLabels } from "./placing.js";

interface Drawn {
  readonly shape: PIXI.Graphics;
  readonly label: PIXI.Text;
  /** Those that the user had seen. */
  readonly cells: readonly Cell[];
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
      const seen = fog?.seenCellsOf(marking, board) ?? cells;
      if (before?.cells.length === seen.length) drawn.set(marking, before);
      else if (seen.length && kindsOf(marking, scene).length) {
        drawn.set(marking, this.#draw(marking, seen, seen.length === cells.length, frameOf(scene)));
      }
    }
    const isSame = drawn.size === this.#drawn.size && [...drawn].every(([key, one]) => this.#drawn.get(key) === one);
    if (!isSame) placeLabels(drawn, board, frameOf(scene));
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
      if (drawn.get(marking) !== old) for (const part of [old.shape, old.label]) part.destroy();
    }
    this.#drawn = drawn;
  }

  /** On a grid it draws the cells that are charged, whatever the region's own shape. */
  #draw(marking: Marking, cells: readonly Cell[], isWhole: boolean, frame: Frame): Drawn {
    const kinds = kindsOf(marking, frame.scene);
    const isExact = isWhole && frame.kind === "gridless";
    const outlines = isExact ? outlinesOf(marking.region) : traceCells(cells, frame).map(({ corners }) => corners);
    const graphics = this.#shapes.addChild(new PIXI.Graphics());
    beginPattern(graphics, LOOKS[kinds[0]], frame);
    fillOutlines(graphics, outlines);
    graphics.endFill();
    const pen = { color: LOOKS[kinds[0]].color, width: 5, isDashed: marking.terrain?.secret };
    strokeOutlines(graphics, outlines, pen, frame);
    const label = createLabel(describeMarking(marking, frame.scene), frame.centreOf(cells[0]), frame);
    return { shape: graphics, label: this.#labels.addChild(label), cells };
  }
}
