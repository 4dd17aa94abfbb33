import type { Remainder } from "../stat-block.js";
import { GUARD } from "./clauses.js";
import type { Speaker } from "./phrases.js";
import { LENGTH, r, TARGET_NOUN } from "./words.js";

/** Dice, a difficulty or a distance. */
const MEASURE = new RegExp(
  r`\dd\d|\bdc:? ?\d|(?<![\d.])${LENGTH}|\d\+? ?(?:feet|miles?|yards?)|\d (?:to hit|vs\b)|\b(?:reach|ranged?|melee|burst|blast|arc|wall|aura|within|(?:push|pull|shift|shunt|teleport)(?:e?s|ed)?|slides?|slid) \d`,
);

/** Words that say nothing by themselves, once the phrases between them are read. */
const FILLER = new RegExp(
  r`^(?:${TARGET_NOUN}|the|an?|one|each|all|any|that|this|those|it|it's|its|they|their|them|he|she|and|or|but|plus|then|also|is|are|be|becomes?|has|have|falls?|knocked|must|can|makes?|succeeds?|on|in|of|to|from|takes?|taking|deals?|extra|additional|damage|hit|attack|secondary|against|same|melee|ranged|weapon|spell|magically|area|line|cone|aura|there|space|see|originating|choice|aware|suffers?|grants?|at|by|with|caught|s)$`,
);

/** `rest` is a sentence's wording, less what was read. */
export interface Leftover {
  sentence: string;
  rest: string;
  /** How much of it comes before the action's roll, and so only sets the scene. */
  preamble: number;
}

export function remainderOf(leftovers: Leftover[], { names }: Speaker): Remainder {
  const remainder: Remainder = { unread: [], prose: [] };
  for (const { sentence, rest, preamble } of leftovers) {
    const saysMore = () =>
      GUARD.test(rest) ||
      (rest.slice(preamble).match(/[a-z\d]+/g) ?? []).some((word) => !FILLER.test(word) && !names.has(word));
    if (MEASURE.test(rest)) remainder.unread.push(sentence);
    else if (saysMore()) remainder.prose.push(sentence);
  }
  return remainder;
}
