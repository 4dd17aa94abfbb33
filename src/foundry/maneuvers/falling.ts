import { changesOf } from "../host/versions.js";
import { failSafe, reportFault } from "../movement/faults.js";
import { performUnasked } from "../movement/perform.js";
import { automation } from "../movement/settings.js";
import { riderOf, turnOf } from "../movement/turns.js";
import { trueBoard } from "../terrain/boards.js";
import { positionOf } from "../terrain/positions.js";
import type { Token } from "./maneuver.js";

const SETTLE = { type: "settle", offTurn: true } as const;

/** One stroke of the Terrain tool is several edits, and the ground may be missing between two of them. */
const EDITS_END_MS = 400;

/** Tokens that were held up before a change that this client made, and may not be after it. */
const atRisk = new Set<Token>();
/** The same for a change that is not saved yet, which the end of an earlier one must not clear. */
const awaitingSave = new Set<Token>();

/** Settles most tokens with one look at the board, which keeps painting quick in a crowd. */
function standsOnOneCell(token: Token): boolean {
  const [column, row, elevation] = positionOf(token);
  return token.width <= 1 && trueBoard(token).groundAt(column, row)?.height === elevation;
}

function wouldSettle(token: Token): boolean {
  if (failSafe(() => standsOnOneCell(token)) !== false) return false;
  const result = turnOf(token, { alone: true, secrets: true })?.preview(SETTLE);
  return result?.ok === true && result.entry.changes.some(({ at }) => at);
}

/** One that the GM has left hanging in the air is not brought down by an edit elsewhere. */
function watch(tokens: Iterable<Token> = []): void {
  if (automation("falling") === "off") return;
  for (const token of tokens)
    if (token.isOwner && !awaitingSave.has(token) && !wouldSettle(token)) awaitingSave.add(token);
}

async function settleThoseAtRisk(): Promise<void> {
  for (const token of [...atRisk]) {
    atRisk.delete(token);
    const isPlaced = token.parent?.tokens.has(token.id ?? "");
    if (isPlaced && wouldSettle(token)) await performUnasked(token, SETTLE).catch(reportFault);
  }
}

const watchActor = (actor: Actor.Implementation | null) => watch(actor?.getActiveTokens(false, true));

/** A bare status is followed up by the turn itself. */
function watchBearerOf(effect: ActiveEffect.Implementation, changes?: object): void {
  const { parent } = effect;
  const hasChanges = changesOf(effect).length > 0 || changesOf(changes ?? {}).length > 0;
  if (hasChanges) watchActor(parent instanceof Item ? parent.actor : parent);
}

/**
 * Drops those whom a change leaves with nothing to keep them up: the ground erased, a speed gone, a mount deleted. The
 * client that made the change does it, so that it happens once.
 */
export function registerFalling(): void {
  for (const verb of ["Create", "Update", "Delete"] as const) {
    Hooks.on(`pre${verb}Region`, ({ parent }: RegionDocument.Implementation) => watch(parent?.tokens));
    Hooks.on(`pre${verb}RegionBehavior`, ({ parent }: RegionBehavior.Implementation) => watch(parent?.parent?.tokens));
    Hooks.on(`pre${verb}Item`, ({ actor }: Item.Implementation) => watchActor(actor));
    Hooks.on(`pre${verb}ActiveEffect`, watchBearerOf);
  }
  Hooks.on("preUpdateActor", watchActor);
  Hooks.on("preDeleteWall", ({ parent }) => watch(parent?.tokens));
  Hooks.on("preDeleteToken", (mount) => watch([riderOf(mount) ?? []].flat()));

  const settleSoon = foundry.utils.debounce(settleThoseAtRisk, EDITS_END_MS);
  // The user's id comes last in each of these hooks.
  const saved = (...details: unknown[]): void => {
    if (details.at(-1) !== game.user.id) return;
    for (const token of awaitingSave) atRisk.add(token);
    awaitingSave.clear();
    settleSoon();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Region", "RegionBehavior", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, saved);
  }
  for (const hook of ["updateActor", "deleteWall", "deleteToken"] as const) Hooks.on(hook, saved);
}
