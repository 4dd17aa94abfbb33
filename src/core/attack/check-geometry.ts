import type { Board } from "../board/board.js";
import { checkPosition } from "../creature/check-creature.js";
import { checkChoice, checkNumber, checkObject, checkOptionalNumber, LIMITS, refuseInput } from "../validate.js";
import type { Weapon } from "./aim.js";
import { FORCES, type Force } from "./forced-moves.js";
import { SHAPES, type AreaShape } from "./shapes.js";

/** In cells, since the work grows with them and not with feet. */
export const GEOMETRY_LIMITS = { areaSize: 60, lineLength: 200, lineWidth: 20, forcedSteps: 60 } as const;

export function checkWeapon(weapon: Weapon): void {
  checkObject(weapon, "weapon");
  const { reach, range, longRange } = weapon;
  checkOptionalNumber(reach, "weapon.reach", { min: 0, max: LIMITS.elevation });
  checkOptionalNumber(range, "weapon.range", { min: 0, max: LIMITS.elevation });
  if (longRange !== undefined && range === undefined)
    refuseInput("weapon.range", "a number, beside a longRange", range);
  checkOptionalNumber(longRange, "weapon.longRange", { min: range, max: LIMITS.elevation });
}

export function checkShape(area: AreaShape, { cellSize }: Board): void {
  checkObject(area, "area");
  const { shape, size, at, width } = area;
  const { areaSize, lineLength, lineWidth } = GEOMETRY_LIMITS;
  checkChoice(shape, "area.shape", SHAPES);
  checkNumber(size, "area.size", { min: 0, max: (shape === "line" ? lineLength : areaSize) * cellSize });
  checkOptionalNumber(width, "area.width", { min: 0, max: lineWidth * cellSize });
  if (at === undefined) return shape === "burst" ? undefined : refuseInput("area.at", `a position for a ${shape}`, at);
  checkPosition(at, "area.at", false);
  for (const axis of [0, 1])
    checkNumber(at[axis], `area.at[${axis}]`, { min: -LIMITS.boardSide, max: 2 * LIMITS.boardSide });
}

export function checkForce(force: Force, { cellSize }: Board): void {
  checkObject(force, "force");
  checkChoice(force.kind, "force.kind", FORCES);
  checkNumber(force.distance, "force.distance", { min: 0, max: GEOMETRY_LIMITS.forcedSteps * cellSize });
}
