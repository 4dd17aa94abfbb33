import { type Position, type Reached, type Turn, withExtraMove } from "../../../core/index.js";
import { termOf } from "../../fight/command-names.js";
import { localize } from "../../host/text.js";
import { fillOutlines, strokeOutlines, textureOf, tint } from "../../terrain/drawing.js";
import type { Frame, Pixel } from "../../terrain/frame.js";
import type { Look } from "../../terrain/kinds.js";
import type { LegendEntry } from "../../terrain/legend.js";
import { distinctCells, outlinesOfCells } from "../../terrain/outline.js";
import { cellsCovered, outlineOfReach, type Reach, searchReach } from "./reach.js";

export const SHADES = {
  move: { color: "#5fe0a0", pattern: "M4 4h16v16H4z" },
  extraMove: { color: "#ffcf5c", pattern: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" },
  threat: { color: "#ff6b5e", pattern: "M0 24L24 0M0 12L12 0M12 24l12-12" },
} as const satisfies Record<string, Look>;

const MARKS = {
  provokes: { color: "#ff8378", pattern: "M6 6l12 12M18 6L6 18M5 14l5 5M19 14l-5 5" },
  harmed: { color: "#ffcf5c", pattern: "M12 4l9 15H3zM12 10v4M12 16v1" },
  climbs: { color: "#f0c896", pattern: "M8 5v14M16 5v14M8 9h8M8 15h8" },
  swims: { color: "#7dbcff", pattern: "M4 9q4-4 8 0t8 0M4 15q4-4 8 0t8 0" },
  clearShot: { color: "#ffffff", pattern: "M12 3v5M12 16v5M3 12h5M16 12h5M12 6a6 6 0 1 0 .01 0" },
} as const satisfies Record<string, Look>;

type Marked = Reached & { readonly clearShot?: boolean };
type Mark = keyof typeof MARKS;
const MARK_NAMES: readonly Mark[] = ["provokes", "harmed", "climbs", "swims", "clearShot"];

type ReachPart = keyof Reach;

/** On a grid, of the cells that only this part covers. Without one, the extra move's outline holds the move's. */
function* outlinesOf(
  turn: Turn,
  places: readonly Reached[],
  part: ReachPart,
  frame: Frame,
): Generator<void, Pixel[][]> {
  if (frame.kind !== "gridless") {
    const cells = distinctCells(places.flatMap((place) => cellsCovered(turn, place)));
    yield;
    return outlinesOfCells(cells, frame);
  }
  const moving = part === "move" ? turn : withExtraMove(turn);
  const rings = moving && places.length ? yield* outlineOfReach(moving) : [];
  return rings.filter((ring) => ring.length > 2).map((ring) => ring.map((point) => frame.pixelOf(point)));
}

/** Tints what is in the outlines, and strokes them: dashed for an extra move, so that it can be told without colour. */
function shade(outlines: readonly Pixel[][], part: ReachPart, frame: Frame): PIXI.Graphics {
  const { color } = SHADES[part];
  const graphics = new PIXI.Graphics().beginFill(tint(color), part === "move" ? 0.26 : 0.18);
  fillOutlines(graphics, outlines);
  graphics.endFill();
  strokeOutlines(graphics, outlines, { color, width: 6, isDashed: part === "extraMove" }, frame);
  return graphics;
}

/** From the water every way swims, and from a face every way climbs: a mark on every place would tell nothing. */
function tellingMarks(places: readonly Marked[]): Mark[] {
  const isEverywhere = (mark: Mark) => places.every((place) => place[mark] || place.cost === 0);
  return MARK_NAMES.filter(
    (mark) => places.some((place) => place[mark]) && !((mark === "swims" || mark === "climbs") && isEverywhere(mark)),
  );
}

/** Small badges, under the middle of each place, for what the cheapest way there involves. */
function* markPlaces(
  badges: PIXI.Container,
  turn: Turn,
  places: readonly Marked[],
  shown: readonly Mark[],
  frame: Frame,
): Generator<void, void> {
  const size = 0.32 * frame.scene.grid.size;
  for (const place of places) {
    const marks = shown.filter((mark) => place[mark]);
    if (!marks.length) continue;
    const centres = cellsCovered(turn, place).map((cell) => frame.centreOf(cell));
    const middle = (axis: keyof Pixel) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
    marks.forEach((mark, index) => {
      const badge = badges.addChild(new PIXI.Sprite(textureOf(MARKS[mark], "badge")));
      badge.width = badge.height = size;
      badge.position.set(middle("x") + (index - marks.length / 2) * size, middle("y") + size / 3);
    });
    yield;
  }
}

function legendOfReach(turn: Turn, far: readonly Marked[], marks: readonly Mark[]): LegendEntry[] {
  return [
    { ...SHADES.move, label: localize("FLEETFOOT.Reach.WithinMove") },
    ...(far.length ? [{ ...SHADES.extraMove, label: termOf(turn.rules, "extraMove") }] : []),
    ...marks.map((mark) => ({ ...MARKS[mark], label: localize(`FLEETFOOT.Reach.Mark.${mark}`) })),
  ];
}

/** Searches, and then draws into `picture`, pausing between pieces of work. Gives the legend for what it drew. */
export function* drawReach(
  picture: PIXI.Container,
  turn: Turn,
  frame: Frame,
  hasClearShot?: (from: Position) => boolean,
): Generator<void, LegendEntry[]> {
  const reach: Record<keyof Reach, Marked[]> = { ...(yield* searchReach(turn)) };
  // An extra move takes the action that the shot would need.
  reach.move = [...reach.move];
  for (const [index, place] of hasClearShot ? reach.move.entries() : []) {
    reach.move[index] = { ...place, clearShot: hasClearShot?.(place.at) };
    yield;
  }
  const marks = tellingMarks([...reach.move, ...reach.extraMove]);
  for (const part of ["extraMove", "move"] as const) {
    const outlines = yield* outlinesOf(turn, reach[part], part, frame);
    yield;
    picture.addChild(shade(outlines, part, frame));
    yield;
    yield* markPlaces(picture.addChild(new PIXI.Container()), turn, reach[part], marks, frame);
  }
  return legendOfReach(turn, reach.extraMove, marks);
}
