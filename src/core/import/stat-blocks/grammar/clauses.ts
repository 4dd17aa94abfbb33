import type { Speaker } from "./phrases.js";
import { r, TARGET_NOUN } from "./words.js";

/** Whom a clause is about. A `group` is such as "each creature", and `other` is anything else, such as an object. */
export type Subject = "target" | "group" | "user" | "other";

/** Stands in a sentence for each letter of a phrase that was read. */
export const READ = "\u2588";

const BEGINS = r`(?:^|[,;:] |\b(?:and|but|then) |${READ},? )`;
const DETERMINER = r`the|that|this|an?|one|each|all|any|every|those|both|two|three|its|their`;
const PRONOUN = r`it|they|he|she|everyone|anyone`;
const NOUN_PHRASE = new RegExp(r`(?<=${BEGINS})(?:(${PRONOUN})\b|(?:(${DETERMINER}) )?((?:[^ ,;:]+ ?){1,5}))`, "y");
const CLAUSE_START = new RegExp(BEGINS, "g");
const NAMES_TARGET = new RegExp(r`^(?:[^ ]+ ){0,3}?${TARGET_NOUN}\b(?!'s)`);
const MENTIONS_TARGET = new RegExp(r`\b${TARGET_NOUN}\b`);
/** "The poisoned target" is only a target that something else has happened to. */
const SINGLED_OUT = new RegExp(
  r`^(?:(?!affected|targeted)[a-z]+(?:ed|en)|${READ}+|unconscious|prone|second|different) ${TARGET_NOUN}`,
);
const VERB = /\b(?:is|are|can|may|must|has|then|also|[a-z]{2,}[^s']s)\b.*/;

function subjectNamed(determiner: string | undefined, words: string, { names }: Speaker): Subject | undefined {
  const [first] = words.split(" ");
  const isOwn = (word: string) => names.has(word);
  if (determiner === undefined) {
    if (isOwn(first)) return "user";
    return /^(?:targets?|creatures|enemies)$/.test(first) ? (first === "target" ? "target" : "group") : undefined;
  }
  if (/^(?:its|their)$/.test(determiner) || /'s?$/.test(first)) return "other";
  const noun = `${first} ${words.slice(first.length + 1).replace(VERB, "")}`.split(" ");
  if (determiner === "the" && noun.some(isOwn) && !MENTIONS_TARGET.test(noun.join(" "))) return "user";
  if (!NAMES_TARGET.test(words)) return determiner === "that" ? undefined : determiner === "those" ? "group" : "other";
  if (SINGLED_OUT.test(words) && !/^\S{15,} /.test(words)) return "other";
  return /^(?:each|all|any|every)$/.test(determiner) && !first.startsWith("target") ? "group" : "target";
}

/** Whom the last clause of `before` is about. "It" is whoever was named last, and `earlier` if nobody is. */
export function subjectOf(before: string, earlier: Subject, speaker: Speaker): Subject {
  let [subject, namedAt] = [earlier, 0];
  for (const { index, 0: mark } of before.matchAll(CLAUSE_START)) {
    NOUN_PHRASE.lastIndex = index + mark.length;
    const [whole, pronoun, determiner, words] = NOUN_PHRASE.exec(before) ?? [];
    if (whole === undefined) continue;
    if (pronoun?.endsWith("one")) subject = "group";
    else if (pronoun)
      subject = subject === "user" && MENTIONS_TARGET.test(before.slice(namedAt, index)) ? "target" : subject;
    else {
      const named = subjectNamed(determiner, words, speaker);
      if (named) [subject, namedAt] = [named, index];
    }
  }
  return subject;
}

/** Words after which the rest of a sentence holds only sometimes, or later. */
export const GUARD = new RegExp(
  r`\b(?:if|when|whenever|while|unless|once|after|instead|otherwise|as long as|provided|(?:each|first|next|every) time|for (?:each|every)|at the (?:start|beginning|end)|(?:that|who) (?:starts?|begins?|ends?|enters?|touch(?:es)?|hits?|moves?|fails?|takes?|drops?)|(?:starting|ending|entering|reduced)|on a (?:crit|roll|\d)|by \d+ or more|as an? (?:bonus action|reaction|counter))|(?:^|, )(?:until|on (?:its|each|the)|for the)\b`,
);

/** Words that limit the effect that they follow. */
export const LIMIT = new RegExp(
  r`^(?: (?!and\b|but\b|plus\b|until\b|or\b)[a-z']+){0,4}?,? \(?(?:if|when|whenever|while|unless|instead|provided|as long as|per|every|each|for (?:each|every)|at the (?:start|beginning|end)|against|after|on a (?:crit|roll|\d))\b|^ (?:to (?!the target|it\b|an unoccupied|a space)|or (?:more|less|fewer))`,
);

const ADVERBS = r`(?:(?:also|then|magically|instantly|immediately|either|additionally) )*`;
const JOINED = r`^,? ?(?:and |plus |\+ ?|then )?${ADVERBS}`;
const NOT_RELATIVE = r`(?<!\b(?:that|who|which|not|isn't|aren't|can't|cannot|longer|already|to|of|being|by|must|or) )`;

/** The words that may come right before each kind of effect. */
export const LEADS = {
  damage: new RegExp(
    r`(?:${NOT_RELATIVE}\b(?:tak(?:e|es|ing)|suffer(?:s|ing)?|deal(?:s|ing)?|do|does) |${JOINED}|[;:] )(?:an? )?(?:extra |additional |further )?$`,
  ),
  state: new RegExp(
    r`(?:${NOT_RELATIVE}\b(?:is|are|be|it's|becomes?|becoming|falls?|falling|grants?|(?:has|have|gains?) the)|\band being) ${ADVERBS}(?:knocked )?$|${JOINED}(?:knocked |the )?$|\band knocked $|(?:^|[;:]) $|\bthe target $`,
  ),
  deed: /(?<!\b(?:not|can't|cannot|to|that|who|must) )$/,
};

/** A sentence without what stands in brackets that are closed, since that limits nothing outside them. */
export const withoutAsides = (text: string): string => text.replace(/ ?\([^()]*\)/g, "");
export const isInAside = (before: string): boolean => before.lastIndexOf("(") > before.lastIndexOf(")");
