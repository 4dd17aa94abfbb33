import { reportFault } from "../host/faults.js";
import { onBoardChange, onSightChange } from "../terrain/changes.js";
import { combatantOf, combatantsOf, forgetCombatants, type Holder, type Token } from "./holders.js";
import { noteWriter } from "./pending.js";
import { forgetPieces, hasBeenRead, lastingOf } from "./pieces.js";
import { hasLog, logOf } from "./storage.js";
import { leaveSeat, refreshSeats, seatAt, seatForPending, seatOf } from "./store.js";

const VERBS = ["create", "update", "delete"] as const;

/** Has the store read these documents again, or with none given, all. */
export function changed(documents?: readonly (object | null | undefined)[]): void {
  forgetPieces(documents);
  refreshSeats();
}

function actorChanged(document: Actor.Implementation | Item.Implementation | ActiveEffect.Implementation | null): void {
  if (document && !(document instanceof Actor)) return actorChanged(document.parent);
  if (!document) return;
  // Unlinked tokens inherit from the actor in the sidebar.
  const tokens = document.token ? [document.token] : document.getDependentTokens();
  if (tokens.length > 0 || hasBeenRead(document)) changed([document, ...tokens]);
}

function combatChanged(combat: Combat.Implementation | null, combatant?: Combatant.Implementation): void {
  forgetCombatants();
  if (combat && game.combats.has(combat.id ?? "")) seatAt(combat);
  changed([combatant, combatant?.token, combatant?.actor]);
}

/** A failed save's hold and a sprint end only with a turn, and outside a fight there is none. */
function leaveFight(token: Token | null): void {
  if (!token?.parent?.tokens.has(token.id ?? "") || !game.user.isActiveGM || combatantOf(token)) return;
  seatOf(token).client.notice({ who: token.id ?? "", commands: [{ type: "leave" }] });
}

/** Lets go of whoever rode it, held it or was held by it. */
function tokenDeleted(scene: Scene.Implementation | null | undefined, id: string | null): void {
  for (const token of game.user.isActiveGM ? (scene?.tokens ?? []) : []) {
    const [{ stance }, who] = [lastingOf(token), token.id ?? ""];
    const isGrappling = ["grappled", "grappling"].some((status) => token.actor?.statuses.has(status));
    const isTied =
      (stance?.kind === "ride" && stance.mount === id) ||
      (isGrappling &&
        seatOf(token)
          .client.now.effectsOf(who)
          .some(({ terms }) => terms?.source === id));
    if (isTied) seatOf(token).client.notice({ who, commands: [{ type: "lose-support" }] });
  }
}

/** Foundry copies a token's `hidden` only as it joins a fight, so one that joined hidden would stay out of the tracker. */
function hideCombatants(token: Token): void {
  for (const combat of game.combats) {
    const combatant = combatantsOf(combat).get(token.id ?? "");
    if (combatant?.token === token) combatant.update({ hidden: token.hidden }).catch(reportFault);
  }
}

/** Takes a seat wherever there is work to finish, such as what a lost client left. */
export function resume(): void {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
  const isBehind = (holder: Holder) => hasLog(holder) && logOf(holder).written < logOf(holder).last;
  for (const holder of [...game.combats, ...[...game.scenes, ...game.actors].filter(isBehind)]) seatAt(holder);
  for (const carrier of [...game.users, ...tokens]) seatForPending(carrier);
  changed();
  for (const token of tokens) {
    const { stance, memory } = lastingOf(token);
    if (memory?.stalled || stance?.kind === "sprint") leaveFight(token);
  }
}

/** Tells the store of every change to what a fight is read from. These come before any other hook of the system's. */
export function watchDocuments(): void {
  for (const verb of VERBS) {
    Hooks.on(`${verb}Combat`, (combat: Combat.Implementation) => combatChanged(combat));
    Hooks.on(`${verb}Combatant`, (combatant: Combatant.Implementation) => combatChanged(combatant.parent, combatant));
    for (const name of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${verb}${name}`, actorChanged);
  }
  Hooks.on("createToken", (token) => changed([token]));
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if (noteWriter(token, changes, userId)) seatForPending(token);
    // A combatant takes these from its token only as it is prepared.
    if ("name" in changes || "texture" in changes) combatantOf(token)?.reset();
    changed([token]);
    if ("hidden" in changes && game.user.isActiveGM) hideCombatants(token);
  });
  Hooks.on("deleteToken", (token) => {
    changed([token]);
    tokenDeleted(token.parent, token.id);
  });
  Hooks.on("updateUser", (user) => {
    seatForPending(user);
    changed([]);
  });
  Hooks.on("updateScene", (_scene, changes) => changed(Object.keys(changes).every(isBookkeeping) ? [] : undefined));
  for (const hook of ["createScene", "canvasReady", "pauseGame"] as const) Hooks.on(hook, () => changed());
  Hooks.on("userConnected", resume);
  onBoardChange(() => refreshSeats({ isOnlyMap: true }));
  onSightChange(() => game.user.isGM || refreshSeats({ isOnlyMap: true }));

  for (const name of ["Combat", "Scene", "Actor"] as const) {
    for (const verb of ["preDelete", "delete"] as const)
      Hooks.on(`${verb}${name}`, (holder: Holder) => leaveSeat(holder, verb === "delete"));
  }
  Hooks.on("deleteCombatant", ({ token, sceneId, tokenId }) => {
    // Until now the combatant has stood in for its deleted token.
    if (token) leaveFight(token);
    else tokenDeleted(game.scenes.get(sceneId ?? ""), tokenId);
  });
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(({ token }) => leaveFight(token)));
}

const isBookkeeping = (field: string): boolean => ["_id", "_stats", "flags"].includes(field);
