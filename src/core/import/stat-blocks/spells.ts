import type { Entry } from "./outline.js";
import type { StatBlockSpell } from "./stat-block.js";
import { usageIn } from "./usage.js";

/** "At will:", "3/day each:", "Cantrips (at will):" or "2nd level (3 slots):". */
const LIST_LABEL =
  /(\b(?:at[- ]will|constant|(?<=\. )spells|cantrips?(?: \([^()]{1,20}\))?|\de? ?\/ ?day(?: each)?|\d(?:st|nd|rd|th)[- ]level(?: \([^()]{1,20}\))?) ?:)/i;

export const isSpellcasting = ({ name }: Entry): boolean => /spellcasting/i.test(name);

export function spellsIn({ text }: Entry): StatBlockSpell[] {
  const [opening, ...lists] = text.split(LIST_LABEL);
  const difficulty = /\bdc (\d{1,2})/i.exec(opening)?.[1];
  const bonus = /([+-]\d{1,2}) to hit/i.exec(opening)?.[1];
  const spells: StatBlockSpell[] = [];

  for (let index = 0; index < lists.length; index += 2) {
    const label = lists[index].toLowerCase().replace(/(?<=\d)e(?= ?\/)/, "");
    const [, level, count] = /^(\d).*\((\d) slot/.exec(label) ?? [];
    const [list] = lists[index + 1].replace(/\([^()]{0,200}\)/g, "").split(". ");
    for (const name of list.split(",").map((piece) => piece.replace(/\.$/, "").trim().toLowerCase())) {
      if (!/^[\p{L}' /-]{2,40}$/u.test(name)) continue;
      spells.push({
        name,
        ...usageIn(label),
        ...(level && { slots: { level: Number(level), count: Number(count) } }),
        ...(difficulty && { difficulty: Number(difficulty) }),
        ...(bonus && { bonus: Number(bonus) }),
      });
    }
  }
  return spells;
}
