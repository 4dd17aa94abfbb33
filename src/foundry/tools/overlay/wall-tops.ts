import { isOnLevel, viewedLevel } from "../../host/versions.js";
import { createLabel, strokeOutlines } from "../../terrain/drawing.js";
import type { Frame } from "../../terrain/frame.js";
import { defaultTopOf, givenTopOf } from "../../terrain/heights.js";
import { endsOf } from "../../terrain/walls.js";
import { lengthText } from "./labels.js";

type Wall = WallDocument.Implementation;

export const wallsInView = (scene: Scene.Implementation): Wall[] =>
  scene.walls.contents.filter((wall) => wall.move && isOnLevel(wall, viewedLevel()));

/** Draws the walls for the GM: dashed if one can pass over them, and labelled if the top is their own. */
export function drawWallTops(into: PIXI.Container, frame: Frame): void {
  const { scene } = frame;
  const walls = wallsInView(scene);
  const isLow = (wall: Wall) => (givenTopOf(wall, viewedLevel()) ?? defaultTopOf(scene)) !== undefined;
  const graphics = into.addChild(new PIXI.Graphics());
  strokeOutlines(graphics, walls.filter((wall) => !isLow(wall)).map(endsOf), { color: "#f4f1e6", width: 4 }, frame);
  strokeOutlines(graphics, walls.filter(isLow).map(endsOf), { color: "#ffd166", width: 5, isDashed: true }, frame);
  for (const wall of walls) {
    const top = givenTopOf(wall, viewedLevel());
    if (top === undefined) continue;
    const [from, to] = endsOf(wall);
    into.addChild(createLabel(lengthText(top, scene), { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, frame));
  }
}
