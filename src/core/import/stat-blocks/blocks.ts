import { SIZES, type Size } from "../../creature/size.js";
import { fieldOf, vitalsOf } from "./fields.js";
import { capitalized, type Line } from "./lines.js";
import { anyOf } from "./patterns.js";
import { sectionOf } from "./sections.js";

export interface Header {
  name: string;
  line: number;
  size?: Size;
  /** What stands with the name and the size: kind, alignment and level. */
  captions: string[];
}

/** One creature's part of the text. */
export interface Block extends Header {
  body: Line[];
}

/** How many lines may lie between a block's first line and its armor class, hit points and speed. */
const HEADER_LINES = 40;
const HEADER_LINES_WITHOUT_SIZE = 8;
const STRAY_HEADING_LINES = 12;
const LONGEST_NAME = 100;

const SIZE_LINE = new RegExp(
  `^(?:size:? |(?:level|cr) [\\d/]{1,4},? )?(${SIZES.join("|")})(?![a-z])(?! or (?:smaller|larger))`,
  "i",
);
/** "Moss Knight is a Large plant, made for my campaign". */
const SIZE_IN_SENTENCE = new RegExp(`^[^.]{1,60} (?:is|are) an? (${SIZES.join("|")}) (?!or )`, "i");
const LEVEL = / level \d{1,2} [a-z]/i;

const RATING = /level \d{1,2} |(?:cr|challenge):? ?\d|(?:\(?\d[\d,]* )?xp\b/;
const PAGE_FURNITURE = /\d+$|source:|legacy$|legacy this |this doesn't reflect|learn more$/;
/** What books and web pages put between a name and its size. */
const BETWEEN_NAME_AND_SIZE = new RegExp(`^${anyOf(RATING, PAGE_FURNITURE)}`, "i");

/** A line that is cut off in mid-phrase, as "swarm of" or "swim 6 (compress" are before a size. */
const CUT_OFF = /(?: of|\d \([^)]*)$/i;

function sizeOf({ text }: Line, index: number, lines: Line[]): Size | undefined {
  const isBeforeFields = () => vitalsOf(lines[index + 1]?.text ?? "").length > 0;
  const inSentence = SIZE_IN_SENTENCE.exec(text);
  const word = (SIZE_LINE.exec(text) ?? (inSentence && isBeforeFields() ? inSentence : null))?.[1].toLowerCase();
  return word && !CUT_OFF.test(lines[index - 1]?.text.slice(-60) ?? "")
    ? SIZES.find((size) => size === word)
    : undefined;
}

interface Start {
  /** The index of the size line, or else of the first field. */
  at: number;
  /** The index after the last of armor class, hit points and speed. */
  past: number;
  size?: Size;
}

/** A block is a size with two of armor class, hit points and speed soon after it, or all three without a size. */
function findStarts(lines: Line[]): Start[] {
  const sizes = lines.map(sizeOf);
  const vitals = lines.map(({ text }, index) => vitalsOf(text, lines[index + 1]?.text));
  const starts: Start[] = [];

  for (let at = 0; at < lines.length; at++) {
    const size = sizes[at];
    if (!size && vitals[at].length === 0) continue;
    const end = Math.min(lines.length, at + (size ? HEADER_LINES : HEADER_LINES_WITHOUT_SIZE));
    const found = new Set<string>();
    let past = at;
    for (let next = at; next < end && found.size < 3; next++) {
      // Before any field, another size shows that this line was a name or prose. After one, it is the next block.
      if (next > at && (sizes[next] || (lines[next].heading && !size))) break;
      if (vitals[next].some((name) => found.has(name))) break;
      for (const name of vitals[next]) found.add(name);
      if (vitals[next].length > 0) past = next + 1;
    }
    const hasFieldsSoon = lines.slice(at + 1, at + 12).some(({ text }) => fieldOf(text));
    if (size ? found.size >= 2 && hasFieldsSoon : found.size === 3) {
      starts.push({ at, past, size });
      at = past - 1;
    }
  }
  return starts;
}

const couldBeName = ({ text, heading }: Line) =>
  heading > 0 || (text.length <= LONGEST_NAME && !(text.endsWith(".") && text.split(" ").length > 4));

function findName(lines: Line[], { at }: Start, earliest: number): number | undefined {
  let index = at - 1;
  const isCaption = ({ text, heading }: Line) => !heading && BETWEEN_NAME_AND_SIZE.test(text);
  while (index >= Math.max(earliest, at - 4) && isCaption(lines[index])) index--;
  return index >= earliest && couldBeName(lines[index]) ? index : undefined;
}

/**
 * A heading as high as the creature's own begins something else, unless it is one such as "Actions",
 * or the creature's actions follow soon after it.
 */
function ownLines(lines: Line[], depth: number): Line[] {
  const actionsAt = lines.findIndex(({ text }) => sectionOf(text) === "action");
  const isStray = (index: number) => index < actionsAt && actionsAt - index <= STRAY_HEADING_LINES;
  const end = lines.findIndex(
    ({ heading, text }, index) => heading > 0 && heading <= depth && !sectionOf(text, true) && !isStray(index),
  );
  return end < 0 ? lines : lines.slice(0, end);
}

export function findBlocks(lines: Line[]): Block[] {
  const starts = findStarts(lines);
  const names = starts.map((start, index) => findName(lines, start, starts[index - 1]?.past ?? 0));

  return starts.map(({ at, past, size }, index) => {
    const nameAt = names[index];
    const title = nameAt === undefined ? undefined : lines[nameAt];
    const heading = title?.text.replace(/^(?:name|title): /i, "") ?? "";
    const nameLength = LEVEL.exec(heading)?.index ?? heading.length;
    const bodyAt = size ? at + 1 : at;
    const captions = lines.slice(nameAt === undefined ? at : nameAt + 1, bodyAt).map(({ text }) => text);
    const rest = lines.slice(past, names[index + 1] ?? starts[index + 1]?.at);
    return {
      name: capitalized(heading.slice(0, nameLength)),
      line: (title ?? lines[at]).number,
      size,
      captions: [heading.slice(nameLength).trim(), ...captions].filter(Boolean),
      body: [...lines.slice(bodyAt, past), ...ownLines(rest, title?.heading ?? 0)],
    };
  });
}
