import type { Size } from "../../../creature/size.js";
import { FOR_THE_USER, type Lasting, type Roll, type StatBlockEffect } from "../effects.js";
import type { Aim, Charge, OtherDamage, Remainder, StatBlockAura } from "../stat-block.js";
import { remainderOf, type Leftover } from "./account.js";
import { AIM_RULES, AURA_RULES } from "./aim-rules.js";
import { GUARD, isInAside, LEADS, LIMIT, READ, subjectOf, withoutAsides, type Subject } from "./clauses.js";
import { EFFECT_RULES } from "./effect-rules.js";
import { phrasesOf, type Phrase, type Speaker } from "./phrases.js";
import { ROLL_RULES } from "./roll-rules.js";
import { sentencesOf, wordingOf } from "./sentences.js";

/** What lies past these is accounted for, and not read, which keeps the work in proportion to the text. */
const MOST_SENTENCES = 30;
const LONGEST_SENTENCE = 600;

const RULES = {
  action: [...ROLL_RULES, ...EFFECT_RULES, ...AIM_RULES],
  aura: [...AURA_RULES, ...ROLL_RULES, ...EFFECT_RULES],
};

const ANOTHER_ROLL = /\b(?:repeat|check\b|(?:another|new|second) (?:[a-z]+ )?sav)/;
const DEPENDS = /^(?:if|when|whenever|while)\b|\b(?:swallow|engulf|attach)/;
const LABELS = { attack: /\bhit ?:/i, save: /\bfailure:/i };

type Of<Is extends Phrase["is"]> = Extract<Phrase, { is: Is }>;
type LastingEffect = Extract<StatBlockEffect, { kind: "condition" | "ongoing" }>;

const lasts = (effect: StatBlockEffect): effect is LastingEffect =>
  effect.kind === "ongoing" || (effect.kind === "condition" && effect.condition !== "prone");

/** What holds until the end of one sentence. */
interface Sentence {
  /** Its wording, with what has been read blotted out. */
  rest: string;
  phrases: Phrase[];
  /** Where the part begins that the next phrase depends on: after a label, or after the action's own roll. */
  from: number;
  /** Where the last phrase that was read ends. */
  readTo: number;
  added: StatBlockEffect[];
  /** The effect that the last phrase gave or added to. */
  last?: StatBlockEffect;
  /** Stated before the effects that they apply to. */
  maxSize?: Size;
  lasting?: Lasting;
}

/**
 * Reads an entry phrase by phrase. A phrase is taken only if its clause is about the right creature and has no
 * condition that a field cannot hold. Whatever is not taken stays in the sentence, for `remainder` to find.
 */
export class Reading {
  /** What happens whatever is rolled. The entry's own roll is among them, and holds its outcomes. */
  readonly effects: StatBlockEffect[] = [];
  readonly aim: Aim = {};
  readonly aura: Partial<Pick<StatBlockAura, "size" | "when" | "difficult">> = {};
  readonly otherDamage: OtherDamage[] = [];
  readonly leftovers: Leftover[] = [];
  roll?: Roll;
  /** `attack` is how a trait names the attack that it adds to. */
  charge?: Charge & { attack: string };

  /** The last roll of each kind. It is null when that one was not taken, so that its outcomes are not either. */
  readonly #rolls: { attack?: Roll | null; save?: Roll | null } = {};
  /** Where effects go now, and where those of the next sentence will. Undefined where no field holds them. */
  #list?: StatBlockEffect[] = this.effects;
  #standing?: StatBlockEffect[] = this.effects;
  #subject: Subject = "target";
  #repeatable?: Roll;
  #grapple?: Extract<StatBlockEffect, { kind: "grapple" }>;
  #sentence: Sentence = { rest: "", phrases: [], from: 0, readTo: 0, added: [] };
  #addedBefore: StatBlockEffect[] = [];

  constructor(
    readonly text: string,
    readonly speaker: Speaker,
    readonly as: keyof typeof RULES = "action",
  ) {
    sentencesOf(text).forEach((sentence, index) => this.#readSentence(sentence, index < MOST_SENTENCES));
  }

  get remainder(): Remainder {
    return remainderOf(this.leftovers, this.speaker);
  }

  #readSentence(text: string, isRead: boolean): void {
    const rest = wordingOf(text);
    const phrases = isRead ? phrasesOf(rest.slice(0, LONGEST_SENTENCE), RULES[this.as], this.speaker) : [];
    this.#addedBefore = this.#sentence.added;
    const sentence: Sentence = (this.#sentence = { rest, phrases, from: 0, readTo: 0, added: [] });
    this.#list = this.#standing;
    let preamble = 0;

    for (const phrase of phrases) {
      const hadRoll = this.roll !== undefined;
      if (!this.#take(phrase)) {
        sentence.last = undefined;
        continue;
      }
      const { start, end } = phrase;
      sentence.rest = sentence.rest.slice(0, start) + READ.repeat(end - start) + sentence.rest.slice(end);
      sentence.readTo = end;
      if (hadRoll || !this.roll) continue;
      preamble = start;
      for (const earlier of this.leftovers) earlier.preamble = earlier.rest.length;
    }
    // The outcomes that follow a repeated save, or a check, are not those of the first save.
    const mentionsAnother = phrases.some(({ is }) => is === "repeatedSave") || ANOTHER_ROLL.test(sentence.rest);
    if (this.#rolls.save && mentionsAnother) [this.#rolls.save, this.#standing] = [null, undefined];
    // What follows "If it is grappled, it is swallowed" may hold only for one that is.
    if (DEPENDS.test(sentence.rest) && sentence.added.length === 0) this.#standing = undefined;
    if (isRead) this.#subject = this.#subjectAt(Math.min(rest.length, LONGEST_SENTENCE));
    this.leftovers.push({ sentence: text, rest: sentence.rest, preamble });
  }

  #before = (at: number) => withoutAsides(this.#sentence.rest.slice(this.#sentence.from, at));
  #subjectAt = (at: number) => subjectOf(this.#before(at), this.#subject, this.speaker);
  #lead = ({ start }: Phrase) => withoutAsides(this.#sentence.rest.slice(this.#sentence.readTo, start));
  #isGuarded = ({ start }: Phrase) => GUARD.test(this.#before(start)) || isInAside(this.#before(start));

  /** Whether the words after a phrase, and after its duration, limit it in a way that is not read. */
  #isLimited(phrase: Phrase): boolean {
    const { rest, phrases } = this.#sentence;
    let { end } = phrase;
    for (const next of phrases.slice(phrases.indexOf(phrase) + 1)) {
      const isAdjacent = /^,? ?$/.test(rest.slice(end, next.start));
      if (!isAdjacent || !["duration", "escape", "idle", "size"].includes(next.is)) {
        return LIMIT.test(rest.slice(end, next.start));
      }
      end = next.end;
    }
    return LIMIT.test(rest.slice(end, end + 100));
  }

  #take(phrase: Phrase): boolean {
    switch (phrase.is) {
      case "roll":
        return this.#takeRoll(phrase);
      case "outcome":
        return this.#takeOutcome(phrase);
      case "effect":
        return this.#takeEffect(phrase);
      case "duration":
        return this.#takeDuration(phrase);
      case "repeatedSave":
        return this.#takeRepeatedSave(phrase);
      case "size":
        return this.#takeSize(phrase);
      case "aim":
        return this.#takeAim(phrase);
      case "charge":
        return this.#takeCharge(phrase);
      case "aura":
        return this.#takeAura(phrase);
      case "escape":
        if (!this.#grapple || (this.#grapple.escape ?? phrase.difficulty) !== phrase.difficulty) return false;
        this.#grapple.escape = phrase.difficulty;
        return true;
      case "otherDamage":
        if (this.roll?.kind !== "attack" || this.#list !== this.roll.hit || this.#list.length !== 1) return false;
        return this.otherDamage.push(phrase.damage) > 0;
      case "idle":
        if (phrase.namesTarget) this.#subject = "target";
        return true;
    }
  }

  #add(effect: StatBlockEffect, list: StatBlockEffect[]): void {
    const { maxSize, lasting, added } = this.#sentence;
    if (maxSize && !FOR_THE_USER.includes(effect.kind)) effect.maxSize = maxSize;
    if (lasts(effect)) Object.assign(effect, lasting);
    if (effect.kind === "grapple") this.#grapple = effect;
    list.push(effect);
    added.push(effect);
    this.#sentence.last = effect;
  }

  /** A group is the target only of an action that is aimed at one. */
  #isTarget = (subject: Subject) =>
    subject === "target" || (subject === "group" && (this.roll?.kind !== "attack" || this.aim.area !== undefined));

  #takeRoll(phrase: Of<"roll">): boolean {
    const { roll, start, end } = phrase;
    const sentence = this.#sentence;
    const late =
      phrase.late && !/\bmust [a-z ]{0,20}$/.test(this.#before(start)) && !/^,? or\b/.test(sentence.rest.slice(end));
    // A second bonus among an attack's reach and targets is another way to make it.
    if (roll.kind === "attack" && this.roll?.kind === "attack" && sentence.added.at(-1) === this.roll) return false;
    const isFirst = !this.roll && !this.charge;
    const list = isFirst ? this.effects : this.#list;
    const isTaken = roll.kind === "attack" ? this.#isAttack(phrase, isFirst) : this.#isSave(phrase, isFirst);
    this.#rolls[roll.kind] = isTaken && list ? roll : null;
    if (!isTaken || !list) {
      if (late && list?.at(-1)?.kind === "half") list.pop();
      [this.#list, this.#repeatable] = [undefined, undefined];
      if (roll.kind === "attack" || !/\bor\b/.test(sentence.rest.slice(end))) this.#standing = undefined;
      return false;
    }

    if (late) {
      // An attack's own damage does not depend on the save.
      const own = this.roll?.kind === "attack" ? this.roll.hit[0] : undefined;
      const stated = sentence.added.length > 0 ? sentence.added : this.#addedBefore;
      for (const effect of stated.filter((each) => each !== own && list.includes(each))) {
        if (FOR_THE_USER.includes(effect.kind)) continue;
        list.splice(list.indexOf(effect), 1);
        roll[effect.kind === "half" ? "miss" : "hit"].push(effect);
      }
    }
    this.#add(roll, list);
    if (roll.kind === "save") this.#repeatable = roll;
    Object.assign(sentence, { maxSize: undefined, last: undefined });
    if (isFirst) {
      this.roll = roll;
      [sentence.from, this.#subject] = [start, "target"];
    }
    // Up to "Hit:" or "Failure:", an action only says whom it may be aimed at.
    this.#standing = isFirst && LABELS[roll.kind].test(this.text) ? undefined : roll.hit;
    this.#list = late ? roll.miss : this.#standing;
    if (late && sentence.rest[start] === "(") sentence.from = start + 1;
    return true;
  }

  #isAttack(phrase: Phrase, isFirst: boolean): boolean {
    if (isFirst) return true;
    const secondary = /secondary|followup/.test(this.#sentence.rest.slice(0, phrase.end));
    const isAnnouncedWithCondition = this.leftovers.some(({ rest }) => /secondary/.test(rest) && GUARD.test(rest));
    return secondary && !this.#isGuarded(phrase) && !isAnnouncedWithCondition;
  }

  #isSave(phrase: Of<"roll">, isFirst: boolean): boolean {
    const before = this.#before(phrase.start);
    // "The dragon exhales fire, forcing each creature to make…" is no save of the dragon's.
    const isMadeBySubject =
      /\b(?:must|can|may|makes?|succeeds?|has to|attempts?)\b(?<!\bto make|\bto succeed)[^.]{0,30}$/;
    const subject = this.#subjectAt(phrase.start);
    if (isFirst) return subject !== "user" || !isMadeBySubject.test(before) || /\b(?:which|who|that) must/.test(before);
    // A second save in a sentence of its own may be one of several choices.
    const follows = this.#rolls.save === undefined || this.#sentence.added.length > 0;
    return follows && this.#isTarget(subject) && !this.#isGuarded(phrase);
  }

  #listFor({ outcome, of }: Of<"outcome">): StatBlockEffect[] | undefined {
    if (outcome === "always") return this.effects;
    return outcome === "other" || !of ? undefined : this.#rolls[of]?.[outcome];
  }

  /** Whether an outcome follows what it is the outcome of, as in "taking 7 damage on a failed save". */
  #isTrailing(phrase: Of<"outcome">): boolean {
    const { rest, phrases } = this.#sentence;
    const previous = phrases[phrases.indexOf(phrase) - 1];
    if (phrase.label || !previous || previous.is === "roll" || previous.is === "aim") return false;
    return (
      /^(?:on|with|if) /.test(rest.slice(phrase.start)) &&
      !/[,;]|\b(?:and|but) $/.test(rest.slice(previous.end, phrase.start))
    );
  }

  #takeOutcome(phrase: Of<"outcome">): boolean {
    const list = this.#listFor(phrase);
    if (this.#isTrailing(phrase)) return list !== undefined;
    this.#list = list;
    this.#subject = "target";
    if (phrase.label) Object.assign(this.#sentence, { from: phrase.end, maxSize: undefined, lasting: undefined });
    this.#sentence.last = undefined;
    // What follows a sentence about a success may be about either outcome.
    this.#standing = phrase.label || phrase.outcome === "hit" ? list : undefined;
    return list !== undefined || (phrase.outcome === "always" && !this.roll);
  }

  /** Where an effect belongs: to the outcome that trails it, or else to the one that is open. */
  #listOf(phrase: Of<"effect">): StatBlockEffect[] | undefined {
    const { phrases, added } = this.#sentence;
    const next = phrases.find((each) => each.start > phrase.start && (each.is === "outcome" || each.is === "roll"));
    if (next?.is === "outcome" && this.#isTrailing(next)) return this.#listFor(next);
    if (phrase.effect.kind === "half") {
      if (/\bto $/.test(this.#lead(phrase)) && added.at(-1) === this.#rolls.save) return this.#rolls.save?.miss;
      const isMiss = Object.values(this.#rolls).some((roll) => roll && roll.miss === this.#list);
      return isMiss || (next?.is === "roll" && next.late) ? this.#list : undefined;
    }
    const standsAlone = added.length === 0 && !phrases.some(({ is }) => is === "outcome" || is === "roll");
    const isMovement = FOR_THE_USER.includes(phrase.effect.kind) && phrase.effect.kind !== "healing";
    return isMovement && standsAlone && (this.#list ?? this.#rolls.save) ? this.effects : this.#list;
  }

  #takeEffect(phrase: Of<"effect">): boolean {
    const list = this.#listOf(phrase);
    if (!list || !this.#isStated(phrase, list)) return false;
    this.#add(phrase.effect, list);
    return true;
  }

  /** Whether the clause says that the effect happens, always, and to whom such an effect is for. */
  #isStated(phrase: Of<"effect">, list: StatBlockEffect[]): boolean {
    const { effect, active, start } = phrase;
    const { last, added, rest } = this.#sentence;
    const lead = this.#lead(phrase);
    const subject = this.#subjectAt(start);
    if (effect.kind === "half") return !this.#isGuarded(phrase);

    const isBare = this.roll?.kind === "attack" && list === this.roll.hit && list.length === 0;
    // An attack's first damage may follow the words on its targets, which can have any condition.
    if (
      isBare &&
      effect.kind === "damage" &&
      /(?:^|[.;:,]|\b(?:one|1) (?:target|creature)) ?$/.test(lead) &&
      !isInAside(rest.slice(0, start))
    ) {
      [this.#sentence.from, this.#subject] = [start, "target"];
      return true;
    }
    if (this.#isGuarded(phrase) || this.#isLimited(phrase)) return false;

    // "Or" after a save begins its failure. After an effect, it begins another choice.
    const isAfterSave = added.at(-1)?.kind === "save";
    if (!isAfterSave && added.length > 0 && /\bor\b/.test(lead)) return false;
    const words = isAfterSave ? lead.replace(/^[^,]{0,60}?,? or\b/, "") : lead;
    if (FOR_THE_USER.includes(effect.kind)) return subject === "user" && LEADS.deed.test(words);
    if (active) return LEADS.deed.test(words);

    const isHarm = effect.kind === "damage" || effect.kind === "ongoing";
    // With no verb of its own, it must open its list, or be joined to an effect that was taken.
    const hasVerb = /[a-z]/.test(words.replace(/\b(?:and|plus|then|also|the|an?)\b/g, ""));
    const opensList = list.length === 0 && (this.roll ? isHarm || /^[;:]? $/.test(words) : words === ": ");
    if (!hasVerb && !last && !opensList) return false;
    // Extra damage with nothing to add to belongs to some other attack.
    if (isHarm && !(this.roll ?? this.charge) && /\b(?:extra|additional)\b/.test(lead)) return false;
    const isDealt = isHarm && /\b(?:deal(?:s|ing)?|do|does) (?:an? \w+ )?$/.test(words) && (this.roll ?? this.charge);
    return (this.#isTarget(subject) || Boolean(isDealt)) && LEADS[isHarm ? "damage" : "state"].test(words);
  }

  #takeDuration(phrase: Of<"duration">): boolean {
    const { duration, saveEnds } = phrase;
    const sentence = this.#sentence;
    const lasting = { ...(duration && { duration }), ...(saveEnds && { saveEnds }) };
    if (duration?.until === "grappleEnds" && !this.#grapple) return false;
    if (!sentence.last) {
      const opens = /^[^a-z]*(?:and )?$/.test(this.#lead(phrase)) && sentence.rest[phrase.end] === ",";
      if (opens) sentence.lasting = lasting;
      return opens;
    }
    const isOpen = (effect: LastingEffect) => !effect.saveEnds && (saveEnds ?? !effect.duration);
    const sinceRoll = sentence.added.slice(sentence.added.findLastIndex((effect) => "hit" in effect) + 1);
    const bearers = sinceRoll.filter(lasts).filter(isOpen);
    // "Poisoned and can't take reactions for 1 minute" gives both the duration, but another subject has its own.
    if (/[,;]|\bthe\b/.test(this.#lead(phrase).replace(/^ (?:by|of) the \w+/, ""))) return false;
    for (const effect of bearers) Object.assign(effect, lasting);
    return bearers.length > 0 || sentence.last.kind === "grapple";
  }

  #takeRepeatedSave(phrase: Phrase): boolean {
    const bearers = this.#repeatable?.hit.filter(lasts) ?? [];
    if (this.#isGuarded(phrase)) return false;
    for (const effect of bearers) effect.saveEnds = true;
    return bearers.length > 0;
  }

  #takeSize(phrase: Of<"size">): boolean {
    const sentence = this.#sentence;
    const isTrailing = sentence.last && /^,? ?$/.test(this.#lead(phrase));
    if (isTrailing) Object.assign(sentence.last ?? {}, { maxSize: phrase.maxSize });
    // A limit on whom an action may be aimed at has no field.
    else if (/\bone $/.test(sentence.rest.slice(0, phrase.start)) || !(this.roll ?? this.charge)) return false;
    else [sentence.maxSize, this.#subject] = [phrase.maxSize, "target"];
    return true;
  }

  /** Reach, range and area come before what the action does. A later distance is about something else. */
  #takeAim(phrase: Of<"aim">): boolean {
    const { aim, start } = phrase;
    const { roll } = this;
    const isLate = roll && (roll.kind === "save" ? !this.#sentence.added.includes(roll) : false);
    const isAfterHit = roll?.kind === "attack" && (roll.hit.length > 0 || !this.#isBeforeOutcome(phrase));
    if (isLate || isAfterHit || (roll && roll.hit.length > 0 && !aim.area)) return false;
    if (aim.range !== undefined && /^within/.test(this.#sentence.rest.slice(start))) {
      const isAside = isInAside(this.#sentence.rest.slice(0, start)) && !this.aim.area;
      if (isAside || this.aim.reach !== undefined) return false;
    }
    const [key] = Object.keys(aim) as (keyof Aim)[];
    // A text often names its area twice.
    if (key in this.aim) return key === "area" ? this.aim.area?.size === aim.area?.size : this.aim[key] === aim[key];
    Object.assign(this.aim, aim);
    return true;
  }

  #isBeforeOutcome({ start }: Phrase): boolean {
    const isLabel = (phrase: Phrase) => phrase.is === "outcome" && phrase.start < start;
    return !this.#sentence.phrases.some(isLabel) && this.#sentence.added.at(-1) === this.roll;
  }

  #takeCharge(phrase: Of<"charge">): boolean {
    const { distance, attack, maxSize } = phrase;
    if (this.charge || this.#isGuarded(phrase) || this.roll?.kind === "save") return false;
    this.charge = { distance, attack, effects: [] };
    this.#list = this.#standing = this.charge.effects;
    [this.#sentence.maxSize, this.#subject] = [maxSize, "target"];
    return true;
  }

  #takeAura({ aura }: Of<"aura">): boolean {
    if (Object.keys(aura).some((key) => key in this.aura)) return false;
    Object.assign(this.aura, aura);
    if (aura.when?.of === "bearer") this.#subject = "target";
    return true;
  }
}
