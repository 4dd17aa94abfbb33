import type { StatBlockArea } from "../effects.js";
import { feetOf, rule, type Meaning, type Rule, type Speaker } from "./phrases.js";
import { DISTANCE, LENGTH, r, SOMEONE, TARGET_NOUN } from "./words.js";

const USUAL_WIDTH = 5;

function area(shape: StatBlockArea["shape"], length: string, speaker: Speaker, breadth = ""): Meaning | undefined {
  const [size, width = USUAL_WIDTH] = [length, breadth].map((distance) => feetOf(distance, speaker));
  return size ? { is: "aim", aim: { area: { shape, size, ...(width !== USUAL_WIDTH && { width }) } } } : undefined;
}

function aim(key: "reach" | "range", distance: string, speaker: Speaker): Meaning | undefined {
  const feet = feetOf(distance, speaker);
  return feet === undefined ? undefined : { is: "aim", aim: { [key]: feet } };
}

const MANY = r`(?:\b(?:each|all|every|any number of)\b(?! (?:of its|turn|round|time))|\b(?:creatures|enemies|everyone|anyone|those)\b)`;
const FEW = r`\b(?:one|two|three|four|five|six|up to|\d)\b`;

/** Reach, range and areas. */
export const AIM_RULES: Rule[] = [
  rule(r`(?:reach|melee):? ?(${DISTANCE})`, ([, distance], speaker) => aim("reach", distance, speaker)),
  rule(
    r`(?:ranged?:?(?: of)? ?\(?|(?<=(?:ft\.?|feet),? or |to hit,? )(?=\d+(?: ft\.)?/))(${DISTANCE})(?: ?/ ?(${DISTANCE}))?`,
    ([, near, far], speaker) => {
      const unit = /\d$/.test(near) ? far.replace(/^[\d.,]+/, "") : "";
      const [range, longRange] = [near + unit, far].map((distance) => feetOf(distance, speaker));
      return range === undefined ? undefined : { is: "aim", aim: { range, ...(longRange && { longRange }) } };
    },
  ),
  // Some writers leave the words out.
  rule(r`(?<=melee [^.]{0,40}to hit,{0,2} )(${LENGTH})(?: reach)?`, ([, distance], speaker) =>
    aim("reach", distance, speaker),
  ),
  rule(r`(?<=ranged [^.]{0,30}to hit,{0,2} )(${LENGTH})`, ([, distance], speaker) => aim("range", distance, speaker)),

  rule(r`(${LENGTH}) wide,? (?:and |by )?(${LENGTH})(?: long)? line`, ([, width, length], speaker) =>
    area("line", length, speaker, width),
  ),
  rule(
    r`(${LENGTH})(?: long)?(?:,? (?:and |by )?(${LENGTH})(?: wide)?)? line(?:(?: of [a-z ]{1,30}?)?,? (?:that is |that's |by |[x×] )?(${LENGTH}) wide)?`,
    ([, length, width, lateWidth], speaker) => area("line", length, speaker, width || lateWidth),
  ),
  rule(
    r`line(?: of [a-z ]{1,30}?)?,? (?:that is |that's )?(?:up to )?(${LENGTH}) long(?:,? (?:and |by )?(${LENGTH}) wide)?`,
    ([, length, width], speaker) => area("line", length, speaker, width),
  ),
  rule(r`(${LENGTH})(?: long)? (cone|cube|emanation)`, ([, size, shape], speaker) =>
    area(shape === "cone" || shape === "cube" ? shape : "burst", size, speaker),
  ),
  rule(r`(${LENGTH}) (?:radius(?: sphere)?(?![^.]{0,25}cylinder)|sphere)`, ([, size], speaker) =>
    area("sphere", size, speaker),
  ),
  rule(r`(?:(?:close|near|area|far) )?(burst|blast|arc) (\d{1,2})`, ([, shape, size], speaker) =>
    speaker.edition === "fourth" ? area(shape === "burst" ? "burst" : "cube", size, speaker) : undefined,
  ),

  rule(
    r`within (${DISTANCE}) of (?:that|this|the (?:chosen|target)|the) (?:point|spot|impact|space|location)`,
    ([, size], speaker) => area("sphere", size, speaker),
  ),
  rule(
    r`(?<=${MANY}[^.;:]{0,90})(?<!(?:${FEW}|\b(?:point|space|centered|cone|line|sphere|cube|radius)\b)[^.;:]{0,60})within (${DISTANCE})(?! of (?:the |that |a )${TARGET_NOUN}| of (?:each|one) )`,
    ([, size], speaker) => (speaker.edition === "fifth" ? area("burst", size, speaker) : undefined),
  ),
  rule(
    r`within (${DISTANCE})(?! of (?:the |that |a )${TARGET_NOUN}| of (?:each|one) )|(?<=(?:point|${TARGET_NOUN})[^.,]{0,30})up to (${LENGTH}) away`,
    ([, within, away], speaker) => aim("range", within || away, speaker),
  ),
];

const TURN_EDGE = { start: "turnStart", begin: "turnStart", end: "turnEnd" } as const;
const edgeOf = (word: string) => TURN_EDGE[word.startsWith("e") ? "end" : "start"];

/** What only an aura says. */
export const AURA_RULES: Rule[] = [
  rule(r`aura (\d{1,2})`, ([, size], speaker) => ({ is: "aura", aura: { size: feetOf(size, speaker) } })),
  rule(
    r`(?:(?:if|when|whenever) (?=an? ))?(?:(?:an?|any|each|all) )?(?:(?:other|hostile|living) )?${TARGET_NOUN}(?:,? other than ${SOMEONE},?)?(?: that| who)? (?:enters? (?:the aura )?or )?(start|begin|end)(?:s|ning|ing)? (?:its|their) turns?(?: there)?`,
    ([, edge]) => ({ is: "aura", aura: { when: { at: edgeOf(edge), of: "bearer" } } }),
  ),
  rule(r`at the (start|beginning|end) of (?:each of )?(?:${SOMEONE}'s?|its) turns?(?=,)`, ([, edge]) => ({
    is: "aura",
    aura: { when: { at: edgeOf(edge), of: "source" } },
  })),
  rule(
    r`within (${LENGTH})(?! of (?:[a-z]+ ){0,2}${TARGET_NOUN})|(${LENGTH}) emanation`,
    ([, within, emanation], speaker) => ({
      is: "aura",
      aura: { size: feetOf(within || emanation, speaker) },
    }),
  ),
  rule(r`(?:is|are|as) difficult terrain`, { is: "aura", aura: { difficult: true } }),
];
