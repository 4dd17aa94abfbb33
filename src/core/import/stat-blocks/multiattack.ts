import { remainderOf } from "./grammar/account.js";
import type { Speaker } from "./grammar/phrases.js";
import { sentencesOf, wordingOf } from "./grammar/sentences.js";
import type { Entry } from "./outline.js";
import type { Edition, Multiattack, StatBlockAction, StatBlockAttack } from "./stat-block.js";

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NUMBER = `${COUNTS.join("|")}|[1-9]`;
const COUNT = new RegExp(
  String.raw`\b(${NUMBER}|(?<=^|\b(?:and|or|then|makes?|plus) |[,:] |-)an?(?! (?:different|single|use|number)))\b(?! of (?:which|these|those|them)| (?:hands?|targets?|creatures?|different)\b)`,
);
const VERB =
  /^(?=(?:one|two|three|four|five|six|\d) )|\b(?:makes?|making|takes(?= \w+ [a-z ]{1,30}attacks)|then(?= (?:one|two|three|four|\d) )|attacks(?= (?:with|two different|once|twice|\w+ times))|uses?(?= [^,.]{1,40} (?:twice|\w+ times)))\b ?(?:either |up to |any (?:combination of )?)?/;
/** Where the attacks end, and a remark on them begins. */
const REMARK =
  /\(|,? (?:(?:but |and )?(?:only |no more than |up to )?\w+ of (?:which|these|those|them)|(?:but )?only|each (?:one )?with|if|when|while|against|replacing|instead|in place of|but|and (?:it )?(?:can|may) (?:replace|substitute))\b/;
/** Something other than an attack, in the middle of the list or at its end. */
const OTHER_DEED =
  /(?:,? and|,|(?<=\bor)) (?:then )?(?:(?:it|he|she) )?(?:can |may )?(?:also )?(?:uses?|casts?)\b.*?(?=,? (?:and|then) (?:then )?makes?\b|$)/g;
const COMMON_WORDS = new Set(["attack", "melee", "ranged", "weapon", "with", "the", "and", "of", "form", "only"]);
const MOST_ATTACKS = 12;

const countOf = (word: string) => Number(word) || Math.max(1, COUNTS.indexOf(word) + 1);

/** "Claws" and "claw", "hooves" and "hoof", "stinger" and "sting" have one stem each. */
const stemOf = (word: string) =>
  word.replace(/(?<=...)(?:ves|ies|es|s|f|y|e)$/, "").replace(/(?<=....)(?:er|ing|ion)$/, "");
const stemsOf = (wording: string) => (wording.match(/[\p{L}\d]+/gu) ?? []).map(stemOf);
const nameStemsOf = ({ name }: StatBlockAction) => stemsOf(wordingOf(name.replace(/ ?\(.*/, "")));

/** The actions that a phrase names, in its order: by their whole names, or else by a word of them. */
export function namedIn<Action extends StatBlockAction>(phrase: string, actions: Action[]): Action[] {
  const said = ` ${stemsOf(phrase).join(" ")} `;
  const common = [...COMMON_WORDS].map(stemOf);
  const ways = [
    (stems: string[]) => [stems.join(" "), stems.join("")],
    (stems: string[]) => stems.slice(-1).filter((stem) => !common.includes(stem)),
    (stems: string[]) => stems.filter((stem) => stem.length > 2 && !common.includes(stem)),
  ];
  const named = actions.map((action) => ({ action, stems: nameStemsOf(action) }));
  for (const way of ways) {
    const found = named
      .flatMap(({ action, stems }) => way(stems).map((words) => ({ action, words, at: said.indexOf(` ${words} `) })))
      .filter(({ at, words }) => at >= 0 && words !== "")
      .sort((one, other) => one.at - other.at || other.words.length - one.words.length);
    let end = -1;
    const apart = found.filter(({ at, words }) => at > end && (end = at + words.length));
    if (apart.length > 0) return apart.map(({ action }) => action);
  }
  return [];
}

/** The first attack that fits a phrase such as "two melee attacks" or "two attacks". */
function unnamedIn(phrase: string, attacks: StatBlockAction[]): StatBlockAction | undefined {
  const kind =
    /^ (?:basic |other |more )?(melee|ranged|)(?: or (?:melee|ranged))? ?(?:basic |weapon |spell )?attacks?\b(?! (?:with|using) (?!any|(?:its |a )?(?:melee |ranged )?weapon))/.exec(
      phrase,
    )?.[1];
  const isRanged = ({ range }: StatBlockAction) => range !== undefined;
  const isMelee = (attack: StatBlockAction) => attack.reach !== undefined || !attack.range;
  const fitting =
    kind === undefined ? undefined : attacks.find(kind === "ranged" ? isRanged : kind ? isMelee : Boolean);
  // A routine holds names, and a name stands for the first attack that has it.
  return attacks.find(({ name }) => name === fitting?.name) === fitting ? fitting : undefined;
}

/** Puts each count before what it counts: "attacks twice with its pike" is "two attacks with its pike". */
const withCountsFirst = (wording: string) =>
  wording
    .replace(/^two different targets /, "")
    .replace(/\bonce\b/g, "one times")
    .replace(/\btwice\b/g, "two times")
    .replace(/\bthrice\b/g, "three times")
    .replace(
      new RegExp(
        String.raw`(?<=^|and |, )((?:with )?(?:its|his|her|their) [a-z' ]{1,30}?|[a-z]+(?: [a-z]+)?) (${NUMBER}) times(?! with)`,
        "g",
      ),
      "$2 $1",
    )
    .replace(/\btimes\b/g, "attacks")
    .replace(/^(?:with )?both\b/, "two with")
    .replace(/^(?=with )|(?<=\band )(?=(?:with )?(?:its|his|her) )(?<=^with .*)/g, "one ")
    .replace(/\b(?:another|a single)\b/g, "one");

/** The attacks of "three attacks: one with its bite and two with its claws". Undefined unless all are known. */
function attacksIn(wording: string, attacks: StatBlockAction[], others: StatBlockAction[]): string[] | undefined {
  const [before, ...parts] = withCountsFirst(wording).split(COUNT);
  if (/[a-z]/.test(before)) return undefined;
  const names: string[] = [];
  let total: number | undefined;
  let isOtherChoice = false;

  for (let index = 0; index < parts.length && names.length !== total; index += 2) {
    const count = countOf(parts[index]);
    const phrase = parts[index + 1];
    const isLast = index + 2 === parts.length;
    const offersChoice = /\bor (?:(?:it|he|she|can|may|makes?|attacks)\b|(?:[a-z]+s )?$)/.test(parts[index + 1]);
    const inAttacks = namedIn(phrase, attacks);
    const named = inAttacks.length > 0 ? inAttacks : namedIn(phrase, others);

    if (
      named.length === 0 &&
      index === 0 &&
      !isLast &&
      /attacks?(?: [a-z ]{1,20})?(?:[:;,.]| ?-+) ?(?:either )?$/.test(phrase)
    ) {
      total = count;
      continue;
    }
    if (!isOtherChoice) {
      const attack =
        named[0] ??
        unnamedIn(phrase, phrase.startsWith(" other") ? attacks.filter(({ name }) => !names.includes(name)) : attacks);
      if (!attack) return undefined;
      // "Two attacks, with its bite and its claws" is one of each, and so is "a bite and claw attack".
      const isOneOfEach = named.length > 1 && !/\bor\b/.test(phrase) && (count === named.length || count === 1);
      names.push(...(isOneOfEach ? named : Array<StatBlockAction>(count).fill(attack)).map(({ name }) => name));
    }
    if (offersChoice && total === undefined) break;
    isOtherChoice = offersChoice;
  }
  return names.length === (total ?? names.length) && names.length <= MOST_ATTACKS ? names : undefined;
}

/** Fourth edition gives it any name: it is an at-will standard action that makes more than one attack. */
export function isMultiattack({ name, text, section }: Entry, edition: Edition): boolean {
  if (edition === "fifth") return /^multi[- ]?attack/i.test(name);
  const isStandard = section === "action" || /^\(standard/i.test(text);
  const makesSeveral =
    /^[^.]{0,120}\b(?:makes? (?!(?:an?|one) (?![^.]{0,40}\band (?:an?|one|two) ))|uses [^.]{1,40} twice)/i;
  return isStandard && /at-will/i.test(text) && makesSeveral.test(text) && !/\b(?:shifts|moves|flies) /i.test(text);
}

/** The attacks that an entry makes, from the first sentence that says so, and from those that go on with "then". */
export function readRoutine(
  text: string,
  { attacks, others }: { attacks: StatBlockAttack[]; others: StatBlockAction[] },
  speaker: Speaker,
): Omit<Multiattack, "name" | "text"> | undefined {
  const names: string[] = [];
  let hasFailed = false;
  const leftovers = sentencesOf(text.replace(/(?<=attacks)\. (?=(?:one|two|three) with)/i, ": ")).map(
    (sentence, index) => {
      const rest = wordingOf(sentence.replace(/(?<=attacks)-+/i, ": ").replace(/-{1,2}(?=or )/i, ", "));
      const unread = { sentence, rest, preamble: 0 };
      const verb = index < 4 && !hasFailed ? VERB.exec(rest.slice(0, 400)) : null;
      const opening = rest.slice(0, verb?.index);
      if (
        !verb ||
        (names.length > 0 &&
          (!/\b(?:then|also)\b/.test(opening) ||
            /\b(?:if|when|can|may)\b/.test(opening) ||
            /\b(?:each|every)\b/.test(rest)))
      )
        return unread;
      const stated = rest.slice(verb.index + verb[0].length, 400).replace(/ \([^()]*\)/g, "");
      const [list] = stated.split(REMARK);
      const found = attacksIn(list.replace(OTHER_DEED, ""), attacks.slice(0, 30), others.slice(0, 30));
      hasFailed = !found;
      names.push(...(found ?? []));
      const saysMore =
        list !== stated || /\b(?:or|either|uses?|casts?|any|if|when|while|in|each|every)\b|\(/.test(rest);
      return found && !saysMore
        ? { ...unread, rest: opening + (/\d.*/.exec(stated.replace(/\b\d (?!f|sq)/g, ""))?.[0] ?? "") }
        : unread;
    },
  );
  return names.length > 0 ? { attacks: names, ...remainderOf(leftovers, speaker) } : undefined;
}
