import { gapBetween } from "../board/body.js";
import type { Situation } from "../fight/situation.js";
import { finish } from "../search/pacing.js";
import { withdraw } from "./marching.js";
import { optionsOf } from "./options.js";
import type { Plans } from "./planner.js";
import type { Proposal, ProposalStep, Wish } from "./proposal.js";
import { asItGoes, noPlans, plannerFor, propose, supposed } from "./proposing.js";

/** The nearest to the enemy goes first, and so is never in the way of the rest. */
function* inMarchingOrder(now: Situation, ids: readonly string[]): Generator<void, string[]> {
  const gaps = new Map<string, number>();
  for (const who of ids.length > 1 ? ids : []) {
    const { board, body, enemies } = plannerFor(now, who, noPlans());
    gaps.set(who, Math.min(board.columns + board.rows, ...enemies.map((enemy) => gapBetween(board, body, enemy.body))));
    yield;
  }
  return ids.toSorted((one, other) => (gaps.get(one) ?? 0) - (gaps.get(other) ?? 0));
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
  const order = (yield* inMarchingOrder(before, ids)).sort(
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
