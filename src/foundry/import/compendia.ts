import type { StatBlock, StatBlockSpell } from "../../core/index.js";
import { SYSTEM_ID } from "../host/system.js";

/** What an import takes from the system's compendia. */
export interface Catalogue {
  /** The longest names first, so that "Great Club" is found before "Club". */
  weapons: { name: string; img: string }[];
  /** By name, in lower case. */
  spells: Map<string, Item.Implementation>;
}

const itemsIn = async (name: string) =>
  ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []).filter((item) => item instanceof Item);

export async function loadCatalogue(): Promise<Catalogue> {
  const [weapons, spells] = await Promise.all([itemsIn("weapons"), itemsIn("spells")]);
  return {
    weapons: weapons
      .map(({ name, img }) => ({ name, img: img ?? "" }))
      .sort((one, other) => other.name.length - one.name.length),
    spells: new Map(spells.map((spell) => [spell.name.toLowerCase(), spell])),
  };
}

/** The block's spells that the compendium has, each once. */
export function knownSpellsOf({ spells }: StatBlock, catalogue: Catalogue): [Item.Implementation, StatBlockSpell][] {
  const known = spells.flatMap((spell) => {
    const item = catalogue.spells.get(spell.name);
    return item ? [[item, spell] as const] : [];
  });
  return [...new Map(known)];
}
