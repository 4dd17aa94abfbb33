import { InputError, type StatBlock } from "../../core/index.js";
import { localize } from "../host/text.js";
import { tokenPainter } from "./art.js";
import { loadCatalogue } from "./compendia.js";
import { npcData } from "./npc-data.js";

const BATCH = 25;

/** Makes an NPC of each stat block. If any cannot be made, none is left. */
export async function createNpcs(
  blocks: StatBlock[],
  onProgress?: (made: number) => void,
): Promise<Actor.Implementation[]> {
  if (!game.user.isGM) throw new InputError(localize("FLEETFOOT.Import.OnlyGM"));
  const [catalogue, paintToken] = [await loadCatalogue(), tokenPainter()];
  const made: Actor.Stored[] = [];
  try {
    for (let start = 0; start < blocks.length; start += BATCH) {
      const batch = blocks.slice(start, start + BATCH);
      const data = await Promise.all(batch.map(async (block) => npcData(block, await paintToken(block), catalogue)));
      made.push(...(await Actor.implementation.createDocuments(data)));
      // Foundry reports invalid data and leaves that document out, without throwing.
      if (made.length < start + batch.length) throw new Error(localize("FLEETFOOT.Import.NotCreated"));
      onProgress?.(made.length);
    }
    return made;
  } catch (error) {
    if (made.length > 0) await Actor.implementation.deleteDocuments(made.map(({ id }) => id));
    throw error;
  }
}
