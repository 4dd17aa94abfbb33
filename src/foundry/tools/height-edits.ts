import { ceilingOf, defaultTopOf, heightFlags, ownTopOf, type SceneHeights } from "../terrain/heights.js";
import { edit } from "./history.js";

type Scene = Scene.Implementation;
type Wall = WallDocument.Implementation;

/** Gives walls a top in scene units, or with null takes theirs away. */
export function setWallTops(scene: Scene, walls: readonly Wall[], top: number | null): Promise<void> {
  const write = (tops: (readonly [Wall, number | null])[]) =>
    scene.updateEmbeddedDocuments(
      "Wall",
      tops
        .filter(([{ id }]) => scene.walls.has(id ?? ""))
        .map(([{ id }, top]) => ({ _id: id, ...heightFlags({ top }) })),
    );
  return edit(scene, async () => {
    const before = walls.map((wall) => [wall, ownTopOf(wall) ?? null] as const).filter(([, own]) => own !== top);
    if (!before.length) return undefined;
    await write(before.map(([wall]) => [wall, top]));
    return () => write(before);
  });
}

export function setSceneHeights(scene: Scene, heights: SceneHeights): Promise<void> {
  return edit(scene, async () => {
    const before = { wallTop: defaultTopOf(scene) ?? null, ceiling: ceilingOf(scene) ?? null };
    return (await scene.update(heightFlags(heights))) && (() => scene.update(heightFlags(before)));
  });
}
