import { rollAmount } from "../attack/hits.js";
import { hashOf } from "../hash.js";
import type { Play } from "./play.js";
import type { Situation } from "./situation.js";
import type { FightItem } from "./table.js";

/** What gives an item's uses back: a d6, the end of a fight, a long rest, or the start of its creature's turn. */
export const USE_KINDS = ["recharge", "encounter", "day", "legendary"] as const;

export interface Uses {
  readonly kind: (typeof USE_KINDS)[number];
  /** How many there are. A pool has the most that any of its items says. One that recharges has one. */
  readonly max: number;
  /** The least d6 that recharges it. */
  readonly recharge?: number;
  /** Items with the same name here share their uses. All legendary actions do. */
  readonly pool?: string;
  /** How many it takes. One unless set. */
  readonly cost?: number;
}

/** The uses that are gone, by the id of an item or a pool. */
export type Spent = Readonly<Record<string, number>>;

const NOTHING_SPENT: Spent = {};
const USUAL_RECHARGE = 6;

export function spentAfter(spent: Spent = NOTHING_SPENT, change: Spent): Spent {
  const sums = Object.entries(change).map(([key, amount]) => [key, (spent[key] ?? 0) + amount] as const);
  return Object.fromEntries(Object.entries({ ...spent, ...Object.fromEntries(sums) }).filter(([, sum]) => sum > 0));
}

function keyOf({ id, uses }: FightItem): string {
  if (uses?.kind === "legendary") return "legendary";
  const pool = uses?.pool?.trim().toLowerCase();
  return pool ? `pool${hashOf(`${uses?.kind} ${pool}`)}` : id;
}

const limitedItemsOf = ({ table }: Situation, who: string): FightItem[] =>
  table.pieceOf(who)?.sheet?.items.filter(({ uses }) => uses) ?? [];

const spentBy = (now: Situation, who: string): Spent => now.valueOf(who, "spent") ?? NOTHING_SPENT;

export const isLegendary = ({ uses }: FightItem): boolean => uses?.kind === "legendary";

/** Undefined for an item that can be used without limit. */
export function usesOf(now: Situation, who: string, item: FightItem): { left: number; max: number } | undefined {
  if (!item.uses) return undefined;
  const key = keyOf(item);
  const sharing = limitedItemsOf(now, who).filter((each) => keyOf(each) === key);
  const max = item.uses.kind === "recharge" ? 1 : Math.max(...sharing.map(({ uses }) => uses?.max ?? 0));
  return { left: Math.max(0, max - (spentBy(now, who)[key] ?? 0)), max };
}

const costOf = ({ uses }: FightItem): number => (uses?.kind === "recharge" ? 1 : (uses?.cost ?? 1));

export const isSpent = (now: Situation, who: string, item: FightItem): boolean =>
  (usesOf(now, who, item)?.left ?? Infinity) < costOf(item);

export function checkUses(play: Play, who: string, item: FightItem): void {
  if (isSpent(play.now, who, item)) play.object({ code: "no-uses", who });
}

/** Spends uses, or with a negative amount gives them back. */
export function spend(play: Play, who: string, item: FightItem, amount = costOf(item)): void {
  const { now } = play;
  // Outside a fight no turn would give a legendary action back.
  const uses = isLegendary(item) && !now.isFighting(who) && amount > 0 ? undefined : usesOf(now, who, item);
  const change = uses && Math.min(amount, uses.left);
  if (change) play.emit({ kind: "spend", who, change: { [keyOf(item)]: change } });
}

export function restore(play: Play, who: string, isDue: (uses: Uses, item: FightItem) => boolean): void {
  const [spent, asked] = [spentBy(play.now, who), new Set<string>()];
  const change: Record<string, number> = {};
  for (const item of limitedItemsOf(play.now, who)) {
    const key = keyOf(item);
    if (item.uses && spent[key] && !asked.has(key) && isDue(item.uses, item)) change[key] = -spent[key];
    asked.add(key);
  }
  if (Object.keys(change).length > 0) play.emit({ kind: "spend", who, change });
}

/** At the start of a creature's turn. What a monster has back is the GM's secret. */
export function recharge(play: Play, who: string): void {
  restore(play, who, ({ kind, recharge: least = USUAL_RECHARGE }, { name }) => {
    if (kind !== "recharge") return kind === "legendary";
    const { total } = rollAmount(play.dice, "1d6");
    const card = { kind: "recharge", item: name, die: total, least } as const;
    play.post(who, card, !play.now.table.pieceOf(who)?.hasPlayer);
    return total >= least;
  });
}

/** When a fight is over, and on a short rest. */
export const restoreEncounterUses = (play: Play, who: string): void => restore(play, who, ({ kind }) => kind !== "day");
