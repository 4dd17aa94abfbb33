import { isUniformCase, unwrap, type Line } from "./lines.js";
import { anyOf } from "./patterns.js";
import type { Edition, StatBlockEntry } from "./stat-block.js";

/** A fifth-edition entry begins "Fire Breath (Recharge 5-6). The dragon…". */
const RUN_IN_TITLE = /^([^.:!?()]{1,60}(?:\([^()]{1,100}\) ?){0,2})[.:!?]{1,2}(?: |$|(?=melee|ranged))/i;
const ATTACK_OPENING = /^(?:melee|ranged)(?: or ranged)?(?: weapon| spell)?(?: attack|$)/i;

const POWER_COST = / ?\((?:standard|move|minor|swift|free|immediate|opportunity|reaction|counter|no action)\b/;
const POWER_USAGE = /(?: \([^()]{1,60}\))? (?:[✦●•♦◆]|(?:[^\w\s,.;] )?(?:at-will$|encounter$|recharge\b|aura \d))/;
/** A fourth-edition power begins "m Spear (standard; at-will) ✦ Weapon" or "Spear (weapon) ✦ At-Will". */
const POWER_TITLE = new RegExp(
  `^((?:\\S{1,30}\\.[a-z]{3,4} )?[^.:;(]{1,60}?)(?=${anyOf(POWER_COST, POWER_USAGE)})`,
  "i",
);
/** The symbol before a power's name, or what is left of it: a symbol font's letter, or a picture's file name. */
const POWER_SYMBOL = /^(?:(?:[\w-]{1,30}\.(?:png|gif|jpe?g|svg|webp) ?)+|[^\p{L}\d<]{1,4}|[mMrRcCaAO\d] (?=\p{Lu}))/u;

const PART_LABELS = anyOf(
  /hit|miss|hit or miss|effect|attack|trigger|response|requirement|special|aftereffect|(?:sustain|secondary) \w+/,
  /(?:melee|ranged).* attack(?: roll)?|\w+ saving throw|(?:\w+ )?(?:success|failure)|failure or success/,
  /at will|\d.*|cantrips.*/,
);
/** A label within an entry, which looks like the name of a new one. */
const PART = new RegExp(`^${PART_LABELS}$`, "i");
const SENTENCE_OPENING =
  /^(?:the|a|an|it|its|if|on|in|each|one|this|that|they|when|while|until|otherwise|or|and|to|with|range|reach)\b/i;
const MID_SENTENCE = /\b(?:(?:vs|ft)\.|(?:hit|miss|success|failure|throw|roll|attack|effect|trigger|response):)$/i;
const SPELL_LIST = /^(?:at will|cantrips|\d)/i;

const endsSentence = (text: string) => /[.!?:]["')]?$/.test(text.slice(-3)) && !MID_SENTENCE.test(text.slice(-12));

function readsAsName(title: string): boolean {
  const name = title.replace(/ ?\(.*/, "").trim();
  return name.split(" ").length <= 6 && !/\d,|^[+-]/.test(name) && !SENTENCE_OPENING.test(title);
}

const hasCapitals = (title: string) =>
  title !== title.toUpperCase() && !/(?:^| )\p{Ll}\S{3}/u.test(title.replace(/\(.*/, ""));

function startsRunIn(line: Line, next: Line | undefined, above: string[] | undefined): boolean {
  const opening = `${line.text.slice(0, 300)} ${next?.text.slice(0, 100) ?? ""}`;
  const match = RUN_IN_TITLE.exec(opening);
  if (!match || (PART.test(match[1]) && !/^attack\. [a-z]/i.test(opening))) return false;
  const title = match[1];
  // Only a name's brackets may run on to the next line.
  if (title.split("(")[0].length > line.text.length) return false;
  if (line.bold) return true;
  if (!readsAsName(title)) return false;
  const previous = above?.at(-1);
  if (previous === undefined || endsSentence(previous)) return true;
  const followsList = above?.slice(-2).some((text) => SPELL_LIST.test(text));
  // Text in one case has no capitals to show where a list of spells ends.
  if (followsList && /spellcasting/i.test(above?.[0] ?? "") && isUniformCase(above?.[0] ?? ""))
    return !/[,:]$/.test(previous);
  return (
    ATTACK_OPENING.test(opening.slice(match[0].length)) || (hasCapitals(title) && (line.afterGap || !!followsList))
  );
}

function startsPower({ text, bold }: Line, above: string[] | undefined): boolean {
  const previous = above?.at(-1);
  const isFresh = previous === undefined || endsSentence(previous) || POWER_SYMBOL.test(text);
  if (PART.test(text.slice(0, 100).split(":")[0]) || /^[+(✦●♦◆-]/.test(text)) return false;
  if (POWER_TITLE.test(text)) return bold || isFresh || text.includes("(");
  return bold || (isFresh && text.length < 50 && !/[.,;:\d]/.test(text) && readsAsName(text));
}

/** Early fourth-edition blocks have their auras among their fields. */
export const isAuraLine = (text: string): boolean =>
  /^[^.:;]{1,60} aura \d/i.test(text) && !/^(?:the|an?|in) /i.test(text);

/** Whether a line heads something that is not part of the creature as it stands, such as lore or a variant. */
export const isAside = ({ heading, text }: Line): boolean => heading > 0 || /^variants?(?::|$)/i.test(text);

/** Whether a line begins a trait, an action or a power. `above` is the entry so far, if one is open. */
export function startsEntry(
  line: Line,
  next: Line | undefined,
  above: string[] | undefined,
  edition: Edition,
): boolean {
  if (isAside(line) || line.afterQuote) return true;
  return edition === "fourth" ? startsPower(line, above) : startsRunIn(line, next, above);
}

/** An entry's name, which is "" for a paragraph without one, and the rest of it. */
export function splitTitle(lines: string[], edition: Edition): StatBlockEntry {
  if (edition === "fourth") {
    const title = POWER_TITLE.exec(lines[0])?.[1] ?? (lines[0].length < 50 ? lines[0] : "");
    return { name: title.replace(POWER_SYMBOL, "").trim(), text: unwrap(lines).slice(title.length).trim() };
  }
  const whole = unwrap(lines);
  // Some writers leave out the full stop: "Bite Melee Weapon Attack: …".
  const match =
    /^([^.:]{1,60}?) (?=(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack)/i.exec(whole) ??
    RUN_IN_TITLE.exec(whole);
  return { name: match?.[1].trim() ?? "", text: whole.slice(match?.[0].length ?? 0) };
}
