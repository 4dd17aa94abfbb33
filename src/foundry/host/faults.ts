import { InputError } from "../../core/index.js";
import { idsOfGMs } from "./documents.js";
import { localize } from "./text.js";

const reported = new Set<string>();

/** Tells the GMs of an error, once for each kind of it, with details to copy. */
export function reportFault(error: unknown): void {
  const summary = String(error);
  if (reported.has(summary)) return;
  reported.add(summary);
  console.error(error);
  const details = [
    `Fleetfoot ${game.system.version}, Foundry ${game.version}`,
    error instanceof Error && error.stack?.includes(error.message) ? error.stack : summary,
  ].join("\n");
  const escape = Handlebars.escapeExpression;
  void ChatMessage.implementation.create({
    content: `<p>${escape(localize("FLEETFOOT.Movement.Fault"))}</p><pre class="ff-fault">${escape(details)}</pre>`,
    whisper: idsOfGMs(),
  });
}

/** What `work` gives, or undefined if the path is past a limit. That is no fault: the move is refused, with the limit. */
export function withinLimits<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What `work` gives, or undefined if it throws: a fault in pricing must never pin a token down. */
export function failSafe<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    reportFault(error);
    return undefined;
  }
}
