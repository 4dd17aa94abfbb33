import type { StatBlock, StatBlockSpell, Usage, Uses } from "../../core/index.js";
import { USES } from "../data/item-data.js";
import { localize } from "../host/text.js";

const USUAL_LEGENDARY_ACTIONS = 3;
/** The item models refuse more, and one refusal would undo the whole import. */
const held = (count: number) => Math.max(USES.min, Math.min(USES.max, count));

/** `all` are the block's actions. One that has become two items shares its uses between them. */
export function usesOfAction(
  { recharge, uses, pool, legendary }: Usage,
  name: string,
  all: readonly { statedName: string }[],
  { legendaryActions = USUAL_LEGENDARY_ACTIONS }: StatBlock,
): Uses | undefined {
  if (legendary) return { kind: "legendary", max: held(legendaryActions), cost: held(legendary) };
  const isSplit = all.filter(({ statedName }) => statedName === name).length > 1;
  const shared = { pool: pool ?? (isSplit ? name : "") };
  if (recharge) return { kind: "recharge", max: 1, recharge, ...shared };
  return uses && { kind: uses.per, max: held(uses.count), ...shared };
}

export function usesOfSpell({ uses, slots }: StatBlockSpell): Uses | undefined {
  if (!slots) return uses && { kind: uses.per, max: held(uses.count) };
  return { kind: "day", max: held(slots.count), pool: localize("FLEETFOOT.Uses.Slots", { level: slots.level }) };
}
