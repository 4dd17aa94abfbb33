import { applyChange, type Change } from "../../core/index.js";
import { CONDITION_STATUSES, STANCE_STATUSES } from "../data/creature.js";
import { setStatus } from "../data/statuses.js";
import type { Status } from "../data/vocabulary.js";
import { localize } from "../host/text.js";
import { defineRequest, RequestRefused } from "../relay/index.js";
import { type Placement, placementOf } from "../terrain/positions.js";
import { DISPLACE } from "./actions.js";
import { creatureAt, mountOf, partnerOf, writeLasting } from "./creatures.js";
import { isSamePlacement } from "./waypoints.js";

type Token = TokenDocument.Implementation;

const beingSet = new Set<string>();

/** Whether this client is writing the status for the rules, as against a user toggling it. */
export const isBeingSet = (actor: Actor.Implementation, status: string): boolean =>
  beingSet.has(`${actor.uuid} ${status}`);

async function writeStatus(actor: Actor.Implementation, status: Status, active: boolean): Promise<void> {
  const key = `${actor.uuid} ${status}`;
  beingSet.add(key);
  await setStatus(actor, status, active).finally(() => beingSet.delete(key));
}

export async function displace(token: Token, to: Placement): Promise<void> {
  if (!isSamePlacement(token._source, to)) await token.move({ ...to, action: DISPLACE });
}

/** Writes a change to a token that this user owns. */
export async function writeChange(token: Token, change: Change): Promise<void> {
  const [{ actor }, creature] = [token, creatureAt(token)];
  if (!actor || !creature) return;
  const { at, gained = [], lost = [], stance, memory } = change;
  if (stance || memory) await writeLasting(token, applyChange(creature, change));
  const mount = stance && mountOf(token);
  // The rider is drawn on top, where it can be clicked.
  if (mount && token.sort <= mount.sort) await token.update({ sort: mount.sort + 1 });
  if (at) await displace(token, placementOf(token, at.to));
  for (const condition of gained) await writeStatus(actor, CONDITION_STATUSES[condition], true);
  for (const condition of lost) await writeStatus(actor, CONDITION_STATUSES[condition], false);
  if (stance?.from && stance.from.kind !== stance.to?.kind) {
    await writeStatus(actor, STANCE_STATUSES[stance.from.kind], false);
  }
  if (stance?.to) await writeStatus(actor, STANCE_STATUSES[stance.to.kind], true);
}

/** The change as it may be asked of another's token: to one's mount or rider, or helping a neighbour up. */
function allowedChange(token: Token, other: Token, change: Change): Change | undefined {
  if (partnerOf(token) === other) return change;
  const [mine, theirs] = [token.getSize(), other.getSize()];
  const gap = (axis: "x" | "y", side: "width" | "height") =>
    Math.max(
      token._source[axis] - other._source[axis] - theirs[side],
      other._source[axis] - token._source[axis] - mine[side],
    );
  const isBeside = Math.max(gap("x", "width"), gap("y", "height")) < (token.parent?.grid.size ?? 0);
  const onlyProne = (conditions: Change["gained"] = []) => conditions.filter((condition) => condition === "prone");
  return isBeside ? { id: change.id, gained: onlyProne(change.gained), lost: onlyProne(change.lost) } : undefined;
}

const askToChange = defineRequest("changeCreature", {
  about: "Token",
  fields: { change: "string" },
  handle: (token, payload) => {
    const asked: Change = JSON.parse(payload.change);
    const other = token.parent?.tokens.get(asked.id);
    const change = other && allowedChange(token, other, asked);
    if (!change) throw new RequestRefused(localize("FLEETFOOT.Movement.NotYours"));
    return writeChange(other, change);
  },
});

/**
 * Makes the documents show what a token's command did. The token itself has been moved by then, and with it the
 * partner named in `carried`.
 */
export async function writeChanges(token: Token, changes: readonly Change[], carried?: Token): Promise<void> {
  // The GM checks a change to a mount or rider against the pairing, so that goes before one that ends the pairing.
  const [own, others] = [changes.filter(({ id }) => id === token.id), changes.filter(({ id }) => id !== token.id)];
  for (const change of others) {
    const other = token.parent?.tokens.get(change.id);
    const rest = other === carried ? { ...change, at: undefined } : change;
    if (!other || !Object.entries(rest).some(([key, value]) => key !== "id" && value)) continue;
    await (other.isOwner ? writeChange(other, rest) : askToChange(token, { change: JSON.stringify(rest) }));
  }
  for (const change of own) await writeChange(token, { ...change, at: undefined });
}
