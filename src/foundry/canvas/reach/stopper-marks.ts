import { stoppersIn } from "../../fight/stoppers.js";
import { localize } from "../../host/text.js";
import { levelOfToken, viewedLevel } from "../../host/versions.js";
import { strokeOutlines } from "../../terrain/drawing.js";
import { frameOf, type Pixel } from "../../terrain/frame.js";
import type { LegendEntry } from "../../terrain/legend.js";
import { centreOf } from "../../terrain/positions.js";

type Token = TokenDocument.Implementation;

const LOOK = { color: "#d9a6ff", pattern: "M12 2l10 10-10 10L2 12z" };

function diamondAround(token: Token): Pixel[] {
  const { x, y } = centreOf(token);
  const radius = 0.72 * token.getSize().width;
  return [
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ];
}

/** The GM owns every caster, and is shown the players' and the selected one. */
const isOfInterest = (caster: Token): boolean =>
  caster.parent === canvas.scene &&
  levelOfToken(caster) === viewedLevel() &&
  (caster.actor?.hasPlayerOwner === true || caster.object?.controlled === true);

/** Frames each enemy who can stop a spell, with a line to the caster. */
export function drawStoppers(graphics: PIXI.Graphics): LegendEntry[] {
  const pairs = (game.combat ? stoppersIn(game.combat) : [])
    .filter(({ caster }) => isOfInterest(caster))
    .flatMap(({ caster, able }) => able.map((enemy) => [caster, enemy]));
  if (!pairs.length || !canvas.scene) return [];
  const frame = frameOf(canvas.scene);
  const lines = pairs.map((pair) => pair.map((token) => centreOf(token)));
  const diamonds = pairs.map(([, enemy]) => diamondAround(enemy));
  strokeOutlines(graphics, lines, { color: LOOK.color, width: 3, isDashed: true }, frame);
  strokeOutlines(graphics, diamonds, { color: LOOK.color, width: 5 }, frame);
  return [{ ...LOOK, label: localize("FLEETFOOT.Reach.Stoppers.Legend") }];
}
