import type { Position } from "../../core/index.js";
import type { Frame, Pixel } from "./frame.js";
import type { Look } from "./kinds.js";
import { distinctCells, outlinesOfCells } from "./outline.js";

const INK = "#14161c";

/** A colour such as "#5fe0a0", as the number that Foundry's graphics take. */
export const tint = (color: string): number => Number.parseInt(color.slice(1), 16);

const TILE = 24;
const TILE_PIXELS = 128;
const textures = new Map<Look, PIXI.Texture>();

const PAINTERS = {
  tile(pen: CanvasRenderingContext2D, { color, pattern }: Look): void {
    Object.assign(pen, { fillStyle: `${color}30` }).fillRect(0, 0, TILE, TILE);
    // A dark stroke under the coloured one shows on pale maps as well as dark ones.
    Object.assign(pen, { strokeStyle: `${INK}90`, lineWidth: 2.2 }).stroke(new Path2D(pattern));
    Object.assign(pen, { strokeStyle: color, lineWidth: 1 }).stroke(new Path2D(pattern));
  },
  badge(pen: CanvasRenderingContext2D, { color, pattern }: Look): void {
    pen.arc(TILE / 2, TILE / 2, TILE / 2, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${INK}c0` }).fill();
    Object.assign(pen, { strokeStyle: color, lineWidth: 2.4 }).stroke(new Path2D(pattern));
  },
};

/** A look is painted once, in the one form in which it is used. */
export function textureOf(look: Look, form: keyof typeof PAINTERS): PIXI.Texture {
  const known = textures.get(look);
  // Foundry may have freed it along with a scene.
  if (known?.valid) return known;
  const image = Object.assign(document.createElement("canvas"), { width: TILE_PIXELS, height: TILE_PIXELS });
  const pen = image.getContext("2d");
  if (pen) {
    pen.scale(TILE_PIXELS / TILE, TILE_PIXELS / TILE);
    pen.lineJoin = pen.lineCap = "round";
    PAINTERS[form](pen, look);
  }
  const texture = PIXI.Texture.from(image);
  textures.set(look, texture);
  return texture;
}

/** Begins a fill of one tile to a cell. */
export function beginPattern(graphics: PIXI.Graphics, look: Look, frame: Frame): void {
  const scale = frame.scene.grid.size / TILE_PIXELS;
  graphics.beginTextureFill({
    texture: textureOf(look, "tile"),
    matrix: new PIXI.Matrix().scale(scale, scale),
    alpha: 0.85,
  });
}

/** Fills what lies inside an odd number of the outlines, which must not cross. */
export function fillOutlines(graphics: PIXI.Graphics, outlines: readonly Pixel[][]): void {
  const polygons = outlines.map((outline) => new PIXI.Polygon(outline));
  const around = outlines.map(([from, to], own) => {
    // Outlines may share corners, so the middle of an edge is tested.
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    return polygons.filter((polygon, index) => index !== own && polygon.contains(x, y));
  });
  polygons.forEach((polygon, index) => {
    const depth = around[index].length;
    if (depth % 2) return;
    graphics.drawPolygon(polygon).beginHole();
    polygons.forEach((hole, other) => {
      if (around[other].length === depth + 1 && around[other].includes(polygon)) graphics.drawPolygon(hole);
    });
    graphics.endHole();
  });
}

export interface Pen {
  readonly color: string;
  /** In hundredths of a cell. */
  readonly width: number;
  readonly isDashed?: boolean;
}

function dash(graphics: PIXI.Graphics, from: Pixel, to: Pixel, length: number): void {
  const dashes = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / length));
  const at = (part: number) => [from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part] as const;
  for (let index = 0; index < dashes; index++) {
    graphics.moveTo(...at((index + 0.2) / dashes)).lineTo(...at((index + 0.8) / dashes));
  }
}

/** Strokes closed outlines over a dark edge. */
export function strokeOutlines(graphics: PIXI.Graphics, outlines: readonly Pixel[][], pen: Pen, frame: Frame): void {
  const unit = frame.scene.grid.size / 100;
  const passes = [
    { color: INK, alpha: 0.6, width: (pen.width + 3) * unit },
    { color: pen.color, alpha: 1, width: pen.width * unit },
  ];
  for (const pass of passes) {
    graphics.lineStyle(pass.width, tint(pass.color), pass.alpha);
    for (const outline of outlines) {
      if (!pen.isDashed) graphics.drawPolygon(outline);
      else outline.forEach((from, index) => dash(graphics, from, outline[(index + 1) % outline.length], 25 * unit));
    }
  }
  graphics.lineStyle(0);
}

const LABEL_PIXELS = 32;

export function createLabel(text: string, { x, y }: Pixel, frame: Frame): PIXI.Text {
  const label = new PIXI.Text(text, {
    fontFamily: "Signika, sans-serif",
    fontSize: LABEL_PIXELS,
    align: "center",
    fill: 0xffffff,
    stroke: INK,
    strokeThickness: 7,
    lineJoin: "round",
  });
  label.anchor.set(0.5);
  label.scale.set((0.3 * frame.scene.grid.size) / LABEL_PIXELS);
  label.position.set(x, y);
  return label;
}

/** Shows something above the tokens until the scene is left. Foundry itself would keep it (foundryvtt/foundryvtt#7356). */
export function showOverScene<Shown extends PIXI.Container>(name: string, shown: Shown): Shown {
  canvas.controls?.addChild(Object.assign(shown, { name, eventMode: "none" as const }));
  const hook = Hooks.on("canvasTearDown", () => shown.destroy({ children: true }));
  shown.once("destroyed", () => Hooks.off("canvasTearDown", hook));
  return shown;
}

export function emptyContainer(container: PIXI.Container): void {
  for (const child of container.removeChildren()) child.destroy({ children: true });
}

/** Tints cells of any elevations as they are seen from above, and outlines them. */
export function drawCells(cells: readonly Position[], pen: Pen, frame: Frame): PIXI.Graphics {
  const outlines = outlinesOfCells(distinctCells(cells.map(([column, row]) => [column, row])), frame);
  const graphics = new PIXI.Graphics().beginFill(tint(pen.color), 0.28);
  fillOutlines(graphics, outlines);
  graphics.endFill();
  strokeOutlines(graphics, outlines, pen, frame);
  return graphics;
}
