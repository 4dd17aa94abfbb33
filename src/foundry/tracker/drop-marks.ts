import type { Forecast } from "../../core/index.js";
import { tokenIn } from "../fight/holders.js";
import { localize } from "../host/text.js";
import { createLabel, showOverScene, tint } from "../terrain/drawing.js";
import { frameOf } from "../terrain/frame.js";

const COLOR = "#ff6b5e";
/** So many of the places say how often. */
const LABELLED = 5;

let marks: PIXI.Container | undefined;

/** Marks the map where heroes dropped in a forecast, the larger the more often. With nothing given it clears the marks. */
export function markDrops(combat?: Combat.Implementation, forecast?: Forecast): void {
  if (marks && !marks.destroyed) marks.destroy({ children: true });
  const scene = combat && tokenIn(combat, Object.keys(forecast?.drops ?? {}).at(0))?.parent;
  if (!forecast || !scene?.isView) return;
  const [{ places, fights }, frame] = [forecast, frameOf(scene)];
  marks = showOverScene("drops", new PIXI.Container());
  const graphics = marks.addChild(new PIXI.Graphics());
  places.forEach(({ at: [column, row], count }, index) => {
    const centre = frame.centreOf([column, row]);
    const radius = scene.grid.size * (0.1 + 0.35 * Math.sqrt(count / places[0].count));
    graphics.lineStyle(2, 0, 0.6).beginFill(tint(COLOR), 0.6).drawCircle(centre.x, centre.y, radius).endFill();
    const chance = Math.round((100 * count) / fights);
    if (index < LABELLED && chance > 0)
      marks?.addChild(createLabel(localize("FLEETFOOT.Aim.Chance", { chance }), centre, frame));
  });
}
