import { isAbilityLine } from "./abilities.js";
import type { Block, Header } from "./blocks.js";
import { UNIT } from "./distance.js";
import { fieldOf, fieldsOf, vitalsOf, type Field } from "./fields.js";
import { capitalized, unwrap, type Line } from "./lines.js";
import { sectionOf, type Section } from "./sections.js";
import type { Edition, StatBlockEntry } from "./stat-block.js";
import { isAside, isAuraLine, splitTitle, startsEntry } from "./titles.js";

export interface Entry extends StatBlockEntry {
  /** Undefined before the first heading. */
  section?: Section;
  /** With its name, as it was written. */
  whole: string;
}

/** A block's lines, sorted by what they are. */
export interface Outline extends Header {
  edition: Edition;
  fields: Field[];
  abilityLines: string[];
  entries: Entry[];
}

interface Paragraph {
  kind: "field" | "abilities" | "entry";
  section?: Section;
  lines: string[];
}

const FOURTH_EDITION = /\b(?:fort(?:itude)?|ref(?:lex)?|will):? \d/i;
const LIST_OF_SAVES = /^(?:saving throws|saves):?(?:$| [a-z])/i;
const LATE_FIELD = /^(?:(?:skills|saving throws):? [a-z]+ [+-]|alignment |equipment )/i;

const SPEED_WORD = "(?:walk|fly|swim|climb|burrow|glide|flight|altitude)";
const UNFINISHED = new RegExp(`(?:[,;(:]|[a-z]-|\\b(?:${SPEED_WORD}|and|or|in|from|see|also))$|\\([^)]*$`, "i");
const CARRIES_ON = new RegExp(`^(?:[(\\d]|[+-]\\d|hover\\b|${SPEED_WORD} \\d)`, "i");
const LEADING_UNIT = new RegExp(`^(?:${UNIT})(?:$|[,;(]| [(a-z])`);

/** Whether a line is the rest of the field above it, which was wrapped or has its label on a line of its own. */
function continuesField(previous: string, text: string): boolean {
  const end = previous.slice(-100);
  if (fieldOf(text)) return end.endsWith(",") && !/^speed/i.test(text);
  if (fieldOf(previous)?.value === "") return true;
  if (/see also [a-z ]+$/i.test(end) && /^[a-z ]{1,20}$/.test(text)) return true;
  return UNFINISHED.test(end) || CARRIES_ON.test(text) || (/\d$/.test(end) && LEADING_UNIT.test(text));
}

/** Sorts a block's lines, one by one, into paragraphs. */
class Sorter {
  readonly paragraphs: Paragraph[] = [];
  #open?: Paragraph;
  #section?: Section;

  constructor(readonly edition: Edition) {}

  add(line: Line, next: Line | undefined): void {
    const section = sectionOf(line.text, line.heading > 0);
    if (section) {
      [this.#section, this.#open] = [section, undefined];
      return;
    }
    const kind = this.#kindBegunBy(line, next);
    if (kind === "entry" && isAside(line)) this.#section = "passive";
    if (kind) this.paragraphs.push((this.#open = { kind, section: this.#section, lines: [] }));
    this.#open?.lines.push(line.text);
  }

  /** Undefined for a line that goes on with the open paragraph. */
  #kindBegunBy(line: Line, next: Line | undefined): Paragraph["kind"] | undefined {
    const { text } = line;
    const { kind, lines = [] } = this.#open ?? {};
    // Fourth edition has abilities and skills after its powers.
    const takesStatistics = this.#section === undefined || this.edition === "fourth";

    if (takesStatistics && this.#holdsScores(text)) return "abilities";
    if (kind === "field" && continuesField(lines[lines.length - 1], text)) return undefined;
    if (this.edition === "fourth" && isAuraLine(text)) return "entry";
    if (takesStatistics && this.#beginsField(text, next)) return "field";
    if (startsEntry(line, next, kind === "entry" ? lines : undefined, this.edition)) return "entry";
    const isRestOfField =
      kind === "field" && /^\p{Ll}/u.test(text) && !/^[^,;:]*:/.test(text) && !/^speed/i.test(lines[0]);
    return kind === "entry" || isRestOfField ? undefined : "entry";
  }

  #holdsScores(text: string): boolean {
    const { kind, lines } = this.#open ?? {};
    if (LIST_OF_SAVES.test(text) || (kind === "field" && lines?.at(-1)?.endsWith(","))) return false;
    return isAbilityLine(text) && (kind === "abilities" || /[a-z]|\d ?\([+-]\d+\) \d/i.test(text));
  }

  /** Within an entry, a wrapped line may begin with any word, so a label alone is not enough. */
  #beginsField(text: string, next: Line | undefined): boolean {
    // What comes before any field is the rest of a wrapped size line.
    const isInEntry = this.#open?.kind === "entry" && this.paragraphs.length > 1;
    if (isInEntry) return vitalsOf(text, next?.text).length > 0 || LATE_FIELD.test(text);
    return fieldOf(text) !== undefined;
  }
}

export function outlineOf({ body, ...header }: Block): Outline {
  const edition = body.some(({ text }) => fieldOf(text) && FOURTH_EDITION.test(text)) ? "fourth" : "fifth";
  const sorter = new Sorter(edition);
  body.forEach((line, index) => sorter.add(line, body[index + 1]));
  const ofKind = (kind: Paragraph["kind"]) => sorter.paragraphs.filter((paragraph) => paragraph.kind === kind);

  return {
    ...header,
    edition,
    fields: ofKind("field").flatMap(({ lines }) => fieldsOf(unwrap(lines))),
    abilityLines: ofKind("abilities").map(({ lines }) => lines[0]),
    entries: ofKind("entry").map(({ lines, section }) => {
      const { name, text } = splitTitle(lines, edition);
      return { name: capitalized(name), text, section, whole: unwrap(lines) };
    }),
  };
}
