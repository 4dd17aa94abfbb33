import type { StatBlock, StatBlockAttack, StatBlockSave } from "../../core/index.js";
import { recordOf } from "../data/fields.js";
import { ABILITIES, SKILL_ABILITIES, SKILLS, type Ability } from "../data/vocabulary.js";
import { localize } from "../host/text.js";

export const nameOf = ({ name }: StatBlock): string => name || localize("FLEETFOOT.StatBlocks.Unnamed");

export const damageOf = ({ damage, extraDamage }: StatBlockAttack | StatBlockSave): string =>
  [damage, extraDamage].filter(Boolean).join(" + ");

/** What the GM should know before using the creature: what its block lacks, and what is played otherwise. */
export function cautionsOf({ missing, attacks }: StatBlock): string[] {
  const lacking = missing.map((statistic) => localize(`FLEETFOOT.StatBlocks.Statistic.${statistic}`)).join(", ");
  const offDefense = attacks.flatMap(({ name, defense }) => (defense ? [name] : [])).join(", ");
  return [
    lacking && localize("FLEETFOOT.StatBlocks.Missing", { statistics: lacking }),
    offDefense && localize("FLEETFOOT.StatBlocks.OtherDefense", { attacks: offDefense }),
  ].filter(Boolean);
}

const asHtml = (text: string) => `<p>${Handlebars.escapeExpression(text)}</p>`;

function itemData(type: "weapon" | "action", { name, text }: { name: string; text: string }, system: object) {
  return { _id: foundry.utils.randomID(), name, type, system: { description: asHtml(text), ...system } };
}

function attackData(attack: StatBlockAttack) {
  const { cost, bonus, reach = null, range = null } = attack;
  // A weapon that can also be thrown stays a melee weapon, so that it threatens its reach.
  const system = {
    cost,
    resolution: "attack",
    attack: { bonus },
    damage: damageOf(attack),
    range: reach === null ? range : null,
  };
  return cost === "action" ? itemData("weapon", attack, { ...system, reach }) : itemData("action", attack, system);
}

function saveData(action: StatBlockSave) {
  const { cost, ability, difficulty, half, range = null } = action;
  return itemData("action", action, {
    cost,
    resolution: "save",
    save: { ability, difficulty, half },
    damage: damageOf(action),
    range,
  });
}

function itemsOf({ attacks, saveActions, multiattack }: StatBlock) {
  const weapons = attacks.map(attackData);
  const ids = multiattack?.attacks.map((name) => weapons.find((weapon) => weapon.name === name)?._id);
  const routines = multiattack ? [itemData("action", multiattack, { attacks: ids })] : [];
  const items = [...weapons, ...routines, ...saveActions.map(saveData)];
  return items.map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
}

/** The NPC that a stat block describes. What the block lacks keeps the sheet's default, and is listed. */
export function npcData(block: StatBlock): Actor.CreateData {
  const { size, abilities, hitPoints, armorClass, speeds, traits } = block;
  // A sheet holds a bonus on top of the ability's modifier, and a stat block their sum.
  const onTopOf = (ability: Ability, total: number | undefined) =>
    total === undefined ? 0 : total - Math.floor(((abilities[ability] ?? 10) - 10) / 2);

  return {
    name: nameOf(block),
    type: "npc",
    system: {
      ...(size && { size }),
      ...(armorClass !== undefined && { armorClass }),
      ...(hitPoints !== undefined && { hitPoints: { value: hitPoints, max: hitPoints } }),
      ...(!block.missing.includes("speed") && { speeds: { walk: 0, ...speeds } }),
      abilities,
      traits,
      saves: recordOf(ABILITIES, (ability) => onTopOf(ability, block.saves[ability])),
      skills: recordOf(SKILLS, (skill) => onTopOf(SKILL_ABILITIES[skill], block.skills[skill])),
      unread: [...cautionsOf(block), ...block.unread],
    },
    items: itemsOf(block),
  };
}
