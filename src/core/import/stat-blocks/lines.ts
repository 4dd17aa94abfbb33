import { withoutMarkup, withPlainCharacters } from "./markup.js";

/** A line of the text, without its markup. */
export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
  /** The depth of a Markdown heading, or 0. */
  heading: number;
  /** Whether it begins in bold. */
  bold: boolean;
  afterGap: boolean;
  /** Whether it is the first after a block quote. */
  afterQuote: boolean;
}

/** Rules, the lines under a table's head, and Homebrewery's fences and breaks. */
const DECORATION = /^(?:[-=_:`~ ]*|(?:```|~~~).*|\{\{.*|\}\}|\\(?:page|column)\w*)$/i;

/** Where fields and attacks begin when a copy has lost its line breaks. */
const RUN_TOGETHER = /Armor Class:? \d.{0,100} Hit Points:? \d/i;
const LOST_BREAK = new RegExp(
  [
    " (?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [^.]{1,80} Armor Class)",
    " (?=(?:Armor Class|Hit Points|Speed|Challenge):? \\d|STR |Saving Throws |Skills |Senses |Languages )",
    " (?=(?:Actions|ACTIONS) )|(?<= (?:Actions|ACTIONS)) |(?<=XP\\)) ",
    "(?<=\\.) (?=[A-Z][^.]{1,50}\\. (?:Melee|Ranged) )",
  ].join("|"),
);

/** Where they begin when it has lost them without even a space: "HeraldLarge celestial", "18Hit Points 95". */
const LOST_WITHOUT_SPACE = new RegExp(
  [
    "(?<=[a-zß-ÿ)])(?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [A-Za-z])",
    "(?<=[a-z\\d).])(?=(?:Armor Class|Hit Points|Speed|Challenge):? ?\\d|STR|(?:Saving Throws|Skills|Senses|Languages|Damage [IRV]\\w+|Condition Immunities) |Actions|ACTIONS)",
    "(?<=^Actions|[\\d).]Actions|ACTIONS|XP\\))(?=[A-Z][a-z])",
    "(?<=[a-z]{2}\\.)(?=[A-Z][^.]{1,50}\\. ?(?:Melee|Ranged) )",
  ].join("|"),
);

/** A PDF may put a space in a number, as in "HP 1 20". */
const SPLIT_NUMBER =
  /(?<=\b(?:HP|AC|DC|Hit Points|Armor Class|Bloodied|Fortitude|Reflex|Will) \d{1,2}) (?=\d{1,2}(?:$|[;,]| \(| [A-Z]))/g;

const piecesOf = (line: string) =>
  line
    .replace(SPLIT_NUMBER, "")
    .split(LOST_WITHOUT_SPACE)
    .flatMap((piece) => (RUN_TOGETHER.test(piece) ? piece.split(LOST_BREAK) : piece));

/** The lines that say something, as plain text. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [afterGap, wasQuoted] = [true, false];
  const rawLines = withPlainCharacters(text).split(/\r\n|[\n\r\u2028\u2029]/);

  rawLines.forEach((raw, index) => {
    const isQuoted = raw.trimStart().startsWith(">");
    for (const piece of raw.split(/<br ?\/?>/i)) {
      const unquoted = piece.replace(/\s+/g, " ").replace(/^[> ]*(?:[-*+•] (?!\d))?/, "");
      const heading = /^#{1,6}/.exec(unquoted)?.[0].length ?? 0;
      const plain = withoutMarkup(unquoted.slice(heading));
      if (DECORATION.test(plain) && plain !== "-") {
        afterGap = true;
        continue;
      }
      const bold = /^(?:[^\w\s*] ?)?[*_]{2}/.test(unquoted);
      for (const text of piecesOf(plain)) {
        lines.push({
          text,
          number: index + 1,
          heading,
          bold,
          afterGap,
          afterQuote: afterGap && wasQuoted && !isQuoted,
        });
        [afterGap, wasQuoted] = [false, isQuoted];
      }
    }
  });
  return lines;
}

/** Puts wrapped lines together again. */
export const unwrap = (texts: string[]): string =>
  texts
    .join("\n")
    .replace(/(?<=\w-)\n/g, "")
    .replaceAll("\n", " ");

export const isUniformCase = (text: string): boolean => text === text.toUpperCase() || text === text.toLowerCase();

/** Gives capitals to a name that is all in one case, as headings in print often are. */
export function capitalized(name: string): string {
  if (!isUniformCase(name) || !/^[\p{L}\d ,'()/-]+$/u.test(name)) return name;
  const minorWords = /(?<= )(?:Of|The|And|Or|In|A)(?= )/g;
  return name
    .toLowerCase()
    .replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase())
    .replace(minorWords, (word) => word.toLowerCase());
}
