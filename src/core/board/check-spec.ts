import { SPEEDS } from "../creature/creature.js";
import {
  checkChoice,
  checkList,
  checkNumber,
  checkObject,
  checkOptionalFlag,
  checkOptionalNumber,
  checkText,
  ELEVATION,
  LIMITS,
  refuseInput,
} from "../validate.js";
import { meanOf } from "./harm.js";
import { DIAGONALS, GRIDS, type Area, type BoardSpec, type Harm, type Point, type Wall } from "./spec.js";

const isPoint = (point: Point): boolean =>
  Array.isArray(point) && Number.isFinite(point[0]) && Number.isFinite(point[1]);

function checkPoint(point: Point, field: string): void {
  if (isPoint(point)) return;
  checkList(point, field);
  checkNumber(point[0], `${field}[0]`);
  checkNumber(point[1], `${field}[1]`);
}

function checkPoints(points: readonly Point[], field: string): void {
  checkList(points, field);
  const fault = points.findIndex((point) => !isPoint(point));
  if (fault >= 0) checkPoint(points[fault], `${field}[${fault}]`);
}

function checkCells(cells: readonly Point[], field: string): void {
  checkList(cells, field);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (Array.isArray(cell) && Number.isInteger(cell[0]) && Number.isInteger(cell[1])) continue;
    checkList(cell, `${field}[${index}]`);
    for (const axis of [0, 1]) checkNumber(cell[axis], `${field}[${index}][${axis}]`, { whole: true });
  }
}

export function checkWall(wall: Wall, field: string): void {
  checkObject(wall, field);
  checkPoint(wall.from, `${field}.from`);
  checkPoint(wall.to, `${field}.to`);
  checkOptionalNumber(wall.top, `${field}.top`, ELEVATION);
  checkOptionalFlag(wall.open, `${field}.open`);
  if (wall.blocks !== undefined) checkChoice(wall.blocks, `${field}.blocks`, ["left", "right"]);
}

function checkCondition(condition: NonNullable<Harm["condition"]>, field: string): void {
  checkObject(condition, field);
  checkText(condition.status, `${field}.status`);
  checkOptionalNumber(condition.rounds, `${field}.rounds`, { min: 0 });
  if (condition.save === undefined) return;
  checkObject(condition.save, `${field}.save`);
  checkText(condition.save.ability, `${field}.save.ability`);
  checkNumber(condition.save.difficulty, `${field}.save.difficulty`);
}

function checkHarm(harm: Harm, field: string): void {
  checkObject(harm, field);
  checkText(harm.dice, `${field}.dice`);
  if (Number.isNaN(meanOf(harm.dice))) refuseInput(`${field}.dice`, "dice such as 2d4 or 1d6 + 2", harm.dice);
  checkChoice(harm.when, `${field}.when`, ["step", "turn"]);
  for (const name of ["type", "spares", "owner"] as const)
    if (harm[name] !== undefined) checkText(harm[name], `${field}.${name}`);
  if (harm.condition !== undefined) checkCondition(harm.condition, `${field}.condition`);
}

export function checkArea(area: Area, field: string): void {
  checkObject(area, field);
  const { cells, polygon, rings, ramp, current, multipliers, band } = area;
  if (!cells && !polygon && !rings) refuseInput(`${field}.cells or ${field}.polygon`, "a list", undefined);
  if (cells) checkCells(cells, `${field}.cells`);
  if (polygon) checkPoints(polygon, `${field}.polygon`);
  if (rings) checkList(rings, `${field}.rings`);
  rings?.forEach((ring, index) => checkPoints(ring, `${field}.rings[${index}]`));
  for (const name of ["height", "deck"] as const) checkOptionalNumber(area[name], `${field}.${name}`, ELEVATION);
  checkOptionalNumber(area.water, `${field}.water`, { min: 0, max: LIMITS.elevation });
  for (const name of ["treacherous", "hard", "modifier"] as const) checkOptionalNumber(area[name], `${field}.${name}`);
  for (const name of ["slope", "sheer", "solid", "difficult", "hugsGround"] as const)
    checkOptionalFlag(area[name], `${field}.${name}`);
  for (const name of ["id", "ground"] as const) if (area[name] !== undefined) checkText(area[name], `${field}.${name}`);
  if (area.zone !== undefined) checkChoice(area.zone, `${field}.zone`, ["slow", "fast"]);
  if (current) checkPoint(current, `${field}.current`);
  if (ramp) {
    for (const end of ["from", "to"] as const) checkPoint(ramp[end], `${field}.ramp.${end}`);
    for (const end of ["bottom", "top"] as const) checkNumber(ramp[end], `${field}.ramp.${end}`, ELEVATION);
  }
  for (const mode of multipliers ? SPEEDS : []) {
    if (multipliers?.[mode] !== Infinity)
      checkOptionalNumber(multipliers?.[mode], `${field}.multipliers.${mode}`, { min: 0 });
  }
  if (area.harm !== undefined) checkHarm(area.harm, `${field}.harm`);
  if (band && !(band[0] <= band[1])) refuseInput(`${field}.band`, "a bottom and a top", band);
}

/** Checks all but the walls and areas themselves, which are checked as they are laid. */
export function checkBoardSpec(spec: BoardSpec): void {
  checkObject(spec, "board");
  for (const side of ["columns", "rows"] as const)
    checkNumber(spec[side], side, { min: 1, max: LIMITS.boardSide, whole: true });
  checkOptionalNumber(spec.cellSize, "cellSize", { min: 0.1, max: LIMITS.elevation });
  checkOptionalNumber(spec.ceiling, "ceiling", ELEVATION);
  if (spec.grid !== undefined) checkChoice(spec.grid, "grid", GRIDS);
  if (spec.diagonals !== undefined) checkChoice(spec.diagonals, "diagonals", DIAGONALS);
  if (spec.walls !== undefined) checkList(spec.walls, "walls", LIMITS.walls);
}
