import { r } from "./words.js";

const OPENING_WORD = r`(?:the|each|an?|it|its|any|this|hit:|failure:|attack:|effect:|miss:) `;
/** "ft." ends a sentence only before a capital, or in text of one case before a word that begins one. */
const MIXED_CASE_END =
  /(?<=[.!?]["')]?)(?<!\b(?:[Vv]s|[Ff]t|sq|e\.g|i\.e)\.) |(?<=\b[Ff]t\.) (?=[A-Z])(?!Cone|Line|Cube|DC)/;
const ONE_CASE_END = new RegExp(
  r`(?<=[.!?]["')]?)(?<!\b(?:vs|ft|sq|e\.g|i\.e)\.) |(?<=\bft\.) (?=${OPENING_WORD})`,
  "i",
);

export const sentencesOf = (text: string): string[] =>
  text.split(/[a-z]/.test(text) && /[A-Z]/.test(text) ? MIXED_CASE_END : ONE_CASE_END).filter(Boolean);

/** Text as the grammar meets it: in lower case, without the hyphens of measures or of words that a PDF broke. */
export const wordingOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\d) ?- ?(?=f[oet]|met|sq)|(?<=\b(?:foot|feet|ft\.?|meter|metre))- ?(?=[a-z])/g, " ")
    .replace(/(?<=[a-z])-(?=[a-z])/g, "")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/(?<=\d) (?=d\d)|(?<=\dd) (?=\d)|(?<=\dd[12]) (?=[02]\b)|(?<=[+-]\d) (?=\d (?:vs|to hit))/g, "")
    .replace(/(?<=^|[ (+])(?=d(?:4|6|8|10|12|20|100)\b)/g, "1");
