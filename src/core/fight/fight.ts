import { countDown, expire, inflict } from "../attack/durations.js";
import { comeRound, goDown, type HitPointChange, hitPointsAfter } from "../attack/hit-points.js";
import type { FullPosition, Memory, Stance } from "../creature/creature.js";
import { effectsDifference, isMadeByRules, type StatusEffect, withEffects } from "../creature/statuses.js";
import type { Entry } from "../movement/ledger.js";
import type { Timeline } from "../ranks/timeline.js";
import type { Aimed } from "./aiming.js";
import type { Card } from "./cards.js";
import type { LazyFight } from "./lazy-fight.js";
import type { Aspect, PiecePlace, Tracked } from "./table.js";
import { applyPatch, type TimelinePatch } from "./timeline-patch.js";
import { type Spent, spentAfter } from "./uses.js";

/** What a creature has done since its turn began. The first entry is that beginning. */
export interface TurnRecord {
  /** The id of the rule set that it began under. */
  readonly rules: string;
  /** Each with the id of the history's entry that it is part of. */
  readonly entries: readonly (Entry & { readonly source: string })[];
}

/** What the history knows of one creature. It knows an aspect from the first entry that changes it. */
export interface Fighter extends Partial<Tracked> {
  readonly turn?: TurnRecord;
  /** The id of the item that it last chose or used as its ordinary action. */
  readonly choice?: string;
  /** What its last Interruptible action was aimed at when it was declared. */
  readonly aim?: Aimed;
  /** The last entry that called for each aspect to be written to the documents. */
  readonly changed?: { readonly [aspect in Aspect]?: { readonly id: string; readonly number: number } };
  /** The ids of the last effects that users made and the rules ended. */
  readonly endedEffects?: readonly string[];
}

/** A whole fight as plain data: the fold of its history. */
export interface Fight {
  /** Null outside combat, and until it begins. */
  readonly timeline: Timeline | null;
  readonly fighters: Readonly<Record<string, Fighter | undefined>>;
  readonly cards: Readonly<Record<string, Card | undefined>>;
}

export const NO_FIGHT: Fight = { timeline: null, fighters: {}, cards: {} };

export type CreatureEffect = { readonly who: string } & (
  | { readonly kind: "place"; readonly at?: FullPosition; readonly stance?: Stance | null; readonly memory?: Memory }
  | { readonly kind: "hit-points"; readonly change: HitPointChange; readonly isNPC: boolean }
  | { readonly kind: "statuses"; readonly added: readonly StatusEffect[]; readonly removed: readonly StatusEffect[] }
  | { readonly kind: "inflict"; readonly effect: StatusEffect }
  /** Of the effects that count the turns of `clock`, or without one their bearer's. */
  | { readonly kind: "count-down" | "expire"; readonly clock?: string }
  | { readonly kind: "refund" }
  /** A negative number gives uses back. */
  | { readonly kind: "spend"; readonly change: Spent }
  /** With `rules`, it begins a turn. */
  | { readonly kind: "turn"; readonly entry: Entry; readonly rules?: string }
  | { readonly kind: "aim"; readonly aim: Aimed }
  | { readonly kind: "choice"; readonly item: string }
);

/** One part of what an entry did. Applying it needs nothing but the fight: no board, no sheet and no dice. */
export type Effect =
  | CreatureEffect
  | { readonly kind: "timeline"; readonly patch: TimelinePatch }
  | { readonly kind: "card"; readonly card: Card }
  | { readonly kind: "card-change"; readonly card: string; readonly rows?: object; readonly isKept?: boolean };

const ASPECTS_CHANGED: Record<CreatureEffect["kind"], readonly Aspect[]> = {
  place: ["place"],
  "hit-points": ["hitPoints", "temporary", "statuses"],
  statuses: ["statuses"],
  inflict: ["statuses"],
  "count-down": ["statuses"],
  expire: ["statuses"],
  spend: ["spent"],
  refund: [],
  turn: [],
  choice: [],
  aim: [],
};

export const aspectsOf = (effect: Effect): (readonly [who: string, aspect: Aspect])[] =>
  "who" in effect ? ASPECTS_CHANGED[effect.kind].map((aspect) => [effect.who, aspect]) : [];

const ENDED_EFFECTS_KEPT = 20;

export function withEnded(fighter: Fighter, ended: readonly StatusEffect[]): Fighter {
  const ids = ended.filter((effect) => !isMadeByRules(effect)).map(({ id }) => id);
  const endedEffects = [...(fighter.endedEffects ?? []), ...ids].slice(-ENDED_EFFECTS_KEPT);
  return ids.length > 0 ? { ...fighter, endedEffects } : fighter;
}

function withStatuses(fighter: Fighter, change: (effects: readonly StatusEffect[]) => readonly StatusEffect[]) {
  const statuses = change(fighter.statuses ?? []);
  return withEnded({ ...fighter, statuses }, effectsDifference(fighter.statuses ?? [], statuses).removed);
}

function placeAfter(
  before: PiecePlace | undefined,
  effect: Extract<Effect, { kind: "place" }>,
): PiecePlace | undefined {
  const { at = before?.at, stance = before?.stance, memory = before?.memory ?? {} } = effect;
  return at && { at, ...(stance && { stance }), ...(Object.keys(memory).length > 0 && { memory }) };
}

/** Gives back every move of the turn, with a Dash that was bought for it. */
function refunded({ rules, entries }: TurnRecord): TurnRecord {
  const moves = new Set(entries.filter(({ path }) => path.length > 0).map(({ source }) => source));
  return { rules, entries: entries.filter(({ source }, index) => index === 0 || !moves.has(source)) };
}

function fighterAfter(fighter: Fighter, effect: CreatureEffect, source: string): Fighter {
  const { turn } = fighter;
  switch (effect.kind) {
    case "place":
      return { ...fighter, place: placeAfter(fighter.place, effect) };
    case "hit-points": {
      const before = { hitPoints: fighter.hitPoints ?? 0, temporary: fighter.temporary ?? 0 };
      const { hitPoints, temporary } = hitPointsAfter(before, effect.change);
      const isStillSo = !("value" in effect.change) && (hitPoints === 0) === (fighter.hitPoints === 0);
      const change = (effects: readonly StatusEffect[]) =>
        hitPoints === 0 ? goDown(effects, effect.isNPC) : comeRound(effects);
      return { ...(isStillSo ? fighter : withStatuses(fighter, change)), hitPoints, temporary };
    }
    case "statuses":
      return withStatuses(fighter, (effects) => withEffects(effects, effect.added, effect.removed));
    case "inflict":
      return withStatuses(fighter, (effects) => inflict(effects, effect.effect));
    case "count-down":
      return withStatuses(fighter, (effects) => countDown(effects, effect.clock));
    case "expire":
      return withStatuses(fighter, (effects) => expire(effects, effect.clock));
    case "refund":
      return { ...fighter, turn: turn && refunded(turn) };
    case "spend":
      return { ...fighter, spent: spentAfter(fighter.spent, effect.change) };
    case "aim":
      return { ...fighter, aim: effect.aim };
    case "choice":
      return { ...fighter, choice: effect.item };
    case "turn": {
      const entry = { ...effect.entry, source };
      if (effect.rules !== undefined) return { ...fighter, turn: { rules: effect.rules, entries: [entry] } };
      return turn ? { ...fighter, turn: { ...turn, entries: [...turn.entries, entry] } } : fighter;
    }
  }
}

/** `source` is the id of the entry that the effect is part of. */
export function applyEffect(fight: LazyFight, effect: Effect, source: string): LazyFight {
  if (effect.kind === "timeline") return fight.with({ timeline: applyPatch(fight.timeline, effect.patch) });
  if (effect.kind === "card") return fight.with({ cards: { ...fight.cards, [effect.card.id]: effect.card } });
  if (effect.kind !== "card-change") return fight.withFighter(effect.who, (each) => fighterAfter(each, effect, source));
  const card = fight.cards[effect.card];
  if (!card) return fight;
  const change = "rows" in card ? { rows: { ...card.rows, ...effect.rows } } : { isKept: effect.isKept };
  return fight.with({ cards: { ...fight.cards, [card.id]: { ...card, ...change } as Card } });
}
