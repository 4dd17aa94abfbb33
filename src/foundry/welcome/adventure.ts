import { SYSTEM_ID } from "../host/system.js";
import { lacksLevelPicture, pictureData } from "../host/versions.js";

const PACK = `${SYSTEM_ID}.adventure`;

/** Brings the sample Adventure into the world, and opens its first scene and its list of things to try. */
export async function importSampleAdventure(): Promise<void> {
  const [adventure] = (await game.packs.get(PACK)?.getDocuments()) ?? [];
  if (!(adventure instanceof Adventure)) throw new Error(`The compendium ${PACK} has no Adventure.`);
  await adventure.import({ dialog: true });

  const [firstScene] = adventure.scenes;
  const [lessons] = adventure.journal;
  await game.scenes.get(firstScene._id ?? "")?.activate();
  await game.journal.get(lessons._id ?? "")?.sheet?.render(true);
}

/** The Adventure is stored as Foundry 13 keeps scenes, and 14 may not migrate it. A scene's thumbnail is its picture. */
function keepPictures(scenes: Scene.CreateData[]): void {
  for (const scene of scenes.filter(lacksLevelPicture)) {
    Object.assign(scene, pictureData(String(scene.name), String(scene.thumb)));
  }
}

/** Makes the combats afresh, in place of those of an earlier import. */
async function createCombats(combats: Combat.CreateData[]): Promise<void> {
  const earlier = combats.flatMap(({ _id }) => (_id && game.combats.has(_id) ? _id : []));
  if (earlier.length > 0) await Combat.implementation.deleteDocuments(earlier);
  await Combat.implementation.createDocuments(combats, { keepId: true });
}

export function watchAdventureImport(): void {
  // Foundry imports combats before scenes, and a fight that is under way needs its tokens. So they wait until the end.
  let combats: Combat.CreateData[] = [];
  Hooks.on("preImportAdventure", (adventure, _options, toCreate, toUpdate) => {
    if (adventure.pack !== PACK) return;
    keepPictures([...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])]);
    combats = [...(toCreate.Combat ?? []), ...(toUpdate.Combat ?? [])];
    delete toCreate.Combat;
    delete toUpdate.Combat;
  });
  Hooks.on("importAdventure", (adventure) => {
    if (adventure.pack === PACK) void createCombats(combats.splice(0));
  });
}
