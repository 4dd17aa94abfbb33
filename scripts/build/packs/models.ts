import type { PackDocument } from "./documents.js";

type Model = new (data: unknown) => { toObject(): unknown };

// By a computed path, since these are compiled against other globals than the build's.
const load = (path: string) => import(new URL(`../../../${path}.ts`, import.meta.url).href);

/** The system's own data models, on the sandbox's data layer, by collection and type. */
async function loadModels(): Promise<Record<string, Record<string, Model | undefined> | undefined>> {
  const { TypeDataModel } = await load("sandbox/data/data-model");
  const data = { fields: await load("sandbox/data/fields"), regionBehaviors: { RegionBehaviorType: TypeDataModel } };
  Object.assign(globalThis, { foundry: { abstract: { TypeDataModel }, data, dice: await load("sandbox/dice/roll") } });
  return {
    actors: (await load("src/foundry/data/creature-data")).ACTOR_MODELS,
    items: (await load("src/foundry/data/item-data")).ITEM_MODELS,
    behaviors: { terrain: (await load("src/foundry/terrain/behavior")).TerrainBehavior },
  };
}

/** The paths of the values that a model dropped or changed in silence. */
function lostValues(given: unknown, kept: unknown, path: string): string[] {
  if (typeof given !== "object" || given === null) return given === kept ? [] : [path];
  return Object.entries(given).flatMap(([key, value]) => lostValues(value, Object(kept)[key], `${path}.${key}`));
}

/** Gives a function that lists the ways in which a document's `system` does not fit its model. */
export async function loadModelCheck(): Promise<(collection: string, document: PackDocument) => string[]> {
  const models = await loadModels();
  return (collection, { type, system }) => {
    if (!models[collection]) return [];
    const Model = models[collection][String(type)];
    if (!Model) return [`there is no type "${type}"`];
    try {
      return lostValues(system, new Model(system).toObject(), "system").map((path) => `${path} is not kept as given`);
    } catch (error) {
      return [(error as Error).message];
    }
  };
}
