import type { Position, Proposal } from "../../core/index.js";
import { type Token, tokenIn } from "../fight/holders.js";
import { mobOf } from "../fight/mobs.js";
import { onProposalsChange, proposalsShown, wish } from "../fight/proposals.js";
import { sceneOf } from "../terrain/boards.js";
import { createLabel, drawCells, emptyContainer, showOverScene, tint } from "../terrain/drawing.js";
import { frameOf, type Pixel } from "../terrain/frame.js";
import { boxOf, centreOf, placementOf, positionCentredOn } from "../terrain/positions.js";
import { drawMarker } from "./aiming/marker.js";
import { consume, isPicking, TONE_COLORS } from "./aiming/picker.js";
import { isInBox } from "./aiming/targets.js";

/** A token's picture where it is proposed to go. The GM can drag it. */
interface Ghost {
  readonly token: Token;
  readonly at: Position;
  readonly picture: PIXI.Container;
}

let layer: PIXI.Container | undefined;
let ghosts: Ghost[] = [];
let dragging: AbortController | undefined;

function drawLine(graphics: PIXI.Graphics, points: readonly Pixel[], color: string, unit: number): void {
  graphics.lineStyle(5 * unit, tint(color), 0.85).moveTo(points[0].x, points[0].y);
  for (const { x, y } of points.slice(1)) graphics.lineTo(x, y);
}

function drawProposal(into: PIXI.Container, token: Token, { path, at, withdrawal, targets, area }: Proposal): void {
  const frame = frameOf(sceneOf(token));
  const unit = frame.scene.grid.size / 100;
  if (area) into.addChild(drawCells(area, { color: TONE_COLORS.bad, width: 3, isDashed: true }, frame));
  const graphics = into.addChild(new PIXI.Graphics());
  const way = [centreOf(token), ...[...path, ...withdrawal].map((step) => centreOf(token, step))];
  drawLine(graphics, way, TONE_COLORS.good, unit);
  if (withdrawal.length > 0) graphics.drawCircle(way[way.length - 1].x, way[way.length - 1].y, 14 * unit);
  for (const target of targets.flatMap((id) => token.parent?.tokens.get(id) ?? [])) {
    const [from, to] = [centreOf(token, at), centreOf(target)];
    // It stops short of the target's face.
    const share = 1 - (30 * unit) / Math.max(30 * unit, Math.hypot(to.x - from.x, to.y - from.y));
    const tip = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    if (!area) drawLine(graphics, [from, tip], TONE_COLORS.bad, unit);
    graphics
      .lineStyle(0)
      .beginFill(tint(TONE_COLORS.bad))
      .drawCircle(tip.x, tip.y, 10 * unit)
      .endFill();
  }
  if (path.length === 0) return;
  const picture = into.addChild(Object.assign(new PIXI.Container(), { name: token.name }));
  drawMarker(picture, token, at, { text: "", tone: "good", arrival: at });
  const { number } = mobOf(token) ?? {};
  if (number) picture.addChild(createLabel(`${number}`, centreOf(token, at), frame));
  ghosts.push({ token, at, picture });
}

function draw(): void {
  dragging?.abort();
  ghosts = [];
  if (layer && !layer.destroyed) emptyContainer(layer);
  for (const proposal of proposalsShown()) {
    const token = game.combat ? tokenIn(game.combat, proposal.who) : undefined;
    if (!token?.object) continue;
    if (!layer?.parent) layer = showOverScene("ghosts", new PIXI.Container());
    drawProposal(layer, token, proposal);
  }
}

const pixelOf = ({ clientX: x, clientY: y }: PointerEvent): Pixel => canvas.canvasCoordinatesFromClient({ x, y });

/** A real token under the pointer comes first. */
function ghostUnder(event: PointerEvent): Ghost | undefined {
  if (ghosts.length === 0 || event.button !== 0 || event.target !== canvas.app?.view) return undefined;
  const pixel = pixelOf(event);
  const isFree =
    canvas.tokens?.active && !isPicking() && !canvas.scene?.tokens.some((each) => isInBox(boxOf(each), pixel));
  return isFree ? ghosts.find(({ token, at }) => isInBox(boxOf(token, at), pixel)) : undefined;
}

function drag(event: PointerEvent): void {
  const ghost = ghostUnder(event);
  if (!ghost) return;
  consume(event);
  const { token, at, picture } = ghost;
  const [origin, centre, grip] = [placementOf(token, at), centreOf(token, at), pixelOf(event)];
  const placeUnder = (moved: PointerEvent) => {
    const { x, y } = pixelOf(moved);
    return positionCentredOn(token, { x: centre.x + x - grip.x, y: centre.y + y - grip.y });
  };
  const follow = (moved: PointerEvent) => {
    const { x, y } = placementOf(token, placeUnder(moved));
    picture.position.set(x - origin.x, y - origin.y);
  };
  const drop = (released: PointerEvent) => {
    const to = placeUnder(released);
    draw();
    if (to[0] !== at[0] || to[1] !== at[1]) wish(token.id ?? "", { at: to });
  };
  dragging = new AbortController();
  const first = { capture: true, signal: dragging.signal };
  addEventListener("pointermove", follow, first);
  addEventListener("pointerup", drop, first);
  addEventListener("keydown", (key) => key.key === "Escape" && (consume(key), draw()), first);
}

/** Shows the GM each proposed turn on the map. */
export function showGhosts(): void {
  onProposalsChange(draw);
  Hooks.on("canvasReady", draw);
  // Capturing on the window comes before PIXI's listeners.
  addEventListener("pointerdown", drag, { capture: true });
}
