import { areasComingIn } from "../../fight/coming-areas.js";
import { localize } from "../../host/text.js";
import { levelOfToken, viewedLevel } from "../../host/versions.js";
import { createLabel, drawCells, emptyContainer } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";

const COLOR = "#ff9a4d";

/** Shows each area that is about to land, with its rank. One that has not started yet is dashed. */
export function drawComingAreas(into: PIXI.Container): void {
  emptyContainer(into);
  for (const { caster, cells, hasStarted, item, when } of game.combats.contents.flatMap(areasComingIn)) {
    if (!canvas.scene || caster.parent !== canvas.scene || levelOfToken(caster) !== viewedLevel() || !cells[0])
      continue;
    const frame = frameOf(canvas.scene);
    const centres = cells.map(([column, row]) => frame.centreOf([column, row]));
    const x = centres.reduce((sum, centre) => sum + centre.x, 0) / centres.length;
    const y = centres.reduce((least, centre) => Math.min(least, centre.y), Infinity) - canvas.scene.grid.size / 2;
    const label = createLabel(localize("FLEETFOOT.Aim.Coming", { item, when }), { x, y }, frame);
    into.addChild(drawCells(cells, { color: COLOR, width: 5, isDashed: !hasStarted }, frame), label);
  }
}
