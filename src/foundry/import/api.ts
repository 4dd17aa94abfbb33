import { InputError, parseStatBlocks } from "../../core/index.js";
import { notify } from "../host/text.js";
import { importMap } from "./maps.js";
import { withoutMisfits } from "./misfits.js";
import { createNpcs } from "./npcs.js";
import { openStatBlockImporter } from "./stat-block-importer.js";

/** Makes an NPC of each stat block in the text, without the preview. One that no sheet can hold is named, and left out. */
async function importStatBlocks(text: string): Promise<Actor.Implementation[]> {
  const { blocks, misfits } = withoutMisfits(parseStatBlocks(text));
  if (blocks.length === 0 && misfits.length > 0) throw new InputError(misfits.join("\n"));
  const actors = await createNpcs(blocks);
  for (const misfit of misfits) notify("warn", misfit);
  return actors;
}

export const importApi = { importMap, importStatBlocks, openStatBlockImporter };
