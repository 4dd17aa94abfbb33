import type { Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { sceneOf } from "../../terrain/boards.js";
import { strokeOutlines } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import { boxOf, placementOf } from "../../terrain/positions.js";
import type { Landing } from "./landing.js";
import { TONE_COLORS } from "./picker.js";

/** A dashed box where the user points, and a ghost of the token where it would arrive. */
export function drawMarker(marker: PIXI.Container, token: Token, aim: Position, { arrival, tone }: Landing): void {
  const { width, height } = token.getSize();
  const graphics = new PIXI.Graphics();
  const outline = (position: Position, isDashed: boolean) =>
    strokeOutlines(
      graphics,
      [boxOf(token, position)],
      { color: TONE_COLORS[tone], width: 5, isDashed },
      frameOf(sceneOf(token)),
    );
  outline(aim, true);
  marker.addChild(graphics);
  if (!arrival) return;
  outline(arrival, false);
  const ghost = marker.addChild(new PIXI.Sprite(token.object?.mesh?.texture ?? undefined));
  const { x, y } = placementOf(token, arrival);
  Object.assign(ghost, { x, y, width, height, alpha: 0.65 });
}
