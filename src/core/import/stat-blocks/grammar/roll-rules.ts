import { SIZES } from "../../../creature/size.js";
import { DEFENSES } from "../effects.js";
import { abilityNamed } from "../stat-block.js";
import { feetOf, rule, type Meaning, type Outcome, type Rule } from "./phrases.js";
import { ABILITY, BONUS, DISTANCE, r, SAVE, SIZE, SOMEONE, TARGET_NOUN, THE_TARGET } from "./words.js";

function attack(bonus: string, against = "ac"): Meaning {
  const defense = DEFENSES.find((each) => each.startsWith(against));
  const roll = { bonus: Number(bonus.replace(" ", "")) || 0, ...(defense && { defense }), hit: [], miss: [] };
  return { is: "roll", roll: { kind: "attack", ...roll } };
}

function save([whole, ...groups]: string[]): Meaning | undefined {
  const ability = groups.map(abilityNamed).find(Boolean);
  const difficulty = Number(groups.find((group) => /^\d/.test(group)));
  const late = /^(?:unless|with|on|if|a success|\()/.test(whole);
  return ability && { is: "roll", roll: { kind: "save", ability, difficulty, hit: [], miss: [] }, late };
}

const label = (outcome: Outcome, of?: "attack" | "save"): Meaning => ({ is: "outcome", outcome, of, label: true });
const sizeNamed = (word: string) => SIZES.find((size) => size === word);

const DC = r`dc:? ?(\d{1,2})`;
/** Of a choice of abilities, the first. The other stays in the sentence, which is then not wholly read. */
const NAMED_SAVE = r`${DC} (${ABILITY})(?: ${SAVE}|(?= or ${ABILITY} ${SAVE}| half| negates))|(${ABILITY}) ${SAVE}[:.,]? ?(?:\(${DC}\)|\(?${DC})|(${ABILITY}) ${DC} ${SAVE}`;
const THE_SAVE = r`(?:(?:the|its|their|this|that) ${SAVE})`;
const WHO = r`(?:(?:the|a|an|each|any|that) ${TARGET_NOUN}|${TARGET_NOUN}|it|they|those)`;
const BY_A_MARGIN = r`(?! by \d)`;
const IS = r`if (?:(?:the|a|that) ${TARGET_NOUN} is|it is|it's|they are)`;
const UP_TO_SIZE = r`(?:an? )?(?:size )?(${SIZE})(?: size| sized)? or smaller(?: size| creature)?`;

/** Attacks and saves, their outcomes, and the conditions on them that a field can hold. */
export const ROLL_RULES: Rule[] = [
  rule(r`(?:secondary attack:? )?(${BONUS}) ?(?:vs\.?|versus) ?(ac|fort|ref|will)[a-z]*`, ([, bonus, against]) =>
    attack(bonus, against),
  ),
  rule(
    r`(?:(?:melee|ranged)(?: or (?:melee|ranged))? )?(?:(?:weapon|spell) )?attack(?: roll)?[:.,]{0,2} ?(${BONUS})(?: to hit)?|(?<!\([^()]{0,60})(${BONUS}) to hit(?! with)|attack[:.]? (\d{1,2}) to hit`,
    ([, ...bonuses], { edition }) => (edition === "fifth" ? attack(bonuses.join("")) : undefined),
  ),
  rule(
    r`(?:(?:unless|if) ${WHO} (?:succeeds?(?: on| at)?|makes?|fails?) an? (?:successful )?|(?:with |on )?a successful |on a failed |\()?(?:${NAMED_SAVE})`,
    save,
  ),

  rule(r`(?:hit or miss|failure or success|success or failure|effect(?: \([a-z ]{1,30}\))?):`, label("always")),
  rule(
    r`(?:aftereffect|special|sustain [a-z]+|(?:second|third|subsequent|each|first(?= failed)) fail[a-z ]{1,20}|failure by \d+ or more|critical(?: hit)?|secondary (?:target|effect)):|second failure`,
    label("other"),
  ),
  rule(r`hit ?[:.;](?<!to hit.)|(?<=^|\. )hit(?=,? \d)`, label("hit", "attack")),
  rule(r`miss:`, label("miss", "attack")),
  rule(r`(?:first )?(?:failure|failed save):|first failure`, label("hit", "save")),
  rule(r`(?:success|successful save):`, label("miss", "save")),
  rule(r`on a hit|if (?:the|this) attack hits`, { is: "outcome", outcome: "hit", of: "attack" }),
  rule(r`on a miss|if (?:the|this) attack misses`, { is: "outcome", outcome: "miss", of: "attack" }),
  rule(
    r`(?:on (?:a )?fail(?:ure|ed (?:${SAVE}|one)|)|(?:if ${WHO}|${WHO} (?:that|who)) fails?(?: ${THE_SAVE})?|if ${THE_SAVE} fails)(?! ${THE_SAVE}| ${SAVE}| an? )${BY_A_MARGIN}`,
    { is: "outcome", outcome: "hit", of: "save" },
  ),
  rule(
    r`(?:on|with) (?:a )?success(?:ful (?:one|${SAVE}))?|a successful ${SAVE}|(?:if ${WHO}|${WHO} (?:that|who)) (?:succeeds?(?: on ${THE_SAVE})?|makes? ${THE_SAVE}|saves?)(?! on)|if ${THE_SAVE} (?:succeeds|is successful)`,
    { is: "outcome", outcome: "miss", of: "save" },
  ),

  rule(
    r`(?:if|when) (?:the target is ${UP_TO_SIZE} and )?${SOMEONE} (?:moves|moved|flies|flew|swims|dives|is flying and dives) (?:at least )?(\d{1,3})\+?( ?f[a-z]+\.?)(?: or more)? (?:straight |directly |in a straight line )?towards? ${THE_TARGET}(?: immediately before the (?:hit|attack)| before the attack| and (?:then )?hits(?: ${THE_TARGET})? with ([^,]{1,60}?)(?: (?:on|in|during) the same turn)?(?=,))`,
    ([, size, amount, unit, attack], speaker) => {
      const distance = feetOf(amount + unit, speaker);
      return distance ? { is: "charge", distance, attack, maxSize: sizeNamed(size) } : undefined;
    },
  ),
  rule(
    r`${IS} ${UP_TO_SIZE}(?! and| that| other)|(?<=\ban? |one )(${SIZE}) or smaller(?= ${TARGET_NOUN})`,
    ([, ...sizes]) => {
      const maxSize = sizeNamed(sizes.join(""));
      return maxSize && { is: "size", maxSize };
    },
  ),
  rule(r`${IS} a creature(?=[,.]|$| it )`, { is: "idle", namesTarget: true }),
  // The way that a push goes, and what a success spares.
  rule(r`(?<=(?:away|closer|${DISTANCE}) )(?:from|towards?|to) (?:it(?:self)?|him|her|the (?!target)[a-z]+)`, {
    is: "idle",
  }),
  rule(
    r`(?:isn't|is not|aren't|are not) (?:knocked prone|pushed(?: away| back)?|[a-z]{3,14}ed)(?: or (?:knocked prone|[a-z]{3,14}ed))?(?=\.?$)`,
    { is: "idle" },
  ),
];
