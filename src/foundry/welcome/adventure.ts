import { SYSTEM_ID } from "../host/system.js";
import { depthData, lacksLevelPicture, pictureData } from "../host/versions.js";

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

interface Sized {
  width: number;
}

/** As much as is needed here of the documents that an import is about to create or update. */
interface Batch {
  Actor?: { prototypeToken: Sized }[];
  Scene?: { name: string; thumb: string; tokens?: Sized[] }[];
  Combat?: { _id: string }[];
}

/** The Adventure is stored as Foundry 13 keeps it, and 14 may not migrate it. A scene's thumbnail is its picture. */
function migrate({ Actor: actors = [], Scene: scenes = [] }: Batch): void {
  for (const scene of scenes.filter(lacksLevelPicture)) Object.assign(scene, pictureData(scene.name, scene.thumb));
  const tokens = [
    ...actors.map(({ prototypeToken }) => prototypeToken),
    ...scenes.flatMap(({ tokens }) => tokens ?? []),
  ];
  for (const token of tokens) Object.assign(token, depthData(token.width));
}

/** Makes the combats afresh, in place of those of an earlier import. */
async function createCombats(combats: { _id: string }[]): Promise<void> {
  const earlier = combats.map(({ _id }) => _id).filter((id) => game.combats.has(id));
  if (earlier.length > 0) await Combat.implementation.deleteDocuments(earlier);
  await Combat.implementation.createDocuments(combats, { keepId: true });
}

export function watchAdventureImport(): void {
  // Foundry imports combats before scenes, and a fight that is under way needs its tokens. So they wait until the end.
  let combats: { _id: string }[] = [];
  Hooks.on("preImportAdventure", (adventure, _options, toCreate, toUpdate) => {
    if (adventure.pack !== PACK) return;
    const batches = [toCreate, toUpdate] as Batch[];
    batches.forEach(migrate);
    combats = batches.flatMap((batch) => batch.Combat ?? []);
    for (const batch of batches) delete batch.Combat;
  });
  Hooks.on("importAdventure", (adventure) => {
    if (adventure.pack === PACK) void createCombats(combats.splice(0));
  });
}
