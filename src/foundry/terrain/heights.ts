import { isWithin, type Limits } from "../host/limits.js";
import { isModuleActive } from "../host/modules.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { floorOfLevel, type LevelId } from "../host/versions.js";
import { HEIGHT, LENGTH } from "./behavior.js";

/** All in scene units, above the floor of the scene level. */
export interface SceneHeights {
  /** The top of each wall that has none of its own. */
  wallTop?: number | null;
  ceiling?: number | null;
}

declare global {
  interface FlagConfig {
    Wall: { [SYSTEM_ID]: { version?: number; top?: number | null } };
    Scene: { [SYSTEM_ID]: SceneHeights & { version?: number } };
  }
}

const within = (limits: Limits, value: number | null | undefined) =>
  isWithin(value, limits) ? Number(value) : undefined;

export const ownTopOf = (wall: WallDocument.Implementation): number | undefined =>
  within(HEIGHT, wall.flags[SYSTEM_ID]?.top);

/** The Wall Height module counts from elevation 0. A scene can have it switched off. */
function byWallHeight(wall: WallDocument.Implementation, edge: "top" | "bottom", level: LevelId): number | undefined {
  const { parent: scene } = wall;
  const height = foundry.utils.getProperty(wall.flags, `wall-height.${edge}`);
  if (!scene || typeof height !== "number" || !Number.isFinite(height)) return undefined;
  if (foundry.utils.getProperty(scene.flags, "wall-height.advancedVision") === false) return undefined;
  return Math.max(HEIGHT.min, Math.min(HEIGHT.max, height - floorOfLevel(scene, level)));
}

/** Without the module, Foundry would stop a token that passes under. */
export const bottomOf = (wall: WallDocument.Implementation, level: LevelId): number | undefined =>
  isModuleActive("wallHeight") ? byWallHeight(wall, "bottom", level) : undefined;

/** The top that a wall has been given, in the Terrain tool or else in Wall Height. */
export const givenTopOf = (wall: WallDocument.Implementation, level: LevelId): number | undefined =>
  ownTopOf(wall) ?? byWallHeight(wall, "top", level);

export const defaultTopOf = (scene: Scene.Implementation): number | undefined =>
  within(LENGTH, scene.flags[SYSTEM_ID]?.wallTop);

export const ceilingOf = (scene: Scene.Implementation): number | undefined =>
  within(LENGTH, scene.flags[SYSTEM_ID]?.ceiling);

export const heightFlags = <Heights extends object>(heights: Heights): { flags: { [SYSTEM_ID]: Heights } } => ({
  flags: { [SYSTEM_ID]: { version: DATA_VERSION, ...heights } },
});

/** Whether each of these flags that `data` sets is a height or blank. Tells the user of the first that is not. */
function setsOnlyHeights(data: object, limits: Limits, ...flags: string[]): boolean {
  const field = flags
    .map((flag) => `flags.${SYSTEM_ID}.${flag}`)
    .find((path) => !isWithin(foundry.utils.getProperty(data, path) ?? 0, limits));
  if (field) notify("error", localize("FLEETFOOT.Terrain.NotAHeight", { field, min: limits.min, max: limits.max }));
  return !field;
}

/** One wall may end below the floor, as in a pit. The whole scene's heights may not. */
export function refuseBadHeights(): void {
  Hooks.on("preCreateWall", (wall) => setsOnlyHeights(wall, HEIGHT, "top"));
  Hooks.on("preUpdateWall", (_wall, changes) => setsOnlyHeights(changes, HEIGHT, "top"));
  Hooks.on("preUpdateScene", (_scene, changes) => setsOnlyHeights(changes, LENGTH, "wallTop", "ceiling"));
}
