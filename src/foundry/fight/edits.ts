import { type Edit, isSamePosition } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { statusEffectsIn } from "../data/statuses.js";
import { bearerOf } from "../host/documents.js";
import { type Placement, positionOf } from "../terrain/positions.js";
import { isBeingCleared } from "./combat-pointers.js";
import { type Body, combatantOf, type Token } from "./holders.js";
import { performSoon } from "./perform.js";
import { isOnBoard } from "./pieces.js";
import { seatOf } from "./store.js";
import { isFromHistory, isOurMove } from "./writes.js";

/** One client enters each hand edit: the active GM's, or with none the client of the user who made it. */
const entersEditsOf = (userId: string): boolean => (game.users.activeGM?.id ?? userId) === game.user.id;

/** An actor's tokens in a fight or on a scene in view; else the actor itself. */
function bodiesOf(actor: Actor.Implementation, userId: string): Body[] {
  if (actor.token) return [actor.token];
  const inView = [game.user, game.users.get(userId)].map((user) => user?.viewedScene);
  const isInPlay = (token: Token) => token.actorLink && (inView.includes(token.parent?.id) || combatantOf(token));
  const tokens = actor
    .getDependentTokens()
    .filter((token) => token.parent?.tokens.has(token.id ?? "") && isInPlay(token));
  return tokens.length > 0 ? tokens : [actor];
}

const enter = (body: Body, edit: Edit) =>
  seatOf(body).client.notice({ who: body.id ?? "", commands: [{ type: "edit", ...edit }] });

function actorEdited(actor: unknown, edit: Edit, options: object, userId: string): void {
  if (!(actor instanceof Actor) || !isCreature(actor) || actor.pack || isFromHistory(options) || !entersEditsOf(userId))
    return;
  for (const body of bodiesOf(actor, userId)) enter(body, edit);
}

function effectSwitched(effect: ActiveEffect.Implementation, isOn: boolean, options: object, userId: string): void {
  const actor = bearerOf(effect);
  const effects = statusEffectsIn(effect);
  if (effects.length > 0) actorEdited(actor, isOn ? { added: effects } : { removed: effects }, options, userId);
}

function tokenMoved(token: Token, movement: { origin: Placement }, operation: object, user: User.Implementation): void {
  if (isOurMove(token, operation) || !entersEditsOf(user.id ?? "") || !isCreature(token.actor) || !isOnBoard(token))
    return;
  const moved = { from: positionOf(token, movement.origin), to: positionOf(token) };
  if (!isSamePosition(moved.from, moved.to)) enter(token, { moved });
}

/** Foundry's Clear Movement History gives back the moves of a turn. */
function historyCleared(token: Token, changes: { _movementHistory?: unknown }, options: object, userId: string): void {
  const isCleared = Array.isArray(changes._movementHistory) && changes._movementHistory.length === 0;
  const isByHand = userId === game.user.id && game.user.isGM && !isBeingCleared(token) && !("isUndo" in options);
  if (isCleared && isByHand && combatantOf(token)) performSoon(token, { type: "refund" }, { quiet: true });
}

/** A change to a place, hit points or a status that names no entry is the truth, and enters the history. */
export function watchEdits(): void {
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const { value, temp }: { value?: number; temp?: number } = Object(
      foundry.utils.getProperty(changes, "system.hitPoints"),
    );
    if ((value ?? temp) !== undefined) actorEdited(actor, { hitPoints: value, temporary: temp }, options, userId);
  });
  Hooks.on("createActiveEffect", (effect, ...rest) => effect.active && effectSwitched(effect, true, ...rest));
  Hooks.on("deleteActiveEffect", (effect, ...rest) => effectSwitched(effect, false, ...rest));
  Hooks.on("updateActiveEffect", (effect, changes, ...rest) => {
    if ("disabled" in changes) effectSwitched(effect, effect.active, ...rest);
  });
  Hooks.on("moveToken", tokenMoved);
  Hooks.on("updateToken", historyCleared);
}
