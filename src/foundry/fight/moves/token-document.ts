import { failSafe } from "../../host/faults.js";
import { SYSTEM_ID } from "../../host/system.js";
import type { Token } from "../holders.js";
import { isFromHistory, isOurMove, takeRevert } from "../writes.js";
import { unseenByTiles } from "./active-tiles.js";
import { admit } from "./admit.js";
import { takesKeyPress } from "./queueing.js";
import { isCarried, Journey, journeyOf } from "./journey.js";

type Operation = Partial<TokenDocument.Database.UpdateOperation>;

/** An undo need not be a `displace` (foundryvtt/foundryvtt issue 13724), and so may be sent through the terrain. */
const undoing = new WeakSet<Token>();

/** Whether the waypoints now passing through Foundry are final, and must not be laid on the ground again. */
export const hasFixedPath = (token: Token): boolean =>
  undoing.has(token) || isCarried(token) || (journeyOf(token)?.isSteered ?? false);

/** The last part of each token's move that only followed the history. */
const lastCarried = new WeakMap<Token, string>();

function isOnlyCarried(token: Token, { id, method, chain }: TokenDocument.PreMovementOptions, operation: object) {
  const goesOn = chain.includes(lastCarried.get(token) ?? "");
  const isIt = isCarried(token) && (goesOn || isFromHistory(operation) || (method === "undo" && takeRevert(token)));
  if (isIt) lastCarried.set(token, id);
  return isIt;
}

/** The journey that this update is a part of, or whether the update may go ahead without one. */
function journeyFor(token: Token, movement: TokenDocument.PreMovementOptions, operation: object): Journey | boolean {
  const underWay = journeyOf(token);
  if (underWay?.holds(movement)) return underWay;
  // The rest of a move that was free from its start is free too.
  return movement.chain.length > 0 || (failSafe(() => admit(token, movement, operation)) ?? true);
}

export class FleetfootTokenDocument extends TokenDocument {
  protected override async _preUpdate(...args: Parameters<TokenDocument["_preUpdate"]>): Promise<boolean | undefined> {
    const [changes, options] = args;
    const asked = foundry.utils.getProperty(options, `movement.${this.id}`) as Parameters<typeof takesKeyPress>[1];
    if (failSafe(() => takesKeyPress(this, asked))) return false;
    undoing.delete(this);
    if ("isUndo" in options && options.isUndo) {
      if (["x", "y", "elevation"].some((axis) => axis in changes)) undoing.add(this);
      Object.assign(options, unseenByTiles());
      // Foundry's undo also puts flags back (foundryvtt/foundryvtt issue 11265). Ours follow the history alone.
      Reflect.deleteProperty(Object(changes.flags), SYSTEM_ID);
    }
    return (await super._preUpdate(...args)) !== false;
  }

  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: Operation,
  ): Promise<boolean> {
    undoing.delete(this);
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const followsHistory = isOnlyCarried(this, movement, operation);
    const journey = followsHistory || journeyFor(this, movement, operation);
    if (journey instanceof Journey) journey.pass(movement);
    // By token id, since tokens that move together share one update. Any other move is a hand edit.
    if (followsHistory || journey instanceof Journey)
      foundry.utils.setProperty(operation, `${SYSTEM_ID}Moves.${this.id}`, true);
    return journey !== false;
  }

  /** By now every move of the update has been judged, and modules have had their say. */
  protected static override async _preUpdateOperation(
    ...args: Parameters<typeof TokenDocument._preUpdateOperation>
  ): Promise<boolean> {
    const [documents, operation] = args;
    const tokens = [...documents];
    const isAllowed = (await super._preUpdateOperation(...args)) !== false;
    const updates = new Map(isAllowed ? operation.updates.map((changes) => [changes?._id, changes as object]) : []);
    for (const token of tokens) if (isOurMove(token, operation)) journeyOf(token)?.attachTo(updates.get(token.id));
    return isAllowed;
  }

  protected override _onUpdateMovement(
    movement: TokenDocument.MovementOperation,
    operation: Operation,
    user: User.Implementation,
  ): void {
    super._onUpdateMovement(movement, operation, user);
    if (user.isSelf) journeyOf(this)?.confirm(movement);
  }
}

export function watchJourneys(): void {
  Hooks.on("pauseToken", (token) => journeyOf(token)?.release());
  for (const hook of ["stopToken", "deleteToken"] as const)
    Hooks.on(hook, (token: Token) => journeyOf(token)?.finish());
}
