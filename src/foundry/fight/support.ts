import { bearerOf } from "../host/documents.js";
import { failSafe } from "../host/faults.js";
import { changesOf } from "../host/versions.js";
import { trueBoard } from "../terrain/boards.js";
import { positionOf } from "../terrain/positions.js";
import type { Token } from "./holders.js";
import { performSoon } from "./perform.js";
import { readSettings } from "./settings.js";
import { turnOf } from "./store.js";

/** What has changed under or in a token: the map, or its own speeds. */
type Change = "follow-ground" | "lose-support";

/** One stroke of the Terrain tool is several edits, and the ground may be missing between two of them. */
const EDITS_END_MS = 400;

/** Tokens that were held up before a change that this client made, and may not be after it. */
const atRisk = new Map<Token, Change>();
/** The same for a change that is not saved yet, which the end of an earlier one must not clear. */
const awaitingSave = new Map<Token, Change>();

/** Settles most tokens with one look at the board, which keeps painting quick in a crowd. */
export function standsOnOneCell(token: Token): boolean {
  const [column, row, elevation] = positionOf(token);
  return token.width <= 1 && trueBoard(token).groundAt(column, row)?.height === elevation;
}

function wouldSettle(token: Token): boolean {
  if (failSafe(() => standsOnOneCell(token)) !== false) return false;
  const result = turnOf(token, { knowledge: "bare" })?.preview({ type: "settle", offTurn: true });
  return result?.ok === true && result.entry.changes.some(({ at }) => at);
}

/** One that the GM has left hanging in the air is not brought down by an edit elsewhere. */
function watch(tokens: Iterable<Token> | undefined, change: Change): void {
  for (const token of readSettings().falling === "off" ? [] : (tokens ?? [])) {
    if (token.isOwner && !awaitingSave.has(token) && !wouldSettle(token)) awaitingSave.set(token, change);
  }
}

function settleThoseAtRisk(): void {
  for (const [token, type] of atRisk) {
    if (token.parent?.tokens.has(token.id ?? "") && wouldSettle(token)) performSoon(token, { type }, { quiet: true });
  }
  atRisk.clear();
}

const watchActor = (actor: Actor.Implementation | null) => watch(actor?.getActiveTokens(false, true), "lose-support");

const watchScene = (scene: Scene.Implementation | null | undefined) => watch(scene?.tokens, "follow-ground");

/** A bare status is answered as a hand edit. */
function watchBearerOf(effect: ActiveEffect.Implementation, changes?: object): void {
  const hasChanges = changesOf(effect).length > 0 || changesOf(changes ?? {}).length > 0;
  if (hasChanges) watchActor(bearerOf(effect));
}

/**
 * Lets the rules answer a change that leaves a token with nothing to keep it up: the ground erased, or a speed gone.
 * The client that made the change asks, so that it happens once.
 */
export function watchSupport(): void {
  for (const verb of ["Create", "Update", "Delete"] as const) {
    Hooks.on(`pre${verb}Region`, ({ parent }: RegionDocument.Implementation) => watchScene(parent));
    Hooks.on(`pre${verb}RegionBehavior`, ({ parent }: RegionBehavior.Implementation) => watchScene(parent?.parent));
    Hooks.on(`pre${verb}Item`, ({ actor }: Item.Implementation) => watchActor(actor));
    Hooks.on(`pre${verb}ActiveEffect`, watchBearerOf);
  }
  Hooks.on("preUpdateActor", watchActor);
  Hooks.on("preDeleteWall", ({ parent }) => watchScene(parent));

  const settleSoon = foundry.utils.debounce(settleThoseAtRisk, EDITS_END_MS);
  // The user's id comes last in each of these hooks.
  const saved = (...details: unknown[]): void => {
    if (details.at(-1) !== game.user.id) return;
    for (const [token, change] of awaitingSave) atRisk.set(token, change);
    awaitingSave.clear();
    settleSoon();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Region", "RegionBehavior", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, saved);
  }
  for (const hook of ["updateActor", "deleteWall"] as const) Hooks.on(hook, saved);
}
