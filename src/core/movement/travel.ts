import { FROM_AIR, FROM_BURIED, FROM_FACE } from "../board/meets.js";
import type { Place } from "../board/space.js";
import { has, type Creature } from "../creature/creature.js";
import { sum } from "../sum.js";
import { allowancesFor } from "./allowances.js";
import type { Command, Mode } from "./commands.js";
import { CommandRefused, type Draft } from "./draft.js";
import { fall, hasWings, staysAloft } from "./falling.js";
import { suffer } from "./harm.js";
import type { Stretch } from "./ledger.js";
import { isFlight, pricePath, type Footfall, type Priced } from "./pricing.js";
import type { QuotedStep } from "./quote.js";
import type { Allowance, Handler } from "./rule-set.js";
import { regainGuard, settle } from "./settling.js";

/** Rolls a Strength save. On a failure the creature is immobile until its next turn starts. */
export function strengthSave(draft: Draft, difficulty: number, step?: number): boolean {
  const { body } = draft;
  const check = draft.roll(body, "strength-save", { difficulty, step });
  draft.events.push(check);
  draft.mark({ hasSaved: true });
  if (check.result === "failure" && !has(body, "immobile"))
    draft.remember(draft.setCondition(body, "immobile", true), { stalled: true });
  return check.result === "success";
}

/** One check holds for all the treacherous ground of a move, against the difficulty of each cell. */
function keepsFooting(draft: Draft, difficulty: number, { move }: Footfall, step: number): boolean {
  if (draft.options.checkEveryCell || draft.tally.footing?.[0] !== move) {
    const check = draft.roll(draft.body, "treacherous", { difficulty, step });
    draft.events.push(check);
    draft.mark({ footing: [move, check.total] });
  }
  if ((draft.tally.footing?.[1] ?? 0) >= difficulty) return true;
  draft.setCondition(draft.body, "prone", true);
  draft.mark({ footing: null });
  return false;
}

/** Makes the checks on the way, and returns how many of the steps are taken. */
function stepsTaken(draft: Draft, { quote, footfalls }: Priced): number {
  for (const [index, { risk }] of quote.steps.entries()) {
    if (risk?.purpose === "treacherous" && !keepsFooting(draft, risk.difficulty, footfalls[index], index))
      return index + 1;
    if (risk?.purpose === "strength-save" && !draft.tally.hasSaved && !strengthSave(draft, risk.difficulty, index))
      return index;
  }
  return quote.steps.length;
}

/** Joins the steps in a row that have the same mode and reasons. */
export function stretchesOf(steps: readonly QuotedStep[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { mode, reasons, distance, cost } of steps) {
    const last = stretches.at(-1);
    const earlier = last?.mode === mode && last.reasons.join() === reasons.join() ? stretches.pop() : undefined;
    stretches.push({
      mode,
      reasons,
      steps: (earlier?.steps ?? 0) + 1,
      distance: (earlier?.distance ?? 0) + distance,
      cost: (earlier?.cost ?? 0) + cost,
    });
  }
  return stretches;
}

/** Puts a creature in a place, and has it remember how it is held there. */
export function arrive(draft: Draft, creature: Creature, place: Place, mode?: Mode): void {
  const isOnFace = place.support === FROM_FACE;
  const clinging =
    isOnFace && mode === "climb" && draft.spaceOf(creature, { clings: false }).at(place.position).support === FROM_AIR;
  const airborne = isOnFace && (mode ? isFlight(mode) : staysAloft(creature, place));
  draft.relocate(creature, place.position);
  draft.remember(creature, {
    airborne,
    climbed: isOnFace && !airborne && hasWings(creature),
    clinging,
    burrowed: place.support === FROM_BURIED && mode === "burrow",
    fallen: 0,
  });
}

function book(draft: Draft, steps: readonly QuotedStep[], footfalls: readonly Footfall[], allowance: Allowance): void {
  const spent = sum(steps.map(({ cost }) => cost));
  for (const { takesOff } of footfalls) if (takesOff) draft.spend(draft.rules.jumpCost, true);
  if (draft.tally.activity !== allowance.activity) draft.begin(allowance.activity);
  allowance.pay(draft, spent, Math.max(...footfalls.map(({ move }) => move)));
  draft.count({
    spent,
    paces:
      draft.board.grid === "gridless"
        ? sum(steps.map(({ distance }) => distance)) / draft.board.cellSize
        : steps.length,
    diagonals: footfalls.filter(({ countsDiagonal }) => countsDiagonal).length,
  });
  steps.forEach(({ provokes }, step) => {
    for (const by of provokes)
      draft.events.push({ type: "provokes", by, who: draft.body.id, step, at: footfalls[step].from.position });
  });
  draft.mark({ provoked: [...draft.tally.provoked, ...steps.flatMap(({ provokes }) => provokes)] });
  suffer(
    draft,
    draft.body,
    footfalls.flatMap(({ suffered }) => suffered),
  );
  draft.path = steps.map(({ at }) => at);
  draft.stretches = stretchesOf(steps);
}

/** Makes a move at exactly the price that a quote gives. */
export function travel(draft: Draft, command: Omit<Command<"move">, "type">, allowances: readonly Allowance[]): void {
  const priced = pricePath(draft, allowances, command.path, command);
  const { refusal } = priced.quote;
  if (refusal && !command.overrule && !(command.passing && refusal.code === "occupied"))
    throw new CommandRefused(refusal);

  const taken = stepsTaken(draft, priced);
  if (!taken) return settle(draft);
  const { mode } = priced.quote.steps[taken - 1];
  const { to } = priced.footfalls[taken - 1];
  book(draft, priced.quote.steps.slice(0, taken), priced.footfalls.slice(0, taken), priced.allowance);
  arrive(draft, draft.body, to, mode);
  if (command.passing && taken === priced.quote.steps.length) return;
  if (mode === "drop" || (mode === "jump" && !staysAloft(draft.body, to))) fall(draft, draft.body);
  regainGuard(draft);
  settle(draft);
}

export const move: Handler<"move" | "shift"> = (draft, command) =>
  travel(draft, command, allowancesFor(draft, command.type));
