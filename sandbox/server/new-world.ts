import { USER_ROLES } from "../common/constants.js";
import { ADVENTURE_TYPES, childrenOf, collectionOf, WORLD_TYPES } from "../common/document-types.js";
import type { Generation, WorldData } from "../common/protocol.js";
import { deepClone, randomID, type Source } from "../common/utils.js";
import { readJson } from "./files.js";

export interface SavedWorld {
  world: WorldData;
  /** The version that it was last played in. Only a data folder's world says. */
  generation?: Generation;
}

/** The users of every world, by their `?user=` in the address. */
export const USERS: Record<string, { _id: string; name: string; role: number; color: string }> = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#cc8828" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#cc5a28" },
  player: { _id: "player0000000001", name: "Player", role: USER_ROLES.PLAYER, color: "#28a2cc" },
  player2: { _id: "player0000000002", name: "Player 2", role: USER_ROLES.PLAYER, color: "#62cc28" },
  player3: { _id: "player0000000003", name: "Player 3", role: USER_ROLES.PLAYER, color: "#b428cc" },
};

export function emptyWorld(): WorldData {
  const collections = Object.fromEntries(WORLD_TYPES.map((type) => [collectionOf(type), []]));
  return { ...collections, users: deepClone(Object.values(USERS)) };
}

export async function readWorld(path: string): Promise<SavedWorld> {
  const { generation, ...collections } = (await readJson<Source | null>(path)) ?? {};
  if (!Array.isArray(collections.users)) throw new Error(`${path} is not a world that the sandbox saved.`);
  return {
    world: { ...emptyWorld(), ...(collections as WorldData) },
    generation: generation as Generation | undefined,
  };
}

export function withSettings(world: WorldData, settings: Source): WorldData {
  const given = Object.entries(settings).map(([key, value]) => ({
    _id: randomID(),
    key,
    value: JSON.stringify(value),
  }));
  return { ...world, settings: [...world.settings.filter(({ key }) => !(String(key) in settings)), ...given] };
}

/** A world as it is once a GM has imported the Adventure and activated its scene. */
export function worldOfAdventure(adventure: Source, uuid: string): WorldData {
  const world = emptyWorld();
  for (const type of ADVENTURE_TYPES) world[collectionOf(type)] = deepClone(childrenOf(adventure, type));
  const scene = world.scenes.find(({ active }) => active) ?? world.scenes.at(0);
  if (scene) scene.active = true;
  return withSettings(world, { "core.adventureImports": { [uuid]: true } });
}
