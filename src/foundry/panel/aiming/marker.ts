import type { Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { sceneOf } from "../../terrain/boards.js";
import { emptyContainer, strokeOutlines } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import { placementOf } from "../../terrain/positions.js";
import type { Forecast } from "./forecast.js";

const COLORS = { good: "#c3abff", warn: "#ffcf5c", bad: "#ff6b5e" };

/** A dashed box where the user points, and a ghost of the token where it would arrive. */
export function drawMarker(marker: PIXI.Container, token: Token, aim: Position, { arrival, tone }: Forecast): void {
  const { width, height } = token.getSize();
  const graphics = new PIXI.Graphics();
  const outline = (position: Position, isDashed: boolean) => {
    const { x, y } = placementOf(token, position);
    const corners = [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
    strokeOutlines(graphics, [corners], { color: COLORS[tone], width: 5, isDashed }, frameOf(sceneOf(token)));
  };
  emptyContainer(marker);
  outline(aim, true);
  marker.addChild(graphics);
  if (!arrival) return;
  outline(arrival, false);
  const ghost = marker.addChild(new PIXI.Sprite(token.object?.mesh?.texture ?? undefined));
  const { x, y } = placementOf(token, arrival);
  Object.assign(ghost, { x, y, width, height, alpha: 0.65 });
}
