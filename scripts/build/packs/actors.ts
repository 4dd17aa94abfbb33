import type { Size } from "../../../src/core/creature/size.js";
import { tokenShapeOf } from "../../../src/foundry/data/token-shape.js";
import { DATA_VERSION } from "../../../src/foundry/host/system.js";
import type { Gallery } from "./art.js";
import { idOf, named, packed, sortOf, type PackDocument } from "./documents.js";
import { itemData, type ItemSource } from "./items.js";
import { htmlOf } from "./markdown.js";

type CarriedItem = string | (Partial<ItemSource> & { from: string }) | (Omit<ItemSource, "type"> & Partial<ItemSource>);

export interface ActorSource {
  name: string;
  icon: string;
  color: string;
  notes: string;
  size: Size;
  hitPoints: number;
  items: CarriedItem[];
}

export interface PackActor extends PackDocument {
  name: string;
  type: "character" | "npc";
  prototypeToken: object;
}

export const DISPOSITIONS = { friendly: 1, hostile: -1 };
const DISPLAY_MODES = { ownerHover: 20, hover: 30 };

function resolveItem(item: CarriedItem, catalogue: ItemSource[], owner: string): ItemSource {
  if (typeof item === "string") return named(catalogue, item, owner);
  if (!("from" in item)) return { type: "weapon", ...item };
  const { from, ...changes } = item;
  return { ...named(catalogue, from, owner), ...changes };
}

export function actorDocument(source: ActorSource, pack: string, catalogue: ItemSource[], gallery: Gallery): PackActor {
  const { name, icon, color, notes, hitPoints, items, ...system } = source;
  const isCharacter = pack === "characters";
  const img = gallery.token(name, icon, color);
  const shape = tokenShapeOf(system.size);
  const carried = items.map((item) => resolveItem(item, catalogue, name));
  const idOfItem = (item: string) => idOf(pack, name, named(carried, item, name).name);

  return {
    ...packed(pack, name),
    type: isCharacter ? "character" : "npc",
    img,
    system: { version: DATA_VERSION, ...system, hitPoints: { value: hitPoints, max: hitPoints }, notes: htmlOf(notes) },
    items: carried.map((item, index) => ({
      _id: idOfItem(item.name),
      sort: sortOf(index),
      ...itemData(item.attacks ? { ...item, attacks: item.attacks.map(idOfItem) } : item, gallery),
    })),
    prototypeToken: {
      name,
      ...shape,
      texture: { ...shape.texture, src: img },
      actorLink: isCharacter,
      disposition: isCharacter ? DISPOSITIONS.friendly : DISPOSITIONS.hostile,
      displayName: DISPLAY_MODES.hover,
      displayBars: DISPLAY_MODES.ownerHover,
      bar1: { attribute: "hitPoints" },
      lockRotation: true,
      sight: { enabled: isCharacter },
    },
  };
}
