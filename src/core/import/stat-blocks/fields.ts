import { anyOf } from "./patterns.js";

/** The labels of a stat block's fields. Those under `other` only need to be told from the entries. */
const LABELS = {
  armorClass: "armou?r class|ac",
  hitPoints: "hit points|hp",
  speed: "speeds?",
  saves: "saving throws|saves",
  skills: "skills?",
  fortitude: "fort(?:itude)?",
  reflex: "ref(?:lex)?",
  will: "will",
  bloodied: "bloodied|staggered",
  immunities: "(?:damage |condition )?immunit(?:y|ies)(?: to)?|immune(?: to)?",
  resistances: "(?:damage )?resistances?(?: to)?|resist",
  vulnerabilities: "(?:damage )?vulnerabilit(?:y|ies)(?: to)?|vulnerable(?: to)?",
  level: "level",
  other: [
    "initiative|senses|perception|languages?|challenge(?: rating)?|cr|xp|proficiency(?: bonus)?|action points?",
    "alignment|equipment|gear|type|habitat|treasure|regeneration",
  ].join("|"),
};
export type FieldName = keyof typeof LABELS;

export interface Field {
  name: FieldName;
  value: string;
  /** With its label. */
  text: string;
}

const NAMED_LABELS = Object.entries(LABELS).map(([name, labels]) => `(?<${name}>${labels})`);
const LABEL = new RegExp(`^(?:${NAMED_LABELS.join("|")})(?: ?:|(?= |$|\\d))`, "i");

const OUTSIDE_BRACKETS = /(?<!\([^()]{0,100})/.source;
const LATER_FIELD = anyOf(
  new RegExp(
    `(?:${LABELS.armorClass}|${LABELS.hitPoints}|${LABELS.fortitude}|${LABELS.reflex}|${LABELS.will}|${LABELS.bloodied}|initiative):? [+-]?\\d`,
  ),
  /(?<!(?:fly|swim|climb|burrow) )speed:? (?:[a-z]+ )?\d/,
  /skills:/,
  /(?<=[;,] ?)(?:immune|resist|vulnerable|(?:immunity|resistance|vulnerability) to):? \S/,
);
/** Where another field begins on the same line, as in "HP 29; Bloodied 14 Initiative +5". */
const NEXT_FIELD = new RegExp(`${OUTSIDE_BRACKETS}(?:[;,] ?| )(?=${LATER_FIELD})`, "i");

export function fieldOf(text: string): Field | undefined {
  const match = LABEL.exec(text);
  if (!match?.groups) return undefined;
  const name = (Object.keys(LABELS) as FieldName[]).find((each) => match.groups?.[each]);
  return name && { name, value: text.slice(match[0].length).trim(), text };
}

/** The fields of a line that begins with one. */
export function fieldsOf(text: string): Field[] {
  const first = fieldOf(text);
  if (!first) return [];
  // A speed's own notes may mention anything.
  if (first.name === "speed") return [first];
  return text.split(NEXT_FIELD).flatMap((piece) => fieldOf(piece) ?? []);
}

const VITALS: FieldName[] = ["armorClass", "hitPoints", "speed"];
const NUMERIC_VALUE = /^(?:\d|(?:walk|fly|swim|climb|burrow)\w* \d)/i;

/** Which of armor class, hit points and speed a line gives a number for. A bare label's is on the next line. */
export const vitalsOf = (text: string, nextText = ""): FieldName[] =>
  fieldsOf(text)
    .filter(({ name, value }) => VITALS.includes(name) && NUMERIC_VALUE.test(value || nextText))
    .map(({ name }) => name);

/** The whole number that a value begins with, and what follows it. */
export function leadingNumber(value: string): [number, string] | undefined {
  const match = /^(\d{1,3}(?:,\d{3})|\d{1,6})(?![.,]?\d|d\d| ?(?:\+|times |plus ))/i.exec(value);
  return match ? [Number(match[1].replace(",", "")), value.slice(match[0].length).trim()] : undefined;
}

/** The words of a list such as "Athletics +9, Perception +4", each with its bonus. */
export const bonusesIn = (value: string): [string, number][] =>
  [...value.matchAll(/\b([a-z]{3,12}):? ?\(?([+-]) ?(\d{1,2})\b/gi)].map(([, word, sign, digits]) => [
    word.toLowerCase(),
    Number(sign + digits) || 0,
  ]);
