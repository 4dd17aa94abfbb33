import type { Board } from "../board/board.js";
import { checkPosition } from "../creature/check-creature.js";
import { checkChoice, checkNumber, checkObject, checkOptionalNumber, LIMITS, refuseInput } from "../validate.js";
import type { Weapon } from "./aim.js";
import { type Force, FORCES } from "./forced-moves.js";
import { type AreaShape, SHAPES } from "./shapes.js";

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

const mostFor = (shape: AreaShape["shape"], { cellSize }: Board) => ({
  size: GEOMETRY_LIMITS[shape === "line" ? "lineLength" : "areaSize"] * cellSize,
  width: GEOMETRY_LIMITS.lineWidth * cellSize,
});

/** An item's area is in feet, which on small cells can be too many of them. */
export const fitsBoard = ({ shape, size, width = 0 }: AreaShape, board: Board): boolean =>
  size <= mostFor(shape, board).size && width <= mostFor(shape, board).width;

export function checkShape(area: AreaShape, board: Board): void {
  checkObject(area, "area");
  const { shape, size, at, width } = area;
  checkChoice(shape, "area.shape", SHAPES);
  checkNumber(size, "area.size", { min: 0, max: mostFor(shape, board).size });
  checkOptionalNumber(width, "area.width", { min: 0, max: mostFor(shape, board).width });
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
