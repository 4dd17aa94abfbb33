import { isWithin } from "../data/fields.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { HEIGHT } from "./behavior.js";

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

const isHeight = (value: unknown): value is number => isWithin(value, HEIGHT);
const heightOrNone = (value: unknown) => (isHeight(value) ? value : undefined);

export const ownTopOf = (wall: WallDocument.Implementation): number | undefined =>
  heightOrNone(wall.flags[SYSTEM_ID]?.top);

export const defaultTopOf = (scene: Scene.Implementation): number | undefined =>
  heightOrNone(scene.flags[SYSTEM_ID]?.wallTop);

export const ceilingOf = (scene: Scene.Implementation): number | undefined =>
  heightOrNone(scene.flags[SYSTEM_ID]?.ceiling);

export const heightFlags = <Heights extends object>(heights: Heights): { flags: { [SYSTEM_ID]: Heights } } => ({
  flags: { [SYSTEM_ID]: { version: DATA_VERSION, ...heights } },
});

/** Whether each of these flags that `data` sets is a height or blank. Tells the user of the first that is not. */
function setsOnlyHeights(data: object, ...flags: string[]): boolean {
  const field = flags
    .map((flag) => `flags.${SYSTEM_ID}.${flag}`)
    .find((path) => !isHeight(foundry.utils.getProperty(data, path) ?? 0));
  if (field) notify("error", localize("FLEETFOOT.Terrain.NotAHeight", { field, min: HEIGHT.min, max: HEIGHT.max }));
  return !field;
}

export function refuseBadHeights(): void {
  Hooks.on("preCreateWall", (wall) => setsOnlyHeights(wall, "top"));
  Hooks.on("preUpdateWall", (_wall, changes) => setsOnlyHeights(changes, "top"));
  Hooks.on("preUpdateScene", (_scene, changes) => setsOnlyHeights(changes, "wallTop", "ceiling"));
}
