import type { Roller } from "../attack/bonuses.js";
import { does, filledIn, isHarmful, type Result, resultOf, rollImpact } from "../attack/hits.js";
import { isBoon } from "../creature/conditions.js";
import type { Status } from "../creature/statuses.js";
import { attacksOf, choicesOf } from "../fight/items.js";
import type { Situation } from "../fight/situation.js";
import type { FightItem, Sheet } from "../fight/table.js";
import { diceShowing, isSum } from "./seeded-dice.js";

// Everything here is weighed in hit points.

/** The share of a creature's own harm in a round that a condition is taken to prevent. */
const DISABLING: { readonly [status in Status]?: number } = { incapacitated: 1, stunned: 1, restrained: 0.5 };
const HINDERING = 0.2;
const FORCE = 0.25;
/** How often a blow is taken to land, where its target is not known. */
export const USUAL_CHANCE = 0.6;

const meanDice = diceShowing((sides) => (sides + 1) / 2);

export const isHealing = (item: FightItem): boolean => does(item, "healing") && !isHarmful(item);

export const isRollable = (roller: Roller, { consequences }: FightItem): boolean =>
  consequences.every(({ dice = "" }) => isSum(filledIn(roller, dice)));

/** A sheet keeps its objects until it changes, so all that follows from sheets alone is worked out once. */
const results = new WeakMap<Sheet, Map<FightItem, WeakMap<Sheet, readonly [Result, Result]>>>();

/** What an item does to a target with every die at its mean: when it lands, and when it does not. */
function meanResults(user: Sheet, item: FightItem, target: Sheet): readonly [Result, Result] {
  const byItem = results.get(user) ?? new Map<FightItem, WeakMap<Sheet, readonly [Result, Result]>>();
  const byTarget = byItem.get(item) ?? new WeakMap<Sheet, readonly [Result, Result]>();
  let found = byTarget.get(target);
  if (found) return found;
  const rollerOf = (statistics: Sheet) => ({ statistics, statuses: new Set<Status>() });
  const impact = rollImpact(meanDice, rollerOf(user), item);
  const after = (verdict: Result["verdict"]) => resultOf(meanDice, impact, rollerOf(target), { verdict });
  found = [after("hit"), after(item.resolution === "save" ? "saved" : "miss")];
  results.set(user, byItem.set(item, byTarget.set(target, found)));
  return found;
}

/** The damage of one of a creature's actions when all of it lands on a target, or else on nobody in particular. */
export function damageOf(now: Situation, who: string, action: FightItem, target = who): number {
  const [user, struck] = [who, target].map((id) => now.table.pieceOf(id)?.sheet);
  if (!user || !struck) return 0;
  const sheet = target === who ? unprotected(user) : struck;
  return attacksOf(now, who, action).reduce((sum, item) => sum + meanResults(user, item, sheet)[0].damage, 0);
}

const bareSheets = new WeakMap<Sheet, Sheet>();

function unprotected(sheet: Sheet): Sheet {
  const bare = bareSheets.get(sheet) ?? { ...sheet, resistances: [], vulnerabilities: [], immunities: [] };
  bareSheets.set(sheet, bare);
  return bare;
}

const threats = new WeakMap<Sheet, number>();

/** The harm that a creature does in a round, which is what dropping it prevents. */
export function threatOf(now: Situation, who: string): number {
  const sheet = now.table.pieceOf(who)?.sheet;
  if (!sheet) return 0;
  const threat =
    threats.get(sheet) ?? USUAL_CHANCE * Math.max(1, ...choicesOf(now, who).map((item) => damageOf(now, who, item)));
  threats.set(sheet, threat);
  return threat;
}

export interface Worth {
  /** The hit points that the target can be expected to lose. */
  readonly harm: number;
  /** That, and the harm which it is then kept from doing. */
  readonly worth: number;
}

/** Of one use of an item on a creature with `left` hit points, which lands with this chance. */
export function worthOf(
  now: Situation,
  who: string,
  item: FightItem,
  target: string,
  { chance, left }: { chance: number; left: number },
): Worth {
  const [user, struck] = [who, target].map((id) => now.table.pieceOf(id)?.sheet);
  if (!user || !struck) return { harm: 0, worth: 0 };
  const threat = threatOf(now, target);
  let [harm, worth] = [0, 0];
  meanResults(user, item, struck).forEach(({ damage, healing, conditions, force }, missed) => {
    const lost = Math.min(damage, left);
    const fresh = conditions.filter(({ status = "grappled" }) => !isBoon(status) && !now.has(target, status));
    const prevented = fresh.reduce((sum, { status = "grappled" }) => sum + (DISABLING[status] ?? HINDERING), 0);
    const revived = left <= 0 && healing > 0 ? healing + threat : 0;
    const share = missed ? 1 - chance : chance;
    harm += share * lost;
    worth += share * (left > 0 ? lost + threat * Math.min(1, lost / left + prevented) + (force ? FORCE : 0) : revived);
  });
  return { harm, worth };
}
