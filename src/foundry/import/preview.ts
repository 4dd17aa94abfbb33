import type { StatBlock } from "../../core/index.js";
import { protectionTexts } from "../data/phrases.js";
import { ABILITIES, KNACKS, SPEEDS } from "../data/vocabulary.js";
import { joinList } from "../data/working.js";
import { distanceText } from "../fight/units.js";
import { localize } from "../host/text.js";
import { type Catalogue, knownSpellsOf } from "./compendia.js";
import { creatureExtrasOf, defenseTexts } from "./describe.js";
import { itemPlansOf, unplayedAurasOf } from "./item-plans.js";
import { cautionsOf, protectionsIn, unplayedText, unreadOf, unreadText } from "./npc-data.js";
import { nameOf } from "./npc-name.js";

export interface Preview {
  name: string;
  facts: string[];
  movement: string[];
  abilities: { label: string; score?: number }[];
  actions: { name: string; detail: string; unplayed?: string; unread?: string }[];
  /** How many of the actions have something that was not read. */
  partlyRead: number;
  unplayed: string;
  cautions: string[];
  unread: string[];
}

const stated = (value: number | undefined, describe: (value: number) => string) =>
  value === undefined ? [] : [describe(value)];

function movementOf({ speeds, traits: own, swarm }: StatBlock): string[] {
  const traits = { ...own, swarm };
  const withDistance = (key: string) => (feet: number) => `${localize(key)} ${distanceText(feet)}`;
  return [
    ...SPEEDS.flatMap((speed) => stated(speeds[speed], withDistance(`FLEETFOOT.Field.speeds.${speed}`))),
    ...KNACKS.filter((knack) => traits[knack]).map((knack) => localize(`FLEETFOOT.Field.traits.${knack}`)),
    ...stated(traits.flightCeiling, withDistance("FLEETFOOT.Field.traits.flightCeiling")),
  ];
}

const actionsOf = (block: StatBlock, catalogue: Catalogue): Preview["actions"] => [
  ...itemPlansOf(block).map(({ name, played, unplayed, unread }) => ({
    name,
    detail: joinList(played),
    unplayed: unplayedText(unplayed),
    unread: unreadText(unread),
  })),
  ...knownSpellsOf(block, catalogue).map(([{ name }]) => ({
    name,
    detail: localize("FLEETFOOT.StatBlocks.FromCompendium"),
  })),
];

/** What was understood of a stat block, as plain text for the importer's list. */
export function previewOf(block: StatBlock, catalogue: Catalogue): Preview {
  const actions = actionsOf(block, catalogue);
  return {
    name: nameOf(block),
    facts: [
      ...(block.size ? [localize(`FLEETFOOT.Size.${block.size}`)] : []),
      ...stated(block.hitPoints, (value) => localize("FLEETFOOT.StatBlocks.HitPoints", { value })),
      ...stated(block.armorClass, (value) => localize("FLEETFOOT.StatBlocks.ArmorClass", { value })),
      ...defenseTexts(block),
      ...protectionTexts(protectionsIn(block)),
    ],
    movement: movementOf(block),
    abilities: ABILITIES.map((ability) => ({
      label: localize(`FLEETFOOT.AbilityShort.${ability}`),
      score: block.abilities[ability],
    })),
    actions,
    partlyRead: actions.filter(({ unread }) => unread).length,
    unplayed: unplayedText(creatureExtrasOf(block, unplayedAurasOf(block))),
    cautions: cautionsOf(block),
    unread: unreadOf(block),
  };
}
