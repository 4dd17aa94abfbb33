import { SPEEDS } from "../../../creature/creature.js";
import {
  CONDITION_WORDS,
  conditionNamed,
  damageTypeNamed,
  type Force,
  type Harm,
  type StatBlockDuration,
  type StatBlockEffect,
} from "../effects.js";
import type { OtherDamage } from "../stat-block.js";
import { feetOf, rule, type Meaning, type Rule, type Speaker } from "./phrases.js";
import {
  ABILITY,
  DICE,
  DISTANCE,
  LENGTH,
  QUANTITY,
  r,
  ROLLED,
  SAVE,
  SOMEONE,
  TARGET_NOUN,
  THE_TARGET,
  TYPES,
} from "./words.js";

const ROUNDS: Record<string, number> = { round: 1, min: 10, hour: 600, hr: 600, day: 14_400 };

const ANY_DICE = new RegExp(DICE);
const formulaOf = (quantity: string) =>
  (ANY_DICE.exec(quantity)?.[0] ?? String(parseInt(quantity))).replaceAll("plus", "+").replaceAll(" ", "");

function harmOf(quantity: string, wording: string): Harm {
  const types = wording.split(/[^a-z]+/).flatMap((word) => damageTypeNamed(word) ?? []);
  return { formula: formulaOf(quantity), types, ...(types.length > 1 && / or |\//.test(wording) && { anyOne: true }) };
}

const effect = (effect: StatBlockEffect, active = false): Meaning => ({ is: "effect", effect, active });

function force(verb: string, distance: string, speaker: Speaker, active = false): Meaning | undefined {
  const feet = feetOf(distance, speaker);
  const kind: Force["kind"] = /^(?:pull|drag)/.test(verb) ? "pull" : /^(?:slid|shunt)/.test(verb) ? "slide" : "push";
  return feet ? effect({ kind, distance: feet }, active) : undefined;
}

function movement(verb: string, feet: number | undefined): Meaning | undefined {
  const kind = verb.startsWith("tele") ? "teleport" : verb.startsWith("shift") ? "shift" : "move";
  return feet ? effect({ kind, distance: feet }) : undefined;
}

const KIND_OF_DAMAGE = r`(?: (?:extra|additional|points? of|magical|nonmagical))?`;
/** Books misspell types, invent them, and leave out the word "damage". */
const DAMAGE = r`(?:${QUANTITY}${KIND_OF_DAMAGE} ?(?:${TYPES}|(?!ongoing|persistent|${ABILITY} |or |and |of |to )[a-z[\]]{3,14})? ?(?:\([a-z ,]{1,40}\) )?damage|${QUANTITY}${KIND_OF_DAMAGE} ${TYPES}|\d{1,4} ?\( ?${DICE} ?\)(?= ?(?:plus|[.,+]|$))|(?<=(?:;|hit:) )${DICE}(?=[,.;]| and |$))`;
const OTHER_DAMAGE = r`(?:in melee,? )?\(?or (${DAMAGE}|${ROLLED})`;
const otherDamage =
  (when: OtherDamage["when"]) =>
  ([, damage]: string[]): Meaning => ({ is: "otherDamage", damage: { when, formula: formulaOf(damage) } });

const WAY = r`(?: (?:straight|directly|back|backwards?|away))*`;
const FORCE_END = r`${WAY}(?: closer)?`;
const MOVE = r`(teleport|shift|move|fl(?:y|ie)|swim|burrow|climb|jump|leap)s?`;
const TURN_OF = r`(?:its|their|his|her|your|${SOMEONE}'s?)`;
const BEARER = new RegExp(r`^(?:its|their|his|her|.*\b${TARGET_NOUN}'s?)$`);
const whose = (owner: string) => (BEARER.test(owner) ? "bearer" : "source");
const lasts = (duration: StatBlockDuration): Meaning => ({ is: "duration", duration });

/** What an action does, and for how long. */
export const EFFECT_RULES: Rule[] = [
  rule(
    r`${OTHER_DAMAGE},? (?:if|when) (?:used|wielded|held) (?:with|in) (?:two|both) hands(?: to make a melee attack| in melee)?\)?`,
    otherDamage("twoHanded"),
  ),
  rule(
    r`${OTHER_DAMAGE},? if (?:the swarm|it) (?:is bloodied|has half (?:of )?its (?:hit points|hp)(?: or (?:fewer|less))?)\)?`,
    otherDamage("bloodied"),
  ),
  rule(r`${OTHER_DAMAGE} (?:at range|if thrown|when thrown)\)?`, otherDamage("ranged")),

  rule(r`(?:regains?|heals?|gains?) (${QUANTITY}) (temporary )?(?:hit points?|hp)`, ([, quantity, temporary]) =>
    effect({ kind: "healing", formula: formulaOf(quantity), ...(temporary && { temporary: true }) }),
  ),
  rule(
    r`(?:(?:ongoing|persistent) (${QUANTITY})|(${QUANTITY}) (?:ongoing|persistent))( ${TYPES})? damage`,
    ([, after, before, types]) => effect({ kind: "ongoing", turnOf: "bearer", ...harmOf(after || before, types) }),
  ),
  rule(r`(${DAMAGE}) at the (?:start|beginning) of each of (${TURN_OF}) turns`, ([, damage, owner]) =>
    effect({ kind: "ongoing", turnOf: whose(owner), ...harmOf(damage, damage) }),
  ),
  rule(DAMAGE, ([damage]) => effect({ kind: "damage", ...harmOf(damage, damage) })),
  rule(
    r`(?:(?:only )?(?:one)?half (?:as much|(?:of )?(?:the|that|this)(?= [a-z ]{0,15}damage)|(?=[a-z ]{0,15}damage))(?: ?(?:${TYPES} )?damage)?(?! dealt| taken)|half(?= (?:on|with|if) )|for half(?: damage)?|halves?(?: (?:the |this )?damage)?|(?:reduces|reducing) (?:the |this )?damage (?:by|to) half|(?<=(?:${SAVE}|\d ${ABILITY}),? )half|damage is halved)(?: only)?`,
    () => effect({ kind: "half" }),
  ),

  rule(
    r`(pushed|pulled|slid|slides|shunted|dragged|knocked(?= back| \d+ f\w+\.? (?:back|away))|(?:thrown|flung|hurled|shoved|blown)(?=[^.,]{0,30}(?:away|back)))${WAY} (?:up to )?(${DISTANCE})${FORCE_END}(?! (?:up|into the air|in a random))`,
    ([, verb, distance], speaker) => force(verb, distance, speaker),
  ),
  rule(
    r`(push|pull|slide|shunt|shove|drag)(?:e?s|ing)? ${THE_TARGET}${WAY} (?:up to )?(${DISTANCE})${FORCE_END}`,
    ([, verb, distance], speaker) => force(verb, distance, speaker, true),
  ),
  rule(r`knock(?:s|ing)? ${THE_TARGET} prone`, () => effect({ kind: "condition", condition: "prone" }, true)),
  rule(r`(?<=\bgrants? )combat advantage(?! to)`, () => effect({ kind: "condition", condition: "grantsAdvantage" })),
  rule(r`(?:grapples|grabs) ${THE_TARGET}`, () => effect({ kind: "grapple" }, true)),
  rule(r`(${CONDITION_WORDS})(?: conditions?)?`, ([, word]) => {
    const condition = conditionNamed(word);
    return condition && effect(condition === "grappled" ? { kind: "grapple" } : { kind: "condition", condition });
  }),
  rule(r`\(?escape:? dc ?(\d{1,2})\)?|\(dc ?(\d{1,2}) to escape\)`, ([, first, second]) => ({
    is: "escape",
    difficulty: Number(first || second),
  })),

  rule(
    r`${MOVE}(?: (?:up to|a number of squares equal to))? (half )?(?:of )?(?:its|their|his|her) (?:(walk|fly|swim|burrow|climb)[a-z]{0,4} )?(?:speed|movement)`,
    ([, verb, half, named], { speeds }) => {
      const mode = SPEEDS.find((speed) => speed.startsWith((named || verb).slice(0, 2))) ?? "walk";
      const feet = speeds[mode] ?? 0;
      return movement(verb, half ? Math.floor(feet / 10) * 5 : feet);
    },
  ),
  rule(
    r`${MOVE}(?: (?:it|him|her)self)?(?:,? (?:along )?with [^,.]{1,60},)? (?:up to |to an? (?:unoccupied )?space (?:(?:that )?it can see )?within )?(${LENGTH}|(?<=(?:shift|teleport)s? (?:up to )?)\d{1,2})(?: to an unoccupied space(?: (?:that )?(?:it|he|she) can see)?)?`,
    ([, verb, distance], speaker) => movement(verb, feetOf(distance, speaker)),
  ),

  rule(r`for (?:up to )?(\d{1,3}|one|an?) (round|min|hour|hr|day)(?:ute)?s?`, ([, count, unit]) =>
    lasts({ until: "rounds", rounds: (Number(count) || 1) * ROUNDS[unit] }),
  ),
  rule(r`for (?:\d{1,2} )?\(?(\d)d([1-9]\d?)(?: ?\+ ?(\d))?\)? rounds`, ([, count, faces, plus]) => {
    const rounds = Math.round((Number(count) * (Number(faces) + 1)) / 2) + Number(plus);
    return lasts({ until: "rounds", rounds, dice: `${count}d${faces}${plus && `+${plus}`}` });
  }),
  rule(r`until the (start|beginning|end) of (${TURN_OF}) next turn`, ([, edge, owner]) =>
    lasts({ until: edge === "end" ? "turnEnd" : "turnStart", of: whose(owner) }),
  ),
  rule(
    r`until (?:the|this|that) (?:grapple|grab) ends|while (?:it is )?grappled(?: (?:in )?this way)?|until it escapes(?: the (?:grapple|grab))?|\(until escape\)`,
    lasts({ until: "grappleEnds" }),
  ),
  rule(r`until the end of the encounter`, lasts({ until: "encounterEnds" })),
  rule(r`\(save ends(?: both| all)?\)`, { is: "duration", saveEnds: true }),
  rule(
    r`(?:repeats?|makes? another|attempts? another|makes? a new) (?:the |this |its )?(?:[a-z]+ )?${SAVE},? at the end of each of (?:its|their) turns(?:, ending (?:the|this) [a-z ]{1,40}on a success(?:ful ${SAVE})?)?|at the end of each of its turns, [^,.]{1,40} repeats? the ${SAVE}(?:, ending (?:the|this) [a-z ]{1,40}on a success)?`,
    { is: "repeatedSave" },
  ),
];
