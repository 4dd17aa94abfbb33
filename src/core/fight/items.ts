import { isPower, type Power } from "../attack/consequences.js";
import { isMelee } from "../attack/hits.js";
import { actionDelay, type Ranked } from "../ranks/speed-rank.js";
import { currentRow, memberOf, progressOf, type Strike } from "../ranks/timeline.js";
import type { Situation } from "./situation.js";
import type { FightItem, Sheet } from "./table.js";
import { isLegendary, isSpent } from "./uses.js";

/** Stands in for a piece that has no sheet. */
const AVERAGE: Ranked = { size: "medium", dexterity: 10 };

/** Rounded, since an effect that multiplies can leave a fraction. */
export const rankedOf = (sheet: Pick<Sheet, "size" | "abilities" | "rankModifier"> | undefined): Ranked =>
  sheet
    ? { size: sheet.size, dexterity: Math.round(sheet.abilities.dexterity), modifier: Math.round(sheet.rankModifier) }
    : AVERAGE;

export const usesRanks = ({ table }: Situation): boolean => table.settings.turnOrder === "ranks";

export const itemsOf = ({ table }: Situation, who: string): readonly FightItem[] =>
  table.pieceOf(who)?.sheet?.items ?? [];

const SEPARATOR = "#";

/** The item with this id, or behind the strike with this id, unless it has been deleted. */
export const itemOf = (now: Situation, who: string, id: string): FightItem | undefined =>
  itemsOf(now, who).find((item) => item.id === id.split(SEPARATOR)[0]);

/** Under d20 initiative everything happens at once. */
export const isInterruptible = (now: Situation, item: FightItem): boolean =>
  usesRanks(now) && item.interruptible && !isLegendary(item);

export function delayOf(now: Situation, who: string, { kind, rankModifier: modifier }: FightItem): number {
  if (!usesRanks(now) || kind === "feature") return 0;
  return actionDelay(rankedOf(now.table.pieceOf(who)?.sheet), { kind, modifier });
}

/** The movement that an item grants whatever is rolled. A teleport's place is picked first, so it always is that. */
export const movementOf = ({ consequences, resolution }: FightItem): Power | undefined =>
  consequences
    .filter(isPower)
    .find(({ on, kind }) => on === "always" || kind === "teleport" || (on === "hit" && resolution === "automatic"));

/** Whether an item is a creature's action for the round. One that grants movement is paid for as movement. */
export const isMainAction = (now: Situation, item: FightItem): boolean =>
  item.kind !== "feature" &&
  !isLegendary(item) &&
  (isInterruptible(now, item) || (item.cost === "action" && !movementOf(item)));

export const choicesOf = (now: Situation, who: string): FightItem[] =>
  itemsOf(now, who).filter((item) => !item.isPutAway && isMainAction(now, item));

/** Those that it can make an opportunity attack with. */
export const meleeAttacksOf = (now: Situation, who: string): FightItem[] =>
  itemsOf(now, who).filter((item) => !item.isPutAway && isMelee(item) && !item.uses && !item.area);

/** The attacks that an item holds, such as a bite and two claws; else the item alone. Those deleted or put away are left out. */
export function attacksAmong(items: readonly FightItem[], item: FightItem): FightItem[] {
  const attacks = item.attacks.flatMap((id) => items.find((each) => each.id === id && !each.isPutAway) ?? []);
  return attacks.length > 0 ? attacks : [item];
}

export const attacksOf = (now: Situation, who: string, item: FightItem): FightItem[] =>
  attacksAmong(itemsOf(now, who), item);

export const strikesOf = (now: Situation, who: string, action: FightItem): (Strike & { item: FightItem })[] =>
  attacksOf(now, who, action).map((item, index) => ({
    id: `${item.id}${SEPARATOR}${index}`,
    delay: delayOf(now, who, item),
    item,
  }));

/** The last ordinary action chosen or used. At first, or once that is put away or spent: a multiattack, else the first weapon. */
export function ordinaryActionOf(now: Situation, who: string): FightItem | undefined {
  const { timeline } = now;
  const isThere = (item: FightItem) =>
    !isSpent(now, who, item) || (timeline && progressOf(timeline, who).action === item.id);
  const ordinary = choicesOf(now, who).filter((item) => !isInterruptible(now, item) && isThere(item));
  return (
    ordinary.find(({ id }) => id === now.fighterOf(who).choice) ??
    ordinary.find((item) => attacksOf(now, who, item).length > 1) ??
    ordinary[0]
  );
}

/** The ids of a creature's strikes that have landed in the current row, and are not yet rolled. */
export function dueStrikesOf({ timeline }: Situation, who: string): string[] {
  const events = (timeline && memberOf(currentRow(timeline), who)?.events) ?? [];
  const struck = timeline ? progressOf(timeline, who).struck : [];
  return events.flatMap((event) => (event.kind === "strike" && !struck.includes(event.id) ? event.id : []));
}
