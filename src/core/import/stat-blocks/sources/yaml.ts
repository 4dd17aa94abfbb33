import { parse } from "yaml";
import { ABILITIES } from "../../../creature/abilities.js";
import { SIZES } from "../../../creature/size.js";
import { InputError } from "../../../input-error.js";
import { plainText } from "../markup.js";
import type { Entry, Outline } from "../outline.js";
import type { Section } from "../sections.js";
import { asText, entriesOf, entryFrom, fieldsFrom, listAt, numberAt, signed, textAt } from "./records.js";

const LONGEST_BLOCK = 100_000;

const SECTIONS: Record<string, Section> = {
  traits: "passive",
  actions: "action",
  bonus_actions: "bonus",
  reactions: "reaction",
  legendary_actions: "legendary",
  mythic_actions: "legendary",
  lair_actions: "passive",
  regional_effects: "passive",
};

/** Each is written as `- dexterity: 5`, or as `- { name: Athletics, desc: "+5" }`. */
const bonusesAt = (record: unknown, key: string): string =>
  listAt(record, key)
    .flatMap((item) => {
      const pairs: [string, unknown][] = textAt(item, "name")
        ? [[textAt(item, "name"), textAt(item, "desc")]]
        : entriesOf(item);
      return (
        asText(item) || pairs.map(([name, bonus]) => `${name} ${/^\d/.test(asText(bonus)) ? "+" : ""}${asText(bonus)}`)
      );
    })
    .join(", ");

const wordsAt = (record: unknown, key: string) => listAt(record, key).map(asText).join(", ");

function entriesIn(record: unknown): Entry[] {
  // Each list of spells is `- 1st level (4 slots): shield, sleep`.
  const spells = listAt(record, "spells").flatMap(
    (line) => asText(line) || entriesOf(line).map(([label, names]) => `${label}: ${asText(names)}`),
  );
  const legendary = textAt(record, "legendary_description");
  return [
    ...(spells.length > 0 ? [entryFrom("Spellcasting", spells.join(" "), "passive")] : []),
    ...(legendary ? [entryFrom("", legendary, "legendary")] : []),
    ...Object.entries(SECTIONS).flatMap(([key, section]) =>
      listAt(record, key).map((item) =>
        Array.isArray(item)
          ? entryFrom(asText(item[0]), item.slice(1).map(asText).join(" "), section)
          : entryFrom(textAt(item, "name"), textAt(item, "desc") || asText(item), section),
      ),
    ),
  ];
}

function outlineOf(record: unknown, line: number): Outline {
  const size = plainText(textAt(record, "size"));
  const scores = listAt(record, "stats").map(asText);
  const keyedSaves = ABILITIES.flatMap((ability) => {
    const bonus = numberAt(record, `${ability}_save`) ?? numberAt(record, `saves.${ability}`);
    return bonus === undefined ? [] : `${ability} ${signed(bonus)}`;
  });
  return {
    name: plainText(textAt(record, "name")),
    line,
    size: SIZES.find((each) => size.toLowerCase().startsWith(each)),
    captions: [plainText(["size", "type", "subtype", "alignment"].map((key) => textAt(record, key)).join(" "))],
    edition: "fifth",
    abilityLines: [
      ABILITIES.flatMap((ability, index) => (scores[index] ? `${ability} ${scores[index]}` : [])).join(" "),
    ],
    fields: fieldsFrom({
      "Armor Class": textAt(record, "ac"),
      "Hit Points": textAt(record, "hp"),
      Speed: textAt(record, "speed"),
      "Saving Throws": keyedSaves.join(", ") || bonusesAt(record, "saves"),
      Skills: bonusesAt(record, "skillsaves"),
      "Damage Vulnerabilities": wordsAt(record, "damage_vulnerabilities"),
      "Damage Resistances": wordsAt(record, "damage_resistances"),
      "Damage Immunities": wordsAt(record, "damage_immunities"),
      "Condition Immunities": wordsAt(record, "condition_immunities"),
      Senses: wordsAt(record, "senses"),
      Languages: wordsAt(record, "languages"),
      Challenge: textAt(record, "cr"),
    }),
    entries: entriesIn(record),
  };
}

function recordOf(yaml: string, line: number): unknown {
  const refuse = (cause: string) => new InputError(`The YAML stat block at line ${line} cannot be read: ${cause}`);
  if (yaml.length > LONGEST_BLOCK) throw refuse(`it is over ${LONGEST_BLOCK.toLocaleString("en")} characters long.`);
  try {
    // Every value stays text, so that "+5" keeps its sign.
    return parse(yaml, { schema: "failsafe", uniqueKeys: false, logLevel: "error" });
  } catch (error) {
    throw refuse((error as Error).message.split("\n")[0].replace(/ at line (\d+).*/, " on its line $1."));
  }
}

const hasKeys = (lines: string[], ...keys: string[]) =>
  keys.every((key) => lines.some((line) => new RegExp(`^"?(?:${key})"?:`).test(line)));

/** The blocks of Obsidian's Fantasy Statblocks: fenced, in a note's front matter, or bare. `rest` keeps its line numbers. */
export function takeYamlBlocks(text: string): { outlines: Outline[]; rest: string } {
  if (!/^[> ]{0,8}"?(?:stats|hp)"?:/m.test(text)) return { outlines: [], rest: text };
  const lines = text
    .replace(/^\ufeff/, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n|[\n\r]/);
  const outlines: Outline[] = [];
  let [start, opening] = [0, ""];

  const take = (end: number) => {
    const quote = /^[> ]*/.exec(opening)?.[0].length ?? 0;
    const body = lines.slice(start, end).map((line) => line.slice(quote));
    const isFenced = /(?:```|~~~) ?statblock/.test(opening);
    // Front matter that only sums up the note's block has no `stats`.
    if (!(isFenced ? hasKeys(body, "stats|hp") : hasKeys(body, "name", "stats"))) return;
    outlines.push(outlineOf(recordOf(body.join("\n"), start + 1), start + 1));
    lines.fill("", start, end);
  };

  lines.forEach((line, index) => {
    if (!/^(?:[> ]{0,8}(?:```|~~~)|--- *$)/.test(line)) return;
    take(index);
    [start, opening] = [index + 1, line];
  });
  take(lines.length);
  return { outlines, rest: lines.join("\n") };
}
