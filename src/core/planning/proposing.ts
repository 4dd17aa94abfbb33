import { bodyOf, gapBetween } from "../board/body.js";
import { type FullPosition, isSamePosition } from "../creature/creature.js";
import type { FightCommand } from "../fight/commands.js";
import { isInterruptible, ordinaryActionOf } from "../fight/items.js";
import { foresee } from "../fight/judge.js";
import { sideOf } from "../fight/participants.js";
import { shortenedBySecrets } from "../fight/secrets.js";
import { Situation } from "../fight/situation.js";
import { isLegendary } from "../fight/uses.js";
import { withExtraMove } from "../fight/walking.js";
import { finish } from "../search/pacing.js";
import { refuseInput } from "../validate.js";
import { bestAttack } from "./attacking.js";
import type { Choice, Option } from "./choice.js";
import { knownTo } from "./knowing.js";
import { approach, dashing, escape, flee, marchToward, withdraw } from "./marching.js";
import { legendaryOptionsOf, optionsOf } from "./options.js";
import { bestArea } from "./placing-areas.js";
import { isFleeing, isUp, Planner, type Plans } from "./planner.js";
import type { Proposal, ProposalStep, Wish } from "./proposal.js";
import { GM, tableWith } from "./staging.js";
import { type Way, Ways } from "./ways.js";
import { damageOf } from "./worth.js";

const noPlans = (): Plans => ({ harm: new Map(), areas: [], waiting: [] });

/** Whether a creature is one that a turn can be proposed for. */
export const mayPropose = (now: Situation, who: string): boolean =>
  now.creatureOf(who) !== undefined && now.table.surroundingsOf(who, "bare") !== undefined && !now.isDefeated(who);

/** Whether a step is still to be taken: a check or a blow on the way may have stopped its creature. */
export function stillHolds(now: Situation, { who }: Proposal, { from }: ProposalStep): boolean {
  const at = now.placeOf(who)?.at;
  return at !== undefined && isSamePosition(at, from) && !now.has(who, "incapacitated");
}

/** The fight after commands with every check passed, or undefined if they are refused. */
function supposed(now: Situation, who: string, commands: readonly FightCommand[]): Situation | undefined {
  const asGM = new Situation(tableWith(now.table, { userOf: () => GM }), now.history, now.lazy);
  const verdict = foresee(asGM, { id: "supposed", user: "", who, commands, overrule: false });
  return verdict.ok ? new Situation(now.table, now.history, verdict.after.lazy) : undefined;
}

function bestUse(planner: Planner, ways: Ways, options: readonly Option[], only?: Way): Choice | undefined {
  const hasArea = ({ strikes }: Option) => strikes[0].item.area !== undefined;
  const aimed = options.filter((option) => !hasArea(option));
  return options
    .filter(hasArea)
    .reduce((best, option) => bestArea(planner, ways, option, only, best), bestAttack(planner, ways, aimed, only));
}

/** To the place that the GM has picked, or as near as it gets. */
function wishedChoice(planner: Planner, ways: Ways, options: readonly Option[], at: NonNullable<Wish["at"]>) {
  const way = ways.to(at);
  if (way) return bestUse(planner, ways, options, way) ?? ({ why: "placed", way, score: 0 } as const);
  const run = dashing(planner, ways)?.to(at);
  return run
    ? ({ why: "placed", way: run, score: 0, dashes: true } as const)
    : marchToward(planner, ways, [at], "placed");
}

function choose(planner: Planner): Choice {
  const { now, who, temper, wish, enemies } = planner;
  const ways = new Ways(planner);
  const staying = (why: Choice["why"]): Choice => ({ why, way: ways.stay, score: -ways.stay.danger });
  const [options, { aim }] = [optionsOf(now, who), now.fighterOf(who)];
  if (now.castOf(who)) {
    // One that was aimed when it began lands where it was aimed.
    const [option] = options;
    const isAimed = option && (aim?.at ?? aim?.targets?.length);
    const blind = { ...staying("casting"), option, aims: option && [{ ...option.strikes[0], harms: new Map() }] };
    return (isAimed ? undefined : bestUse(planner, ways, options, ways.stay)) ?? blind;
  }
  if (wish.at) return wishedChoice(planner, ways, options, wish.at) ?? staying("no-way");
  const safety = ways.stay.danger > 0 ? escape(planner, ways) : undefined;
  if (enemies.length === 0) return safety ?? staying("no-enemy");
  const flight = isFleeing(now, who) && !wish.target ? flee(planner, ways) : undefined;
  if (flight) return flight;
  const isHolding = temper === "hold" && !wish.target;
  const use = bestUse(planner, ways, options, isHolding && !safety ? ways.stay : undefined);
  if (use && use.score > (safety ?? staying("hold")).score) return use;
  if (isHolding || options.length === 0) return safety ?? staying(isHolding ? "hold" : "spent");
  return safety ?? (use?.way.command ? undefined : use) ?? approach(planner, ways) ?? use ?? staying("no-way");
}

function actionsOf({ now, who }: Planner, { option, aims = [] }: Choice): FightCommand[] {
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
function asItGoes(truth: Situation, { now, turn, who }: Planner, choice: Choice): Choice {
  const { way, dashes } = choice;
  const [known, real] = [turn, truth.turnOf(who)].map((each) => (each && dashes ? withExtraMove(each) : each));
  const cut = truth !== now && way.command && known && real && shortenedBySecrets(known, real, way.command);
  if (!cut) return choice;
  const path = cut.path as FullPosition[];
  const command = path.length > 0 ? { ...cut, path } : undefined;
  return {
    why: "approach",
    score: 0,
    dashes: dashes && !!command,
    way: { ...way, command, at: path.at(-1) ?? (turn.mover.at as FullPosition) },
  };
}

function proposalOf(planner: Planner, choice: Choice, first: readonly FightCommand[] = []): Proposal {
  const { who, at: from, plans, now } = planner;
  const { why, way, option, aims = [], hasCover, dashes } = choice;
  const moving = [
    ...first,
    ...(dashes ? [{ type: "extra-move" } as const] : []),
    ...(way.command ? [way.command] : []),
  ];
  const harms = aims.flatMap((aim) => [...aim.harms]);
  for (const [id, harm] of harms) plans.harm.set(id, (plans.harm.get(id) ?? 0) + harm);
  const area = aims.at(0)?.cells;
  if (area && option) plans.areas.push({ cells: area, damage: damageOf(now, who, option.action) });
  const isLater = option !== undefined && option.wait > 0;
  const steps: ProposalStep[] = [
    { kind: "approach", from, commands: moving },
    { kind: "action", from: way.at, commands: actionsOf(planner, choice) },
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

function plannerFor(truth: Situation, who: string, plans: Plans, wish: Wish = {}): Planner {
  const now = knownTo(truth, who);
  return new Planner(now, now.turnOf(who) ?? refuseInput("who", "the id of a creature on a board", who), plans, wish);
}

function propose(before: Situation, who: string, plans: Plans, wish?: Wish): Proposal {
  const rising = before.has(who, "prone") && !before.castOf(who) ? [{ type: "stand" } as const] : [];
  const risen = rising.length > 0 ? supposed(before, who, rising) : undefined;
  const planner = plannerFor(risen ?? before, who, plans, wish);
  if (before.has(who, "incapacitated"))
    return proposalOf(planner, { why: "spent", way: new Ways(planner).stay, score: 0 });
  return proposalOf(planner, asItGoes(risen ?? before, planner, choose(planner)), risen && rising);
}

const commandsOf = ({ steps }: Proposal, kind: ProposalStep["kind"]) =>
  steps.flatMap((step) => (step.kind === kind ? step.commands : []));

/** Adds a skirmisher's way back. `now` has it where it strikes from. */
function withWithdrawal(now: Situation, proposal: Proposal, plans: Plans): Proposal {
  const { who, at, steps } = proposal;
  const struck = supposed(now, who, commandsOf(proposal, "action"));
  if (!struck || optionsOf(struck, who).length > 0) return proposal;
  const planner = plannerFor(struck, who, plans);
  const choice = withdraw(planner);
  const command = choice && asItGoes(struck, planner, choice).way.command;
  if (!command) return proposal;
  return {
    ...proposal,
    withdrawal: command.path,
    steps: [...steps, { kind: "withdrawal", from: at, commands: [command] }],
  };
}

/** The nearest to the enemy goes first, and so is never in the way of the rest. */
function inMarchingOrder(now: Situation, ids: readonly string[]): string[] {
  const gapOf = (who: string) => {
    const [around, own] = [now.table.surroundingsOf(who, "known"), now.creatureOf(who)];
    const enemies = around?.others.filter((id) => sideOf(now, id) !== sideOf(now, who) && isUp(now, id)) ?? [];
    const bodies =
      around && own
        ? [own, ...enemies.flatMap((id) => now.creatureOf(id) ?? [])].map((each) => bodyOf(around.board, each))
        : [];
    return around ? Math.min(...bodies.slice(1).map((body) => gapBetween(around.board, bodies[0], body))) : 0;
  };
  const gaps = new Map(ids.map((id) => [id, ids.length > 1 ? gapOf(id) : 0]));
  return ids.toSorted((one, other) => (gaps.get(one) ?? 0) - (gaps.get(other) ?? 0) || 0);
}

/**
 * What several creatures would do in the current row, pausing after each. Their steps are to be taken by kind: all the
 * approaches in this order, then the actions, then the withdrawals.
 */
export function* proposeTurns(
  before: Situation,
  ids: readonly string[],
  wishes: Readonly<Record<string, Wish | undefined>> = {},
): Generator<void, Proposal[]> {
  const [plans, proposals] = [noPlans(), new Array<Proposal>()];
  // Those whom the GM has placed go first, so that nobody takes their places.
  const order = inMarchingOrder(before, ids).sort(
    (one, other) => Number(!wishes[one]?.at) - Number(!wishes[other]?.at),
  );
  const skirmishes = ({ who, targets }: Proposal) =>
    before.table.pieceOf(who)?.sheet?.temper === "skirmish" && targets.length > 0 && !wishes[who]?.at;
  let now = before;
  for (const [index, who] of order.entries()) {
    plans.waiting = order.slice(index + 1);
    const proposal = propose(now, who, plans, wishes[who]);
    const moves = commandsOf(proposal, "approach");
    proposals.push(proposal);
    if (moves.length > 0 && (ids.length > 1 || skirmishes(proposal))) now = supposed(now, who, moves) ?? now;
    yield;
  }
  for (const [index, proposal] of proposals.entries()) {
    if (!skirmishes(proposal)) continue;
    proposals[index] = withWithdrawal(now, proposal, plans);
    now = supposed(now, proposal.who, commandsOf(proposals[index], "withdrawal")) ?? now;
    yield;
  }
  return proposals;
}

/** What a creature would do in the current row. It changes nothing. */
export const proposeTurn = (now: Situation, who: string, wish?: Wish): Proposal =>
  finish(proposeTurns(now, [who], { [who]: wish }))[0];

/** A legendary action that it could take from where it stands. */
export function proposeLegendary(now: Situation, who: string): Proposal | undefined {
  const options = legendaryOptionsOf(now, who);
  const planner = options.length > 0 && plannerFor(now, who, noPlans());
  const ways = planner && new Ways(planner);
  const choice = ways && bestUse(planner, ways, options, ways.stay);
  return choice ? proposalOf(planner, choice) : undefined;
}
