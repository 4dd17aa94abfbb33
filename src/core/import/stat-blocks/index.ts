import { ABILITIES, SKILLS } from "../../creature/abilities.js";
import { InputError } from "../../input-error.js";
import { checkText } from "../../validate.js";
import { checkFileSize } from "../file-size.js";
import { readAbilities } from "./abilities.js";
import { findBlocks } from "./blocks.js";
import { DEFENSES } from "./effects.js";
import { readEntries } from "./entries.js";
import { bonusesIn, leadingNumber, type Field } from "./fields.js";
import { linesOf } from "./lines.js";
import { outlineOf, type Outline } from "./outline.js";
import { readResistances } from "./resistances.js";
import { isJson, readDnd5eActors } from "./sources/dnd5e.js";
import { takeYamlBlocks } from "./sources/yaml.js";
import { readSpeeds } from "./speeds.js";
import { abilityNamed, CREATURE_TYPES, type Edition, type StatBlock, type Statistic } from "./stat-block.js";

/** Hit dice and the source of an armor class change nothing in play. */
const MERE_WORKING = /^(?:\((?:\d+d[\d +-]+|[a-z ,]+)\))?[.;,]?$/i;

const SKILL_NAMES = new Map([["endure", "endurance"]]);
/** Fourth edition's kinds of creature, and the plurals that swarms are made of. */
const TYPE_NAMES = { animate: "construct", monstrosities: "monstrosity", "magical beast": "monstrosity" } as const;

const hasSpeed = ({ speeds }: StatBlock) => Object.keys(speeds).length > 0;

/** Puts what a field says into the creature, and returns what it did not understand. */
function readField(creature: StatBlock, { name, value, text }: Field, edition: Edition): string[] {
  if ((name === "armorClass" || name === "hitPoints") && creature[name] === undefined) {
    const [number, rest] = leadingNumber(value) ?? [];
    creature[name] = number;
    return rest !== undefined && MERE_WORKING.test(rest) ? [] : [text];
  }
  if (name === "speed" && !hasSpeed(creature)) {
    const { unread, ...movement } = readSpeeds(value, edition);
    Object.assign(creature, movement);
    return unread.length > 0 ? [text] : [];
  }
  if (name === "immunities" || name === "resistances" || name === "vulnerabilities") {
    return readResistances(creature, name, value) ? [] : [text];
  }
  const defense = DEFENSES.find((each) => each === name);
  if (defense && creature.defenses?.[defense] === undefined) {
    const [number, rest] = leadingNumber(value) ?? [];
    if (number !== undefined) creature.defenses = { ...creature.defenses, [defense]: number };
    return rest !== undefined && /^[.;,]?$/.test(rest) ? [] : [text];
  }
  if (name !== "saves" && name !== "skills") return [text];

  const bonuses = bonusesIn(value);
  let understood = bonuses.length > 0;
  for (const [word, bonus] of bonuses) {
    const [ability, skill] = [abilityNamed(word), SKILLS.find((each) => each === (SKILL_NAMES.get(word) ?? word))];
    if (name === "saves" && ability) creature.saves[ability] = bonus;
    else if (skill) creature.skills[skill] = bonus;
    else understood = false;
  }
  return understood ? [] : [text];
}

/** A fourth-edition block has an origin before its type, as in "elemental beast", so the last word counts. */
function kindIn(captions: string[]): Pick<StatBlock, "type" | "swarm"> {
  const caption = captions.join(" ").slice(0, 300).toLowerCase();
  const plain = Object.entries(TYPE_NAMES).reduce((text, [name, type]) => text.replace(name, type), caption);
  const words = plain.replace(/\([^()]*\)|[●✦•].*/g, "").split(/[^a-z]+/);
  const type = words
    .flatMap((word) => CREATURE_TYPES.find((each) => word === each || word === `${each}s`) ?? [])
    .at(-1);
  return { ...(type && { type }), ...(/\bswarm\b/.test(caption) && { swarm: true }) };
}

function missingFrom(creature: StatBlock): Statistic[] {
  const { name, size, hitPoints, armorClass, abilities } = creature;
  const stated = {
    name: name || undefined,
    size,
    hitPoints,
    armorClass,
    speed: hasSpeed(creature) || undefined,
    ...abilities,
  };
  return (["name", "size", "hitPoints", "armorClass", "speed", ...ABILITIES] as const).filter(
    (key) => stated[key] === undefined,
  );
}

function readOutline(outline: Outline): StatBlock {
  const { scores, saves } = readAbilities(outline.abilityLines);
  const creature: StatBlock = {
    name: outline.name,
    line: outline.line,
    size: outline.size,
    ...kindIn(outline.captions),
    abilities: scores,
    saves,
    skills: {},
    immunities: [],
    resistances: [],
    vulnerabilities: [],
    conditionImmunities: [],
    speeds: {},
    traits: {},
    attacks: [],
    saveActions: [],
    powers: [],
    auras: [],
    spells: [],
    unread: [],
    missing: [],
  };
  const fields = outline.fields.flatMap((field) => readField(creature, field, outline.edition));
  const entries = readEntries(creature, outline).map(({ whole }) => whole);
  const abilities = ABILITIES.every((ability) => ability in scores) ? [] : [outline.abilityLines.join(" ")];
  const unread = [...outline.captions, ...fields, ...abilities, ...entries].filter(Boolean);
  return { ...creature, unread, missing: missingFrom(creature) };
}

function outlinesOf(text: string): Outline[] {
  if (isJson(text)) return readDnd5eActors(text);
  const { outlines, rest } = takeYamlBlocks(text);
  return [...outlines, ...findBlocks(linesOf(rest)).map(outlineOf)].sort((one, other) => one.line - other.line);
}

/**
 * Reads every fifth- or fourth-edition stat block in Markdown, in Obsidian's YAML, or in text copied from a web page
 * or a PDF; or the actors in the JSON that Foundry exports from dnd5e.
 */
export function parseStatBlocks(text: string): StatBlock[] {
  checkText(text, "The stat blocks");
  checkFileSize("statBlocks", text.length);
  const outlines = outlinesOf(text);
  if (outlines.length === 0) {
    throw new InputError(
      'No stat block was found. One has a name, then a size such as "Medium humanoid", then lines that begin with ' +
        '"Armor Class" or "AC", "Hit Points" or "HP", and "Speed".',
    );
  }
  return outlines.map(readOutline);
}
