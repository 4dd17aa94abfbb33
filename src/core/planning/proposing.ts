import { type FullPosition, isSamePosition } from "../creature/creature.js";
import type { FightCommand } from "../fight/commands.js";
import { isInterruptible, ordinaryActionOf } from "../fight/items.js";
import { foresee } from "../fight/judge.js";
import { shortenedBySecrets } from "../fight/secrets.js";
import { Situation } from "../fight/situation.js";
import { isLegendary } from "../fight/uses.js";
import { EXTRA_MOVE, withExtraMove } from "../fight/walking.js";
import { refuseInput } from "../validate.js";
import type { Tactic } from "./tactic.js";
import { bestUse, choose } from "./choosing.js";
import { knownTo } from "./knowing.js";
import { legendaryOptionsOf } from "./options.js";
import { Planner, type Plans } from "./planner.js";
import type { Proposal, ProposalStep, Wish } from "./proposal.js";
import { GM, tableWith } from "./staging.js";
import { Ways } from "./ways.js";
import { damageOf } from "./worth.js";

export const noPlans = (): Plans => ({ harm: new Map(), areas: [], waiting: [] });

/** Whether a creature is one that a turn can be proposed for. */
export const mayPropose = (now: Situation, who: string): boolean =>
  now.creatureOf(who) !== undefined && now.table.surroundingsOf(who, "bare") !== undefined && !now.isDefeated(who);

/** Whether a step is still to be taken: a check or a blow on the way may have stopped its creature. */
export function stillHolds(now: Situation, { who }: Proposal, { kind, from }: ProposalStep): boolean {
  // A skirmisher that has seized its target stays to hold it.
  if (kind === "withdrawal" && now.has(who, "grappling")) return false;
  const at = now.placeOf(who)?.at;
  return at !== undefined && isSamePosition(at, from) && !now.has(who, "incapacitated");
}

/** The fight after commands with every check passed, or undefined if they are refused. */
export function supposed(now: Situation, who: string, commands: readonly FightCommand[]): Situation | undefined {
  const asGM = new Situation(tableWith(now.table, { userOf: () => GM }), now.history, now.lazy);
  const verdict = foresee(asGM, { id: "supposed", user: "", who, commands, overrule: false });
  return verdict.ok ? new Situation(now.table, now.history, verdict.after.lazy) : undefined;
}

function actionsOf({ now, who }: Planner, { option, aims = [] }: Tactic): FightCommand[] {
  if (!option) return [];
  const { action } = option;
  const isWhole = isInterruptible(now, action) || isLegendary(action);
  const isChosen = isWhole || !now.isFighting(who) || ordinaryActionOf(now, who) === action;
  const uses = aims.flatMap(({ item, isDue, at, harms }): FightCommand | [] =>
    isDue
      ? { type: "use", item: (isWhole ? action : item).id, ...(item.area ? { at } : { targets: [...harms.keys()] }) }
      : [],
  );
  return [...(isChosen ? [] : [{ type: "declare", item: action.id } as const]), ...uses];
}

/** A move that meets what its side did not know of ends there, as a player's does. */
export function asItGoes(truth: Situation, { now, turn, who }: Planner, tactic: Tactic): Tactic {
  const { way, dashes } = tactic;
  const [known, real] = [turn, truth.turnOf(who)].map((each) => (each && dashes ? withExtraMove(each) : each));
  const cut = truth !== now && way.command && known && real && shortenedBySecrets(known, real, way.command);
  if (!cut) return tactic;
  const path = cut.path as FullPosition[];
  const command = path.length > 0 ? { ...cut, path } : undefined;
  return {
    why: "approach",
    score: 0,
    dashes: dashes && !!command,
    way: { ...way, command, at: path.at(-1) ?? (turn.mover.at as FullPosition) },
  };
}

function proposalOf(planner: Planner, tactic: Tactic, first: readonly FightCommand[] = []): Proposal {
  const { who, at: from, plans, now } = planner;
  const { why, way, option, aims = [], hasCover, dashes } = tactic;
  const moving = [...first, ...(dashes ? [EXTRA_MOVE] : []), ...(way.command ? [way.command] : [])];
  const harms = aims.flatMap((aim) => [...aim.harms]);
  for (const [id, harm] of harms) plans.harm.set(id, (plans.harm.get(id) ?? 0) + harm);
  const area = aims.at(0)?.cells;
  if (area && option && !aims[0].item.sparesAllies)
    plans.areas.push({ cells: area, damage: damageOf(now, who, option.action) });
  const isLater = option !== undefined && option.wait > 0;
  const steps: ProposalStep[] = [
    { kind: "approach", from, commands: moving },
    { kind: "action", from: way.at, commands: actionsOf(planner, tactic) },
  ];
  return {
    ...{ who, why, path: way.command?.path ?? [], at: way.at, withdrawal: [], item: option?.action.id, area },
    targets: [...new Set(harms.map(([id]) => id))],
    harm: harms.reduce((sum, [, harm]) => sum + harm, 0),
    notes: ([dashes && "dash", hasCover && "cover", way.provokes && "provokes", isLater && "later"] as const).flatMap(
      (note) => note || [],
    ),
    steps: steps.filter(({ commands }) => commands.length > 0),
  };
}

export function plannerFor(truth: Situation, who: string, plans: Plans, wish: Wish = {}): Planner {
  const now = knownTo(truth, who);
  return new Planner(now, now.turnOf(who) ?? refuseInput("who", "the id of a creature on a board", who), plans, wish);
}

export function propose(before: Situation, who: string, plans: Plans, wish?: Wish): Proposal {
  const rising = before.has(who, "prone") && !before.castOf(who) ? [{ type: "stand" } as const] : [];
  const risen = rising.length > 0 ? supposed(before, who, rising) : undefined;
  const planner = plannerFor(risen ?? before, who, plans, wish);
  if (before.has(who, "incapacitated"))
    return proposalOf(planner, { why: "spent", way: new Ways(planner).stay, score: 0 });
  return proposalOf(planner, asItGoes(risen ?? before, planner, choose(planner)), risen && rising);
}

/** A legendary action that it could take from where it stands. */
export function proposeLegendary(now: Situation, who: string): Proposal | undefined {
  const options = legendaryOptionsOf(now, who);
  const planner = options.length > 0 && plannerFor(now, who, noPlans());
  const ways = planner && new Ways(planner);
  const tactic = ways && bestUse(planner, ways, options, ways.stay);
  return tactic ? proposalOf(planner, tactic) : undefined;
}
