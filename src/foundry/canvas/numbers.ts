import { mobOf } from "../fight/mobs.js";
import { createLabel } from "../terrain/drawing.js";
import { frameOf } from "../terrain/frame.js";

const badges = new WeakMap<Token.Implementation, PIXI.Text>();

function drawNumber(token: Token.Implementation): void {
  const { document } = token;
  const text = `${mobOf(document)?.number ?? ""}`;
  let badge = badges.get(token);
  if (badge && (badge.destroyed || badge.text !== text)) {
    if (!badge.destroyed) badge.destroy();
    badges.delete(token);
    badge = undefined;
  }
  if (!text || !document.parent) return;
  badge ??= token.addChild(
    Object.assign(createLabel(text, { x: 0, y: 0 }, frameOf(document.parent)), { name: "number" }),
  );
  badges.set(token, badge);
  const [{ width, height }, inset] = [document.getSize(), 0.17 * document.parent.grid.size];
  badge.position.set(width - inset, height - 1.3 * inset);
}

/** Shows the number of each token of a mob in its corner. */
export function showNumbers(): void {
  Hooks.on("refreshToken", drawNumber);
  Hooks.on("updateToken", ({ object }, changes) => "name" in changes && object && drawNumber(object));
}
