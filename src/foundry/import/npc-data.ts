import { modifierOf, readCheck, type StatBlock, type StatBlockSpell } from "../../core/index.js";
import { recordOf } from "../data/fields.js";
import { type Protection, PROTECTIONS, type Susceptibilities, writeList } from "../data/protections-field.js";
import { ABILITIES, type Ability, SKILLS } from "../data/vocabulary.js";
import { assetPath } from "../host/system.js";
import { localize } from "../host/text.js";
import { itemPictureOf } from "./art.js";
import { type Catalogue, knownSpellsOf } from "./compendia.js";
import { creatureExtrasOf } from "./describe.js";
import { type ItemPlan, itemPlansOf, unplayedAurasOf } from "./item-plans.js";
import { nameOf } from "./npc-name.js";
import { usesOfSpell } from "./uses-plan.js";

/** What the GM should know before using the creature: what its block lacks. */
export function cautionsOf({ missing }: StatBlock): string[] {
  const lacking = missing.map((statistic) => localize(`FLEETFOOT.StatBlocks.Statistic.${statistic}`)).join(", ");
  return lacking ? [localize("FLEETFOOT.StatBlocks.Missing", { statistics: lacking })] : [];
}

/** A stat block's three lists, as a sheet's are read. */
export const protectionsIn = (block: StatBlock): Record<Protection, Susceptibilities> => ({
  resistances: block.resistances,
  vulnerabilities: block.vulnerabilities,
  immunities: block.immunities.map((type) => ({ type })),
});

/** An aura that is not played has no item to hold its text. */
export const unreadOf = (block: StatBlock): string[] => [
  ...block.unread,
  ...unplayedAurasOf(block).map(({ name, text }) => `${name}. ${text}`),
];

export const unplayedText = (phrases: string[]): string =>
  phrases.length > 0 ? localize("FLEETFOOT.StatBlocks.Unplayed", { list: phrases.join("; ") }) : "";

export const unreadText = (sentences: string[]): string =>
  sentences.length > 0 ? localize("FLEETFOOT.StatBlocks.NotRead", { text: sentences.join(" ") }) : "";

function descriptionOf({ text, unplayed, unread }: ItemPlan): string {
  const { escapeExpression } = Handlebars;
  const notes = [unplayedText(unplayed), unreadText(unread)].filter(Boolean);
  return [escapeExpression(text), ...notes.map((note) => `<em>${escapeExpression(note)}</em>`)]
    .map((html) => `<p>${html}</p>`)
    .join("");
}

/** The compendium's spell, cast with the creature's own difficulty and bonus. */
function spellData(spell: Item.Implementation, stated: StatBlockSpell) {
  const [{ difficulty, bonus }, uses] = [stated, usesOfSpell(stated)];
  return foundry.utils.mergeObject(game.items.fromCompendium(spell), {
    _id: foundry.utils.randomID(),
    system: {
      ...(difficulty !== undefined && { save: { difficulty } }),
      ...(bonus !== undefined && { attack: { ability: "", bonus } }),
      ...(uses && { uses }),
    },
  });
}

function itemsOf(block: StatBlock, catalogue: Catalogue): object[] {
  const plans = itemPlansOf(block).map((plan) => ({ ...plan, _id: foundry.utils.randomID() }));
  const ids = new Map(plans.toReversed().map(({ statedName, _id }) => [statedName, _id]));
  const actions = plans.map((plan) => {
    const { _id, name, type, system, attacks } = plan;
    const img = itemPictureOf(name, catalogue.weapons) ?? assetPath(`documents/${type}.svg`);
    const strikes = attacks && { attacks: attacks.map((attack) => ids.get(attack)) };
    return {
      _id,
      name,
      type,
      img,
      system: { ...system, ...strikes, description: descriptionOf(plan) },
    };
  });
  const spells = knownSpellsOf(block, catalogue).map(([item, stated]) => spellData(item, stated));
  return [...actions, ...spells].map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
}

/** What the block lacks keeps the sheet's default, and is listed. */
export function systemOf(block: StatBlock): object {
  const { size, abilities, hitPoints, armorClass, defenses, speeds, traits } = block;
  // A sheet holds a bonus on top of the ability's modifier, and a stat block their sum.
  const onTopOf = (ability: Ability, total: number | undefined) =>
    total === undefined ? 0 : total - modifierOf(abilities[ability] ?? 10);
  return {
    ...(size && { size }),
    ...(armorClass !== undefined && { armorClass }),
    ...(hitPoints !== undefined && { hitPoints: { value: hitPoints, max: hitPoints } }),
    ...(!block.missing.includes("speed") && { speeds: { walk: 0, ...speeds } }),
    ...(defenses && { defenses }),
    ...recordOf(PROTECTIONS, (list) => writeList(protectionsIn(block)[list])),
    abilities,
    traits: { ...traits, swarm: block.swarm ?? false, homeGround: traits.homeGround?.join(", ") ?? "" },
    saves: recordOf(ABILITIES, (ability) => onTopOf(ability, block.saves[ability])),
    skills: recordOf(SKILLS, (skill) => onTopOf(readCheck(skill).ability, block.skills[skill])),
    unread: [
      ...cautionsOf(block),
      unplayedText(creatureExtrasOf(block, unplayedAurasOf(block))),
      ...unreadOf(block),
    ].filter(Boolean),
  };
}

/** The NPC that a stat block describes. */
export const npcData = (block: StatBlock, img: string, catalogue: Catalogue): Actor.CreateData => ({
  name: nameOf(block),
  type: "npc",
  img,
  prototypeToken: { texture: { src: img } },
  system: systemOf(block),
  items: itemsOf(block, catalogue) as Item.CreateData[],
});
