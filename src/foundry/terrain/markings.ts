import {
  type Area,
  type Board,
  type Cell,
  type CostMultipliers,
  type Harm,
  LIMITS,
  type Point,
  type Speed,
  SPEEDS,
} from "../../core/index.js";
import { floorOfLevel, isOnLevel, type LevelId } from "../host/versions.js";
import { type Terrain, TerrainBehavior } from "./behavior.js";
import { type Frame, frameOf, heading, type Pixel } from "./frame.js";
import { toFeet } from "./units.js";

type Region = RegionDocument.Implementation;

/** One behavior of one region, with the area of the board that it makes. */
export interface Marking {
  readonly region: Region;
  readonly behavior: RegionBehavior.Implementation;
  /** Undefined for Foundry's own Modify Movement Cost. */
  readonly terrain?: Terrain;
  readonly area: Area;
}

/** The region's outlines, holes included, in pixels. */
export const outlinesOf = (region: Region): Pixel[][] =>
  region.polygons.map(({ points }) =>
    Array.from({ length: points.length / 2 }, (_, index) => ({ x: points[2 * index], y: points[2 * index + 1] })),
  );

/** On a grid the run reaches half a cell past each end, so that the steps on and off are as high as the others. */
function runOfRamp(outlines: Pixel[][], direction: number, frame: Frame): { from: Point; to: Point } {
  const uphill = heading(direction);
  const distances = outlines.flat().map(({ x, y }) => x * uphill.x + y * uphill.y);
  const margin = frame.kind === "gridless" ? 0 : frame.scene.grid.size / 2;
  const pointAt = (distance: number) => frame.pointOf({ x: distance * uphill.x, y: distance * uphill.y });
  return {
    from: pointAt(distances.reduce((one, other) => Math.min(one, other)) - margin),
    to: pointAt(distances.reduce((one, other) => Math.max(one, other)) + margin),
  };
}

function currentOf({ current, direction }: Terrain, frame: Frame): Point | undefined {
  if (!current) return undefined;
  const { size, distance } = frame.scene.grid;
  const { x, y } = heading(direction);
  const pixels = (current / distance) * size;
  const [start, end] = [frame.pointOf({ x: 0, y: 0 }), frame.pointOf({ x: x * pixels, y: y * pixels })];
  return [end[0] - start[0], end[1] - start[1]];
}

function harmOf(terrain: Terrain): Harm | undefined {
  const { harm, harmType, harmWhen, spares, owner, condition, conditionSave, conditionDifficulty } = terrain;
  if (!harm && !condition) return undefined;
  const save = conditionSave ? { save: { ability: conditionSave, difficulty: conditionDifficulty } } : {};
  return {
    dice: harm || "0",
    when: harmWhen,
    ...(harm && harmType && { type: harmType }),
    ...(spares && { spares }),
    ...(owner && { owner }),
    ...(condition && { condition: { status: condition, ...save } }),
  };
}

function marksOf(terrain: Terrain, outlines: Pixel[][], frame: Frame): Area {
  const feet = (length: number | null) => (length === null ? undefined : toFeet(frame.scene, length));
  const [height, top] = [feet(terrain.height), feet(terrain.rampTop)];
  const ground =
    top === undefined
      ? { height }
      : { ramp: { ...runOfRamp(outlines, terrain.direction, frame), bottom: height ?? 0, top } };
  return {
    ...ground,
    water: feet(terrain.depth) || undefined,
    current: currentOf(terrain, frame),
    deck: feet(terrain.deck),
    difficult: terrain.difficult,
    treacherous: terrain.treacherous ?? undefined,
    hard: terrain.strengthSave ?? undefined,
    modifier: terrain.checkModifier || undefined,
    sheer: terrain.sheer,
    solid: terrain.solid,
    zone: terrain.zone || undefined,
    harm: harmOf(terrain),
    ground: terrain.ground || undefined,
  };
}

/** The action whose difficulty Foundry gives to one that has none of its own. */
const LIKE: Partial<Record<Speed, Speed>> = { climb: "walk", glide: "fly" };

function multipliersOf(difficulties: Record<string, number | null>): CostMultipliers {
  const multipliers = SPEEDS.flatMap((mode) => {
    const difficulty = difficulties[mode in difficulties ? mode : (LIKE[mode] ?? mode)];
    // Foundry stores an infinite difficulty as null.
    return difficulty === undefined || difficulty === 1 ? [] : [[mode, difficulty ?? Infinity]];
  });
  return Object.fromEntries(multipliers);
}

function bandOf({ elevation }: Region, scene: Scene.Implementation, level: LevelId): Area["band"] {
  const feet = (bound: number) => {
    const aboveFloor = toFeet(scene, bound - floorOfLevel(scene, level));
    return Math.max(-LIMITS.elevation, Math.min(LIMITS.elevation, aboveFloor));
  };
  return [feet(elevation.bottom ?? -Infinity), feet(elevation.top ?? Infinity)];
}

/** Harm once a turn fills the region's range of elevations, and lies on the ground if it has none. */
function heightOfHarm(terrain: Terrain, region: Region, scene: Scene.Implementation, level: LevelId): Area {
  if (harmOf(terrain)?.when !== "turn") return {};
  const { bottom, top } = region.elevation;
  return [bottom, top].some(Number.isFinite) ? { band: bandOf(region, scene, level) } : { hugsGround: true };
}

function readMarkings(region: Region, frame: Frame, level: LevelId): Marking[] {
  return region.behaviors.contents.flatMap((behavior): Marking[] => {
    const { system } = behavior;
    const isTerrain = system instanceof TerrainBehavior;
    if (behavior.disabled || !(isTerrain || behavior.type === "modifyMovementCost")) return [];
    const outlines = outlinesOf(region);
    if (!outlines.length) return [];
    const rings = outlines.map((outline) => outline.map((pixel) => frame.pointOf(pixel)));
    if (isTerrain) {
      const marks = { ...marksOf(system, outlines, frame), ...heightOfHarm(system, region, frame.scene, level) };
      // An aura is known by its owner, since its region is made anew wherever it moves to.
      const id = system.owner ? undefined : `${region.id}.${behavior.id}`;
      return [{ region, behavior, terrain: system, area: { id, rings, ...marks } }];
    }
    const difficulties: Record<string, number | null> = Object(foundry.utils.getProperty(system, "difficulties"));
    const band = bandOf(region, frame.scene, level);
    return [{ region, behavior, area: { rings, multipliers: multipliersOf(difficulties), band } }];
  });
}

const read = new WeakMap<Region, Map<LevelId, Marking[]>>();

export function forgetMarkings(region: Region): void {
  read.delete(region);
}

/** The markings of a scene level, the lowest first. Each stays the same object until its region changes. */
export function markingsOf(scene: Scene.Implementation, level: LevelId): Marking[] {
  const markings = scene.regions.contents.flatMap((region) => {
    if (!isOnLevel(region, level)) return [];
    const byLevel = read.get(region) ?? new Map<LevelId, Marking[]>();
    const own = byLevel.get(level) ?? readMarkings(region, frameOf(scene), level);
    read.set(region, byLevel.set(level, own));
    return own;
  });
  return markings.sort((one, other) => (one.terrain?.order ?? 0) - (other.terrain?.order ?? 0));
}

const cells = new WeakMap<Marking, readonly Cell[]>();

export function cellsOfMarking(marking: Marking, board: Board): readonly Cell[] {
  const own = cells.get(marking) ?? board.cellsOf(marking.area);
  cells.set(marking, own);
  return own;
}
