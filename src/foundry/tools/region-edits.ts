import type { Cell } from "../../core/index.js";
import { localize, notify } from "../host/text.js";
import { type LevelId, placedOnLevel, viewedLevel } from "../host/versions.js";
import { type Terrain, TERRAIN_TYPE, terrainWith } from "../terrain/behavior.js";
import { trueBoardAt } from "../terrain/boards.js";
import { type Frame, frameOf } from "../terrain/frame.js";
import { kindName, kindsOfTerrain, LOOKS } from "../terrain/kinds.js";
import { cellsOfMarking, type Marking, markingsOf } from "../terrain/markings.js";
import { cellKey, cornerKey, distinctCells, shapesOf, traceCells } from "../terrain/outline.js";
import { mayLayDeck } from "./decks.js";
import { edit, type Undo } from "./history.js";
import type { Swath } from "./strokes.js";

type Scene = Scene.Implementation;
type Region = RegionDocument.Implementation;

type Shapes = RegionDocument.UpdateData["shapes"];

async function reshape(scene: Scene, shapes: ReadonlyMap<Region, Shapes>): Promise<Undo> {
  const before = [...shapes.keys()].map((region) => ({ _id: region.id, shapes: region.toObject().shapes }));
  const write = async (updates: { _id: string | null; shapes: Shapes }[]) => {
    const present = updates.filter(({ _id }) => scene.regions.has(_id ?? ""));
    if (present.length) await scene.updateEmbeddedDocuments("Region", present);
  };
  await write([...shapes].map(([region, shapes]) => ({ _id: region.id, shapes })));
  return () => write(before);
}

async function remove(scene: Scene, regions: readonly Region[]): Promise<Undo> {
  const data = regions.map((region) => region.toObject());
  const ids = data.flatMap(({ _id }) => (_id && scene.regions.has(_id) ? _id : []));
  if (ids.length) await scene.deleteEmbeddedDocuments("Region", ids);
  return async () => ids.length && scene.createEmbeddedDocuments("Region", data, { keepId: true });
}

/** A region that also teleports or runs a macro, or that the GM has locked, is not the Terrain tool's to reshape. */
const isOnlyTerrain = (region: Region): boolean =>
  !region.locked && region.behaviors.contents.every(({ type }) => type === TERRAIN_TYPE);

function touch(one: readonly Cell[], other: readonly Cell[], frame: Frame): boolean {
  const cornersOf = (cells: readonly Cell[]) => cells.flatMap((cell) => frame.cornersOf(cell)).map(cornerKey);
  const corners = new Set(cornersOf(one));
  return cornersOf(other).some((corner) => corners.has(corner));
}

/** Whether more of `terrain` can join a region, so that many strokes of one river make one region. */
function canJoin({ region, terrain: own }: Marking, terrain: Terrain): boolean {
  if (!own?.order || own.rampTop !== null || region.behaviors.size > 1 || region.locked) return false;
  return Object.entries(terrain).every(([field, value]) => field === "order" || Reflect.get(own, field) === value);
}

/** Marks what a stroke covers, on top of all that is there. */
export function markTerrain(scene: Scene, level: LevelId, swath: Swath, marks: Partial<Terrain>): Promise<void> {
  return edit(scene, async () => {
    if (!swath.loops.length || !mayLayDeck(scene, level, swath.cells, marks.deck)) return undefined;
    const frame = frameOf(scene);
    const top = markingsOf(scene, level).at(-1);
    const terrain = terrainWith({ ...marks, order: (top?.terrain?.order ?? 0) + 1 });
    if (top && frame.kind !== "gridless" && canJoin(top, terrain)) {
      const cells = cellsOfMarking(top, trueBoardAt(scene, level));
      if (touch(cells, swath.cells, frame)) {
        const joined = traceCells(distinctCells([...cells, ...swath.cells]), frame);
        return reshape(scene, new Map([[top.region, shapesOf(joined)]]));
      }
    }
    const [kind = "raised"] = kindsOfTerrain(terrain, scene.grid.distance);
    const name = kindName(kind);
    const _id = foundry.utils.randomID();
    const data = {
      _id,
      name,
      color: LOOKS[kind].color,
      shapes: shapesOf(swath.loops),
      elevation: { bottom: null, top: null },
      behaviors: [{ name, type: TERRAIN_TYPE, system: terrain } as const],
      ...placedOnLevel(level),
    };
    await scene.createEmbeddedDocuments("Region", [data], { keepId: true });
    return async () => scene.regions.get(_id)?.delete();
  });
}

/** Takes cells out of every terrain region. One that has none left is deleted. */
export function eraseTerrain(scene: Scene, level: LevelId, cells: readonly Cell[]): Promise<void> {
  return edit(scene, async () => {
    const frame = frameOf(scene);
    const board = trueBoardAt(scene, level);
    const erased = new Set(cells.map(cellKey));
    const reshaped = new Map<Region, Shapes>();
    const emptied = new Set<Region>();
    for (const marking of markingsOf(scene, level)) {
      const { region } = marking;
      const own = cellsOfMarking(marking, board);
      const left = own.filter((cell) => !erased.has(cellKey(cell)));
      if (left.length === own.length) continue;
      if (!isOnlyTerrain(region)) notify("warn", localize("FLEETFOOT.Terrain.NotErased", { name: region.name }));
      else if (!left.length) emptied.add(region);
      else if (frame.kind !== "gridless") reshaped.set(region, shapesOf(traceCells(left, frame)));
      else {
        const holes = cells.map((cell) => ({ corners: frame.cornersOf(cell), isHole: true }));
        reshaped.set(region, [...region.toObject().shapes, ...shapesOf(holes)]);
      }
    }
    if (!reshaped.size && !emptied.size) return undefined;
    const undos = await Promise.all([reshape(scene, reshaped), remove(scene, [...emptied])]);
    return () => Promise.all(undos.map((undo) => undo()));
  });
}

export const deleteRegion = (scene: Scene, region: Region): Promise<void> => edit(scene, () => remove(scene, [region]));

/** `change` is given the terrain as the edits before this one have left it. */
export function changeTerrain(
  scene: Scene,
  marking: Marking,
  change: (terrain: Terrain) => Partial<Terrain>,
): Promise<void> {
  const { region, behavior } = marking;
  // By id, since undoing a deletion makes new documents.
  const write = async (system: Partial<Terrain>) =>
    scene.regions
      .get(region.id ?? "")
      ?.behaviors.get(behavior.id ?? "")
      ?.update({ system });
  return edit(scene, async () => {
    const marks = change(terrainWith({ ...behavior.system }));
    const cells = cellsOfMarking(marking, trueBoardAt(scene, viewedLevel()));
    if (!mayLayDeck(scene, viewedLevel(), cells, marks.deck, behavior)) return undefined;
    const before = Object.keys(marks).map((field) => [field, Reflect.get(behavior.system, field)]);
    return (await write(marks)) && (() => write(Object.fromEntries(before)));
  });
}
