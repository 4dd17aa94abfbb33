import { type KeptZone, type ZoneMarks, zonesOf } from "../../core/index.js";
import { failSafe, reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { SYSTEM_ID } from "../host/system.js";
import { unrecorded } from "../host/undo.js";
import { levelOfToken, placedOnLevel } from "../host/versions.js";
import { isWorldCurrent } from "../host/world.js";
import { type Terrain, TERRAIN_TYPE, terrainWith } from "../terrain/behavior.js";
import { frameOf } from "../terrain/frame.js";
import { kindsOfTerrain, LOOKS } from "../terrain/kinds.js";
import { shapesOf, traceCells } from "../terrain/outline.js";
import { fromFeet } from "../terrain/units.js";
import type { Token } from "./holders.js";
import { onFightChange, situationOf } from "./store.js";

/*
 * A zone is an effect on its caster, so the history times it and takes it back as it does any status. An aura is a
 * feature's. The active GM's client keeps one Terrain region for each.
 */

type Scene = Scene.Implementation;
type Region = RegionDocument.Implementation;

interface Wanted {
  /** The UUID of its effect or its feature, with its token's id. */
  readonly key: string;
  readonly token: Token;
  readonly zone: KeptZone;
  /** Changes whenever its region must be made anew. */
  readonly shows: string;
}

const SETTLES_MS = 20;

const flagsOf = (region: Region): { zone?: string; shows?: string; place?: string } =>
  Object(foundry.utils.getProperty(region, `flags.${SYSTEM_ID}`));

function terrainOf({ difficult, treacherous, solid, pace, save, ...marks }: ZoneMarks): Terrain {
  const { dice = "", damageType = "", ground = "", status = "", owner = "", spares = "", isSecret = false } = marks;
  return terrainWith({
    ...{ difficult, treacherous: treacherous ?? null, solid, zone: pace ?? "" },
    ...{ harm: dice, harmType: damageType, ground, condition: status },
    ...{ owner, spares, secret: isSecret },
    ...(save && { conditionSave: save.ability, conditionDifficulty: save.difficulty }),
  } as Partial<Terrain>);
}

function wantedBy(token: Token): Wanted[] {
  return zonesOf(situationOf(token), token.id ?? "").flatMap((zone) => {
    const effect = token.actor?.effects.get(zone.id);
    // Several tokens may have one actor, and a zone is that of the one which cast it.
    const source = effect?.flags[SYSTEM_ID]?.token === token.uuid ? effect : token.actor?.items.get(zone.id);
    const shows = JSON.stringify([zone.name, zone.marks, levelOfToken(token)]);
    return source ? { key: `${source.uuid} ${token.id}`, token, zone, shows } : [];
  });
}

function placeData(scene: Scene, { key, zone: { band, place, cells }, shows }: Wanted) {
  return {
    shapes: shapesOf(traceCells(cells(), frameOf(scene))),
    elevation: band ? { bottom: fromFeet(scene, band.bottom), top: fromFeet(scene, band.top) } : {},
    flags: { [SYSTEM_ID]: { zone: key, shows, place } },
  };
}

function regionData(scene: Scene, wanted: Wanted) {
  const [{ token }, { name, marks }] = [wanted, wanted.zone];
  const system = terrainOf(marks);
  // Foundry draws a region through walls and fog, where an enemy's aura would say where that enemy is.
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const visibility = !system.secret && (!system.owner || token.hasPlayerOwner) ? ALWAYS : GAMEMASTER;
  const [kind = "hard"] = kindsOfTerrain(system, scene.grid.distance);
  return {
    ...{ name, visibility, color: LOOKS[kind].color, ...placeData(scene, wanted) },
    behaviors: [{ name, type: TERRAIN_TYPE, system } as const],
    ...placedOnLevel(levelOfToken(token)),
  };
}

/** Those that this client is deleting because they are over or out of date. */
const ending = new WeakSet<Region>();

async function keepRegions(scene: Scene): Promise<void> {
  const stale = new Set(scene.regions.filter((region) => flagsOf(region).zone !== undefined));
  const [missing, moved]: object[][] = [[], []];
  for (const wanted of scene.tokens.contents.flatMap((token) => failSafe(() => wantedBy(token)) ?? [])) {
    const region = [...stale].find((each) => flagsOf(each).zone === wanted.key && flagsOf(each).shows === wanted.shows);
    if (region) stale.delete(region);
    failSafe(() => {
      if (!region) missing.push(regionData(scene, wanted));
      else if (flagsOf(region).place !== wanted.zone.place) moved.push({ _id: region.id, ...placeData(scene, wanted) });
    });
  }
  for (const region of stale) ending.add(region);
  const ids = [...stale].flatMap(({ id }) => id ?? []);
  await Promise.all([
    ids.length > 0 && scene.deleteEmbeddedDocuments("Region", ids, unrecorded()),
    moved.length > 0 && scene.updateEmbeddedDocuments("Region", moved, unrecorded()),
    missing.length > 0 && scene.createEmbeddedDocuments("Region", missing as never, unrecorded()),
  ]);
}

/** A GM who deletes a zone's region dismisses the zone. */
async function dismiss(region: Region): Promise<void> {
  const effect = await fromUuid(flagsOf(region).zone?.split(" ")[0] ?? "");
  if (effect instanceof ActiveEffect) await effect.delete();
}

export function watchZones(): void {
  const keepSoon = foundry.utils.debounce(() => {
    if (!game.ready || !game.user.isActiveGM || !isWorldCurrent()) return;
    const inPlay = [
      canvas.scene?.id,
      ...game.users.map(({ viewedScene }) => viewedScene),
      ...game.combats.map(({ scene }) => scene?.id),
    ];
    for (const scene of game.scenes.filter(({ id }) => inPlay.includes(id)))
      inOrder("zones", () => keepRegions(scene)).catch(reportFault);
  }, SETTLES_MS);
  onFightChange(keepSoon);
  Hooks.on("deleteRegion", (region) => {
    if (game.user.isActiveGM && flagsOf(region).zone && !ending.has(region))
      inOrder("zones", () => dismiss(region)).catch(reportFault);
  });
}
