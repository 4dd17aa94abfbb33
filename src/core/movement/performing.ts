import { definitionOf } from "./check-command.js";
import type { Command, Event, Refusal } from "./commands.js";
import { Draft, CommandRefused } from "./draft.js";
import { isUnsupported } from "./falling.js";
import { addToTally, applyChange, type Entry } from "./ledger.js";
import type { CommandDefinition } from "./rule-set.js";
import { State } from "./state.js";

export type Outcome =
  | { readonly ok: true; readonly events: readonly Event[]; readonly entry: Entry }
  | { readonly ok: false; readonly refusal: Refusal };

function gate(state: State, command: Command, { when }: CommandDefinition): Refusal | undefined {
  if (command.overrule || command.offTurn) return undefined;
  if (state.tally.ended) return state.lackOfAction();
  const needsNoFooting = when === "always" || command.type === "labored-flight";
  if (needsNoFooting || state.body.memory?.fallen || !state.options.falling) return undefined;
  return isUnsupported(state, state.body) ? { code: "must-fly-or-fall" } : undefined;
}

function refusalOf(work: () => void): Refusal | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof CommandRefused) return error.refusal;
    throw error;
  }
}

/** That a command does not apply says more than that its action is spent, but no die is asked for in vain. */
function carryOut(draft: Draft, command: Command, definition: CommandDefinition): Refusal | undefined {
  const cost = ("cost" in command ? command.cost : undefined) ?? definition.cost ?? "free";
  const unpaid = refusalOf(() => draft.spend(cost, definition.keepsActivity));
  const refusal = refusalOf(() => definition.handle(draft, command));
  return refusal?.code === "roll-needed" ? (unpaid ?? refusal) : (refusal ?? unpaid);
}

/** Works out what a command would do. The state is left as it is. */
export function attempt(state: State, command: Command): Outcome {
  const definition = definitionOf(state.rules, command);
  if (!definition) return { ok: false, refusal: { code: "not-applicable", detail: "not-in-rules" } };
  const draft = new Draft(state, command);
  const refusal = gate(state, command, definition) ?? carryOut(draft, command, definition);
  if (refusal) return { ok: false, refusal };
  const entry = draft.toEntry();
  return { ok: true, events: entry.events, entry };
}

/** The state after an entry. It never consults the board, so history keeps its price when the scene changes. */
export function afterEntry(state: State, entry: Entry, changes = entry.changes): State {
  if (!changes.length && !Object.keys(entry.counts).length && !Object.keys(entry.marks).length) return state;
  let { mover, others } = state;
  for (const change of changes) {
    if (change.id === mover.id) mover = applyChange(mover, change);
    else others = others.map((other) => (other.id === change.id ? applyChange(other, change) : other));
  }
  return new State(state, mover, others, addToTally(state.tally, entry));
}
