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
  type NumberRule,
} from "../validate.js";
import { CHECKS, CONDITIONS, type Creature, KNACKS, type Position, SPEEDS, STANCES } from "./creature.js";
import { SIZES } from "./size.js";

const DISTANCE: NumberRule = { min: 0, max: LIMITS.elevation };

/** `onGrid` asks for whole cells. */
const isCoordinate = (value: unknown, onGrid: boolean): boolean =>
  onGrid ? Number.isInteger(value) : Number.isFinite(value);

export function checkPosition(position: Position, field: string, onGrid: boolean): void {
  const isPlaced = Array.isArray(position) && isCoordinate(position[0], onGrid) && isCoordinate(position[1], onGrid);
  if (isPlaced && (position.length === 2 || position[2] === undefined)) return;
  if (!isPlaced) checkList(position, field);
  if (!isPlaced) for (const axis of [0, 1]) checkNumber(position[axis], `${field}[${axis}]`, { whole: onGrid });
  if (typeof position[2] !== "number" || !(Math.abs(position[2]) <= LIMITS.elevation))
    checkNumber(position[2], `${field}[2], the elevation,`, ELEVATION);
}

export function checkPath(path: readonly Position[], field: string, onGrid: boolean): void {
  checkList(path, field, LIMITS.pathSteps);
  for (let index = 0; index < path.length; index++) checkPosition(path[index], `${field}[${index}]`, onGrid);
}

function checkTraits({ traits = {} }: Creature, field: string): void {
  checkObject(traits, field);
  for (const name of ["flightCeiling", "laboredFlight"] as const)
    checkOptionalNumber(traits[name], `${field}.${name}`, DISTANCE);
  checkOptionalNumber(traits.reach, `${field}.reach`, { min: 0, max: 1_000 });
  for (const name of KNACKS) checkOptionalFlag(traits[name], `${field}.${name}`);
  if (traits.homeGround !== undefined) checkList(traits.homeGround, `${field}.homeGround`, 100);
  traits.homeGround?.forEach((ground, index) => checkText(ground, `${field}.homeGround[${index}]`));
}

export function checkCreature(creature: Creature, field: string, onGrid: boolean): void {
  checkObject(creature, field);
  const { speeds, conditions, checks, stance, footprint } = creature;
  checkText(creature.id, `${field}.id`);
  checkChoice(creature.size, `${field}.size`, SIZES);
  checkPosition(creature.at, `${field}.at`, onGrid);
  checkObject(speeds, `${field}.speeds`);
  for (const name of Object.keys(speeds)) {
    checkChoice(name, `each key of ${field}.speeds`, SPEEDS);
    checkOptionalNumber(speeds[name], `${field}.speeds.${name}`, DISTANCE);
  }
  if (creature.traits !== undefined) checkTraits(creature, `${field}.traits`);
  if (conditions !== undefined) checkList(conditions, `${field}.conditions`);
  conditions?.forEach((condition, index) => checkChoice(condition, `${field}.conditions[${index}]`, CONDITIONS));
  if (creature.immunities !== undefined) checkList(creature.immunities, `${field}.immunities`, 100);
  if (checks) for (const name of CHECKS) checkOptionalNumber(checks[name], `${field}.checks.${name}`);
  checkOptionalNumber(creature.strength, `${field}.strength`, { min: 0 });
  checkOptionalNumber(creature.armorPenalty, `${field}.armorPenalty`, { max: 0 });
  if (stance) checkChoice(stance.kind, `${field}.stance.kind`, STANCES);
  if (stance?.kind === "ride") checkText(stance.mount, `${field}.stance.mount`);
  if (footprint !== undefined) checkList(footprint, `${field}.footprint`, 100);
  if (footprint) checkPath(footprint.length ? footprint : [footprint[0]], `${field}.footprint`, true);
}
