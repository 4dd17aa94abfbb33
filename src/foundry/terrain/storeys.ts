// A board's walls have no bottom. So, as in Wall Height itself, those that start above a token are not there for it.
import { isModuleActive } from "../host/modules.js";
import { floorOfLevel, type LevelId } from "../host/versions.js";
import { bottomOf } from "./heights.js";

type Scene = Scene.Implementation;

/** The distinct bottoms of a scene's walls, lowest first. */
const bottoms = new WeakMap<Scene, Map<LevelId, number[]>>();

/** The lowest bottom of any wall that starts above an elevation, in scene units above the level's floor. */
export function storeyAbove(scene: Scene, level: LevelId, elevation: number): number {
  if (!isModuleActive("wallHeight")) return Infinity;
  const byLevel = bottoms.get(scene) ?? new Map<LevelId, number[]>();
  const known =
    byLevel.get(level) ??
    [...new Set(scene.walls.contents.flatMap((wall) => bottomOf(wall, level) ?? []))].sort((a, b) => a - b);
  bottoms.set(scene, byLevel.set(level, known));
  return known.find((bottom) => bottom > elevation - floorOfLevel(scene, level)) ?? Infinity;
}

export const forgetStoreys = (scene: Scene): void => void bottoms.delete(scene);
