import {
  effectsDifference,
  isDisplacing,
  isSamePosition,
  type PiecePlace,
  type Situation,
  type StatusEffect,
  type Write,
} from "../../core/index.js";
import { effectText } from "../data/statuses.js";
import { inOrder } from "../host/queue.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { unrecorded } from "../host/undo.js";
import { placementOf, positionOf } from "../terrain/positions.js";
import { actorOf, bodyIn, type Holder, type Token, tokenIn } from "./holders.js";
import { CARRIED, DISPLACE, PRICED } from "./moves/actions.js";
import { withCornersSaved } from "./moves/active-tiles.js";
import { carry, movementIdsOf } from "./moves/journey.js";
import { lastingUpdate } from "./pieces.js";

/** A change that names no entry is a hand edit. */
const optionsFor = ({ entry }: Write): object => ({ [SYSTEM_ID]: { entry: entry?.id ?? "" } });

export const isFromHistory = (options: object): boolean => foundry.utils.hasProperty(options, `${SYSTEM_ID}.entry`);

/** Whether an update's move of this token has an entry, or follows one. */
export const isOurMove = ({ id }: Token, operation: object): boolean =>
  foundry.utils.hasProperty(operation, `${SYSTEM_ID}Moves.${id}`);

/** Foundry's revert of a move takes no options that could name its entry. */
const reverting = new WeakSet<Token>();

/** True once for each revert that this client has begun. */
export const takeRevert = (token: Token): boolean => reverting.delete(token);

/** The way by which an entry took a creature from where its token stands, if it went step by step. */
function pathOf(token: Token, { who, entry }: Write) {
  const turns = entry?.effects.flatMap((effect) => (effect.kind === "turn" ? effect.entry : [])) ?? [];
  const moved = turns.filter(({ changes }) => changes.some(({ id, at }) => id === who && at));
  const origin = moved[0]?.changes.find(({ id }) => id === who)?.at?.from;
  const isDisplaced = moved.some(({ command }) => isDisplacing(command));
  return origin && isSamePosition(origin, positionOf(token)) && !isDisplaced
    ? moved.flatMap(({ path }) => path)
    : undefined;
}

/** Takes the moves of entries that were undone out of Foundry's own history, which is what the ruler shows. */
async function revertMovement(token: Token, { entry }: Write, { history }: Situation): Promise<void> {
  const undone = history.entries.filter(({ id }) => entry?.takesBack?.includes(id)).flatMap(movementIdsOf);
  const first = token.movementHistory.find(({ movementId }) => undone.includes(movementId));
  if (!first) return;
  reverting.add(token);
  await token.revertRecordedMovement(first.movementId).finally(() => reverting.delete(token));
}

async function writePlace(
  holder: Holder,
  token: Token,
  write: Write,
  place: PiecePlace,
  now: Situation,
): Promise<void> {
  const mount = place.stance?.kind === "ride" ? tokenIn(holder, place.stance.mount) : undefined;
  // The rider is drawn on top, where it can be clicked.
  const changes = {
    ...lastingUpdate(token, place),
    ...(mount && token.sort <= mount.sort && { sort: mount.sort + 1 }),
  };
  const options = optionsFor(write);
  const isThere = () => isSamePosition(positionOf(token), place.at);
  const saved = Object.keys(changes).length > 0 && token.update(changes, options);
  if (!isThere()) await carry(token, () => revertMovement(token, write, now));
  const destination = placementOf(token, place.at);
  if (!isThere() && write.entry?.takesBack) {
    await carry(token, () => token.update(destination, { ...options, ...unrecorded(), animate: false } as object));
  } else if (!isThere()) {
    const path = pathOf(token, write);
    const steps = (path ?? []).map((at) => ({ ...placementOf(token, at), action: CARRIED }));
    const waypoints = withCornersSaved(token._source, [
      ...steps,
      { ...destination, action: path ? CARRIED : DISPLACE },
    ]);
    await carry(token, () => token.move(waypoints, { ...options, showRuler: false, constrainOptions: PRICED }));
  }
  await saved;
}

function termsOf(effect: StatusEffect, token: Token | undefined) {
  const { rounds = null, downed = false, terms } = effect;
  const more = { ...(terms && { terms: JSON.stringify(terms) }), ...(terms?.zone && { token: token?.uuid }) };
  return {
    ...(terms && { name: effectText(effect) }),
    flags: { [SYSTEM_ID]: { version: DATA_VERSION, rounds, downed, ...more } },
  };
}

async function effectData(effect: StatusEffect, token: Token | undefined): Promise<object> {
  const source = (await ActiveEffect.implementation.fromStatusEffect(effect.status)).toObject();
  const { flags, ...named } = termsOf(effect, token);
  return { ...source, ...named, _id: effect.id, flags: { ...flags, core: { overlay: effect.status === "dead" } } };
}

/** Writes only the difference from what was shown, so that an effect which a user has just added stays. */
async function writeStatuses(
  actor: Actor.Implementation,
  write: Write,
  shown: readonly StatusEffect[],
  token?: Token,
): Promise<void> {
  const { added, removed } = effectsDifference(shown, write.statuses ?? shown);
  const exists = ({ id }: StatusEffect) => actor.effects.has(id);
  const options = optionsFor(write);
  const created = await Promise.all(
    added.filter((each) => !each.isFixed && !exists(each)).map((each) => effectData(each, token)),
  );
  const updates = added.filter(exists).map((each) => ({ _id: each.id, disabled: false, ...termsOf(each, token) }));
  if (created.length > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", created as never, { ...options, keepId: true });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updates, options);
  const ids = removed.filter(exists).map(({ id }) => id);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, options);
}

/** Brings one creature's token and actor into line with the history. Doing it twice does nothing. */
export async function writeCreature(holder: Holder, write: Write, now: Situation): Promise<void> {
  const { who, place, hitPoints: value, temporary: temp, statuses, spent } = write;
  const [token, actor] = [tokenIn(holder, who), actorOf(bodyIn(holder, who))];
  const { statuses: shown = [], spent: spentBefore = {} } = now.table.pieceOf(who) ?? {};
  // Several tokens may have one actor, and an unlinked one keeps all of this in the token's delta.
  const writeActor = async (target: Actor.Implementation) => {
    const hitPoints = { ...(value !== undefined && { value }), ...(temp !== undefined && { temp }) };
    const givenBack = Object.fromEntries(Object.keys(spentBefore).map((key) => [key, 0]));
    const system = {
      ...(Object.keys(hitPoints).length > 0 && { hitPoints }),
      ...(spent && { spent: { ...givenBack, ...spent } }),
    };
    if (Object.keys(system).length > 0) await target.update({ system }, optionsFor(write));
    if (statuses) await writeStatuses(target, write, shown, token);
  };
  await Promise.all([
    token && place && writePlace(holder, token, write, place, now),
    actor && inOrder(actor.uuid, () => writeActor(actor)),
  ]);
}
