import { onFightChange, situationOf } from "../fight/store.js";
import { showOverScene } from "../terrain/drawing.js";

const LINK = { color: 0xffcf5c, width: 6, knot: 9 };

let links: PIXI.Graphics | undefined;
let pairs: (readonly [holder: string, held: string])[] = [];

function draw(): void {
  if (links && !links.destroyed) links.clear();
  for (const ids of pairs) {
    const [holder, held] = ids.map((id) => canvas.tokens?.get(id));
    if (!holder?.visible || !held?.visible) continue;
    if (!links?.parent) links = showOverScene("grapples", new PIXI.Graphics());
    // It stops short of both faces.
    const [from, to] = [0.3, 0.7].map((share) => ({
      x: holder.center.x + share * (held.center.x - holder.center.x),
      y: holder.center.y + share * (held.center.y - holder.center.y),
    }));
    links.lineStyle(LINK.width, LINK.color).moveTo(from.x, from.y).lineTo(to.x, to.y).drawCircle(to.x, to.y, LINK.knot);
  }
}

/** Links each holder to the creature that it holds. */
export function showGrapples(): void {
  onFightChange(() => {
    const holders = canvas.scene?.tokens.filter(({ actor }) => actor?.statuses.has("grappling") ?? false) ?? [];
    pairs = holders.flatMap((token) =>
      situationOf(token)
        .effectsOf(token.id ?? "")
        .flatMap(({ status, terms }) =>
          status === "grappling" && terms?.source ? [[token.id ?? "", terms.source] as const] : [],
        ),
    );
    draw();
  });
  Hooks.on("refreshToken", ({ id }) => pairs.some((pair) => pair.includes(id)) && draw());
}
