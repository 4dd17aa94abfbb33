import type { StatBlockAura, StatBlockCondition, StatBlockEffect } from "../../core/index.js";
import { AURA_RADIUS, type ConsequenceData, LONGEST_FORCE, ROUNDS } from "../data/consequences.js";
import { DIFFICULTY, FEET } from "../data/fields.js";
import { isFormula } from "../data/formulas.js";

type Entry = Partial<ConsequenceData>;
type Status = Exclude<ConsequenceData["status"], "">;
type Of<Kind> = Extract<StatBlockEffect, { kind: Kind }>;
export type Statuses = Partial<Record<StatBlockCondition, Status>>;

/** Effects, sorted by whether an item can hold them. */
export interface Sorted {
  played: StatBlockEffect[];
  left: StatBlockEffect[];
  /** Played, but not for just as long as the block says. */
  untimed: StatBlockEffect[];
}

const STATUSES: Statuses = {
  prone: "prone",
  blinded: "blind",
  incapacitated: "incapacitated",
  immobilized: "immobile",
  grantsAdvantage: "grantsAdvantage",
  restrained: "restrained",
  stunned: "stunned",
  paralyzed: "stunned",
  frightened: "frightened",
  poisoned: "poisoned",
};

/** Fifth-edition books that use fourth edition's words each mean something else by them. */
export const statusesFor = (isFourthEdition: boolean): Statuses =>
  isFourthEdition ? { ...STATUSES, slowed: "hobbled", dazed: "dazed", weakened: "weakened" } : STATUSES;

const ROUNDS_IN_A_MINUTE = 10;

const harmOf = ({ formula, types }: Of<"damage" | "ongoing">) =>
  types.length <= 1 && isFormula(formula) ? { dice: formula, damageType: types.at(0) ?? ("" as const) } : undefined;

/** Of "for a minute, or until it saves", the save is what ends it in a fight. */
function lastingOf({ duration, saveEnds }: Of<"condition" | "ongoing">): Entry | undefined {
  if (!duration) return { duration: saveEnds ? "save" : "removed" };
  const isLong =
    duration.until === "encounterEnds" || (duration.until === "rounds" && duration.rounds >= ROUNDS_IN_A_MINUTE);
  if (saveEnds) return isLong ? { duration: "save" } : undefined;
  if ("of" in duration) return { duration: `${duration.of}-${duration.until === "turnStart" ? "start" : "end"}` };
  if (duration.until !== "rounds" || duration.dice) return undefined;
  const { rounds } = duration;
  return rounds >= 1 && rounds <= ROUNDS.max ? { duration: "rounds", rounds } : undefined;
}

/** Undefined for an effect past the limits of an item, since one refusal would undo the whole import. */
function entryOf(effect: StatBlockEffect, statuses: Statuses): Entry | undefined {
  if (effect.maxSize) return undefined;
  switch (effect.kind) {
    case "push":
    case "pull":
    case "slide":
      return effect.distance <= LONGEST_FORCE ? { kind: effect.kind, distance: effect.distance } : undefined;
    case "grapple": {
      const { kind, escape: difficulty } = effect;
      if (difficulty === undefined) return { kind };
      return difficulty <= DIFFICULTY.max ? { kind, escape: { ability: "strength", difficulty } } : undefined;
    }
    case "damage": {
      const harm = harmOf(effect);
      return harm && { kind: "damage", ...harm };
    }
    case "ongoing": {
      const [harm, lasting] = [effect.turnOf === "bearer" ? harmOf(effect) : undefined, lastingOf(effect)];
      return harm && lasting && { kind: "condition", status: "ongoing", ...harm, ...lasting };
    }
    case "condition": {
      const [status, lasting] = [statuses[effect.condition], lastingOf(effect)];
      return status && lasting && { kind: "condition", status, ...lasting };
    }
    default:
      return undefined;
  }
}

const isPlainSave = (effect: StatBlockEffect): effect is Of<"save"> =>
  effect.kind === "save" && !effect.maxSize && effect.difficulty <= DIFFICULTY.max;

/** A further save holds only what a failure does, so what a success does is always left. */
function underSave(save: Of<"save">, { played, left, untimed }: Sorted): Sorted {
  return {
    played: played.length > 0 ? [{ ...save, hit: played, miss: [] }] : [],
    left: played.length === 0 || left.length + save.miss.length > 0 ? [{ ...save, hit: left }] : [],
    untimed,
  };
}

const joined = (parts: Sorted[]): Sorted => ({
  played: parts.flatMap(({ played }) => played),
  left: parts.flatMap(({ left }) => left),
  untimed: parts.flatMap(({ untimed }) => untimed),
});
export const allLeft = (left: StatBlockEffect[]): Sorted => ({ played: [], left, untimed: [] });
const leftOut = (effect: StatBlockEffect) => allLeft([effect]);
const taken = (effect: StatBlockEffect): Sorted => ({ played: [effect], left: [], untimed: [] });
const takenUntimed = (effect: Of<"condition" | "ongoing">, saveEnds: boolean): Sorted => {
  const { duration: _duration, saveEnds: _saveEnds, ...bare } = effect;
  return { played: [{ ...bare, ...(saveEnds && { saveEnds }) }], left: [], untimed: [effect] };
};

/** Whether its fields say all that its text does. */
export const isPlain = ({ unread, prose }: Pick<StatBlockAura, "unread" | "prose">): boolean =>
  unread.length + prose.length === 0;

/** Gathers one item's consequences. */
export class ConsequencePlan {
  readonly entries: Entry[] = [];
  readonly #statuses: Statuses;

  constructor(statuses: Statuses) {
    this.#statuses = statuses;
  }

  /** Takes those of the effects that it can hold. `when` is what they all depend on. */
  take(effects: StatBlockEffect[], when: Pick<Entry, "on" | "save" | "charge">): Sorted {
    return joined(
      effects.map((effect) => {
        if (isPlainSave(effect) && !when.save) {
          const { ability, difficulty } = effect;
          return underSave(effect, this.take(effect.hit, { ...when, save: { ability, difficulty } }));
        }
        const entry = (when.charge ?? 0) <= FEET.max && entryOf(effect, this.#statuses);
        // One result moves its target once.
        const isMoved = this.entries.some(({ on, distance }) => on === when.on && distance !== undefined);
        if (!entry || (entry.distance !== undefined && isMoved)) return leftOut(effect);
        this.entries.push({ ...when, ...entry });
        return "saveEnds" in effect && effect.saveEnds && effect.duration ? takenUntimed(effect, true) : taken(effect);
      }),
    );
  }
}

/**
 * A feature's aura, with what it plays and what it leaves. It holds one harm, which no save avoids, and one condition,
 * which lasts until its save succeeds, or without one for a round.
 */
export function auraPlan(
  source: StatBlockAura,
  statuses: Statuses,
): (Sorted & { aura: object; isDifficult: boolean }) | undefined {
  const { size: radius, affects, when, difficult, effects } = source;
  if (radius <= 0 || radius > AURA_RADIUS.max) return undefined;
  const marks: Entry = {};
  const take = (effect: StatBlockEffect, save?: Entry["save"]): Sorted => {
    if (effect.maxSize || when?.at !== "turnStart" || when.of !== "bearer") return leftOut(effect);
    if (isPlainSave(effect) && !save) {
      const { ability, difficulty } = effect;
      return underSave(effect, joined(effect.hit.map((each) => take(each, { ability, difficulty }))));
    }
    const harm = effect.kind === "damage" && !save && !marks.dice && harmOf(effect);
    if (harm) {
      Object.assign(marks, harm);
      return taken(effect);
    }
    if (effect.kind !== "condition" || marks.status || !statuses[effect.condition]) return leftOut(effect);
    Object.assign(marks, { status: statuses[effect.condition] }, save && { save });
    const { condition, duration, saveEnds } = effect;
    const isRound = duration?.until === "rounds" && duration.rounds === 1 && !saveEnds;
    const isTimed = condition === "prone" || (save ? saveEnds && !duration : isRound);
    return isTimed ? taken(effect) : takenUntimed(effect, Boolean(save));
  };
  const sorted = joined(effects.map((effect) => take(effect)));
  // Difficult ground spares nobody, so it must be for everybody.
  const isDifficult = Boolean(difficult) && affects === "all" && isPlain(source);
  if (sorted.played.length === 0 && !isDifficult) return undefined;
  const zone = isDifficult ? "difficult" : "plain";
  return { ...sorted, isDifficult, aura: { radius, zone, ...marks, sparesAllies: affects === "enemies" } };
}
