import { modifiersOf } from "../data/statistics.js";
import type { ActionItem } from "../data/item-kinds.js";
import { rollAttack } from "./attack.js";
import type { Edge } from "./d20.js";
import { impactCard } from "./impact-card.js";
import { diceTotal, meetTarget, rollAmount, type Impact, type Outcome, type Target } from "./outcomes.js";
import { partyOf } from "./parties.js";
import type { ItemUse } from "./use.js";

async function rollImpact({ system }: ActionItem, { actor }: ItemUse, mayBeCritical: boolean) {
  const roll = (formula: string) => (formula ? rollAmount(formula, modifiersOf(actor)) : undefined);
  const [damage, healing] = [await roll(system.damage), await roll(system.healing)];
  const again = mayBeCritical ? await roll(system.damage) : undefined;
  const impact: Impact = {
    damage: damage && { ...damage.amount, critical: again && diceTotal(again.roll) },
    healing: healing?.amount,
    status: system.status.id ? { id: system.status.id, rounds: system.status.rounds } : undefined,
    save: system.resolution === "save" ? { ...system.save } : undefined,
  };
  return { impact, rolls: [damage, again, healing].flatMap((rolled) => rolled?.roll ?? []) };
}

/** One roll for each target, since their statuses differ; one for nobody when there are none. */
async function rollAttacks(deed: ActionItem, { actor: attacker }: ItemUse, targets: Target[], edge: Edge | undefined) {
  const defenders = targets.length > 0 ? targets.map(({ actor }) => actor) : [undefined];
  const attacks = [];
  for (const target of deed.system.resolution === "attack" ? defenders : []) {
    const { roll, ...result } = await rollAttack({ attacker, deed, target, edge });
    attacks.push({ roll, result });
  }
  return attacks;
}

/** Rolls everything that one deed calls for, and posts its card. */
export async function resolveDeed(deed: ActionItem, use: ItemUse, targets: Target[], edge?: Edge): Promise<Outcome[]> {
  const attacks = await rollAttacks(deed, use, targets, edge);
  const isCritical = attacks.some(({ result }) => result.natural === 20);
  const { impact, rolls } = await rollImpact(deed, use, isCritical);
  const met = [];
  for (const [index, target] of targets.entries()) met.push(await meetTarget(impact, target, attacks[index]?.result));
  const outcomes = met.map(({ outcome }) => outcome);
  // Dice that tumble for a hidden target would give it away.
  const d20s = [attacks.map(({ roll }) => roll), met.map(({ saveRoll }) => saveRoll)].flatMap((list) =>
    list.flatMap((roll, index) => (roll && !targets[index]?.party.wasHidden ? [roll] : [])),
  );
  await impactCard.post(
    {
      ...impact,
      title: deed.name,
      img: deed.img ?? undefined,
      source: partyOf(use.token ?? use.actor),
      isOpportunity: use.occasion === "opportunity",
      attack: targets.length === 0 ? attacks[0]?.result : undefined,
      outcomes: Object.fromEntries(outcomes.entries()),
    },
    { actor: use.actor, token: use.token, rolls: [...d20s, ...rolls] },
  );
  return outcomes;
}
