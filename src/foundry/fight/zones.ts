import type { Cell, Zone } from "../../core/index.js";
import { saveIn } from "../data/consequences.js";
import { FeatureData } from "../data/item-data.js";
import { statusEffectsIn } from "../data/statuses.js";
import { failSafe, reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { SYSTEM_ID } from "../host/system.js";
import { levelOfToken, placedOnLevel } from "../host/versions.js";
import { isWorldCurrent } from "../host/world.js";
import { type Terrain, TERRAIN_TYPE, terrainWith } from "../terrain/behavior.js";
import { frameOf } from "../terrain/frame.js";
import { kindsOfTerrain, LOOKS } from "../terrain/kinds.js";
import { distinctCells, shapesOf, traceCells } from "../terrain/outline.js";
import { positionOf } from "../terrain/positions.js";
import { fromFeet } from "../terrain/units.js";
import type { Token } from "./holders.js";
import { onFightChange, situationOf, turnOf } from "./store.js";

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
  readonly name: string;
  readonly marks: Partial<Terrain>;
  readonly elevation: { bottom: number | null; top: number | null };
  /** Changes whenever its region must. */
  readonly shows: string;
  cells(): readonly Cell[];
}

const USUAL_DIFFICULTY = 10;
const SETTLES_MS = 20;

const flagsOf = (region: Region): { zone?: string; shows?: string } =>
  Object(foundry.utils.getProperty(region, `flags.${SYSTEM_ID}`));

function marksOf({ kind, dice = "", damageType, status, save, ground = "" }: Omit<Zone, "name" | "cells" | "entry">) {
  return {
    difficult: kind === "difficult" || kind === "treacherous",
    treacherous: kind === "treacherous" ? (save?.difficulty ?? USUAL_DIFFICULTY) : null,
    solid: kind === "solid",
    zone: kind === "slow" || kind === "fast" ? kind : "",
    ...{ harm: dice, harmType: damageType ?? "", ground, condition: status ?? "" },
    ...{ conditionSave: save?.ability ?? "", conditionDifficulty: save?.difficulty ?? USUAL_DIFFICULTY },
  } as Partial<Terrain>;
}

function zonesOf(token: Token): Wanted[] {
  const own = token.actor?.effects.filter(({ active, flags }) => active && flags[SYSTEM_ID]?.token === token.uuid);
  return (own ?? []).flatMap((effect) => {
    const zone = statusEffectsIn(effect).at(0)?.terms?.zone;
    const key = `${effect.uuid} ${token.id}`;
    const elevation = { bottom: null, top: null };
    return zone
      ? { key, token, name: zone.name, marks: marksOf(zone), elevation, shows: key, cells: () => zone.cells }
      : [];
  });
}

function aurasOf(token: Token, scene: Scene): Wanted[] {
  return (token.actor?.items.contents ?? []).flatMap(({ uuid, name, system }) => {
    const aura = system instanceof FeatureData && system.aura.radius > 0 && system.aura;
    const creature = aura && situationOf(token).creatureOf(token.id ?? "");
    if (!creature || creature.conditions?.includes("defeated")) return [];
    const { radius, zone: kind, dice, damageType, status, save, sparesAllies } = aura;
    const spares = sparesAllies && (creature.side === "friendly" || creature.side === "hostile") ? creature.side : "";
    const marks = {
      ...marksOf({ kind, dice, damageType: damageType || undefined, status: status || undefined, save: saveIn(save) }),
      ...{
        owner: creature.id,
        spares,
        secret: token.hidden || (!token.hasPlayerOwner && Boolean(token.actor?.statuses.has("invisible"))),
      },
    };
    const reach = fromFeet(scene, radius);
    const elevation = {
      bottom: token.elevation - reach,
      top: token.elevation + reach + (token.width - 1) * scene.grid.distance,
    };
    const cells = () => {
      const turn = turnOf(token, { knowledge: "bare" });
      const around = turn?.area({ shape: "burst", size: radius }).cells.map(([column, row]): Cell => [column, row]);
      return distinctCells([...(around ?? []), ...(turn?.board.cellsUnder(turn.mover) ?? [])]);
    };
    const shows = JSON.stringify([name, positionOf(token), token.width, radius, marks]);
    return { key: `${uuid} ${token.id}`, token, name, marks, elevation, shows, cells };
  });
}

function regionData(scene: Scene, { key, token, name, marks, elevation, shows, cells }: Wanted) {
  const system = terrainWith(marks);
  // Foundry draws a region through walls and fog, where an enemy's aura would say where that enemy is.
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const visibility = !system.secret && (!system.owner || token.hasPlayerOwner) ? ALWAYS : GAMEMASTER;
  const [kind = "hard"] = kindsOfTerrain(system, scene.grid.distance);
  return {
    ...{ name, elevation, visibility, color: LOOKS[kind].color, flags: { [SYSTEM_ID]: { zone: key, shows } } },
    shapes: shapesOf(traceCells(cells(), frameOf(scene))),
    behaviors: [{ name, type: TERRAIN_TYPE, system } as const],
    ...placedOnLevel(levelOfToken(token)),
  };
}

/** Those that this client is deleting because they are over or out of date. */
const ending = new WeakSet<Region>();

async function keepRegions(scene: Scene): Promise<void> {
  const wanted = scene.tokens.contents.flatMap((token) => [...zonesOf(token), ...aurasOf(token, scene)]);
  const kept = new Map(
    wanted.map((each) => [
      each,
      scene.regions.find((region) => flagsOf(region).zone === each.key && flagsOf(region).shows === each.shows),
    ]),
  );
  const stale = scene.regions.filter(
    (region) => flagsOf(region).zone !== undefined && ![...kept.values()].includes(region),
  );
  const missing = wanted.flatMap((each) => (kept.get(each) ? [] : (failSafe(() => regionData(scene, each)) ?? [])));
  for (const region of stale) ending.add(region);
  await Promise.all([
    stale.length > 0 &&
      scene.deleteEmbeddedDocuments(
        "Region",
        stale.flatMap(({ id }) => id ?? []),
      ),
    missing.length > 0 && scene.createEmbeddedDocuments("Region", missing as never),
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
