import { along, type FullPosition, isSamePosition, quoteOf, upToLastStop, type Walking } from "../../../core/index.js";
import { reportFault } from "../../host/faults.js";
import { positionOf } from "../../terrain/positions.js";
import type { Token } from "../holders.js";
import { perform } from "../perform.js";
import { situationOf, turnOf } from "../store.js";
import { previewDrag } from "./preview.js";
import { placementIn, type Waypoint } from "./waypoints.js";

/** Where a token of a group will be once the update is saved. */
function endOf(token: Token, operation: object): FullPosition {
  const asked = foundry.utils.getProperty(operation, `movement.${token.id}.waypoints`) as Waypoint[] | undefined;
  const quote = asked && previewDrag(token, [placementIn(token._source), ...asked])?.preview.quote;
  const isStoppedShort = quote?.refusal === undefined || ["blocked", "no-mode"].includes(quote.refusal.code);
  return (isStoppedShort && quote?.steps[quote.legalSteps - 1]?.at) || positionOf(token);
}

function wouldShareCell(operation: object): boolean {
  const taken = new Set<string>();
  return (canvas.tokens?.controlled ?? []).some(({ document: token }) => {
    const turn = turnOf(token, { knowledge: "bare" });
    if (!turn || turn.mover.size === "tiny" || situationOf(token).mountOf(token.id ?? "")) return false;
    const at = endOf(token, operation);
    const cells = turn.board.cellsUnder({ ...turn.mover, at }).map((cell) => `${cell} ${turn.board.levelOf(at[2])}`);
    return cells.some((cell) => taken.has(cell) || !taken.add(cell));
  });
}

const crowded = new WeakMap<object, boolean>();

/** Whether some of the tokens that are dragged together would end in one cell, as at a shut door. */
export function isCrowded(token: Token, operation: object): boolean {
  if (situationOf(token).table.settings.creatures === "off") return false;
  if (!crowded.has(operation)) crowded.set(operation, wouldShareCell(operation));
  return crowded.get(operation) ?? false;
}

let waiting: { token: Token; command: Walking; lead: number }[] = [];

async function moveInFile(): Promise<void> {
  const file = waiting.sort((one, other) => other.lead - one.lead);
  waiting = [];
  for (const { token, command } of file) {
    const turn = turnOf(token);
    const free = turn ? upToLastStop(quoteOf(turn, command).steps) : [];
    if (free.length > 0) await perform(token, along(command, free));
  }
}

/** Has the token move after those ahead of it, as far along its way as there is a free cell. */
export function joinFile(token: Token, command: Walking): void {
  const [from, to] = [positionOf(token), command.path?.at(-1)];
  if (!to || isSamePosition(from, [to[0], to[1], to[2] ?? from[2]])) return;
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  if (waiting.length === 0) setTimeout(() => moveInFile().catch(reportFault));
  waiting.push({ token, command, lead: from[0] * Math.cos(heading) + from[1] * Math.sin(heading) });
}
