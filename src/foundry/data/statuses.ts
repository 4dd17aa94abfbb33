import { assetPath, DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { STATUSES, type Status } from "./vocabulary.js";
import { inOrder } from "./write-queue.js";

/** Why the system will take a status off again. */
export interface StatusTerms {
  /** How many more of its bearer's turns it lasts for. */
  rounds?: number;
  /** It came with dropping to 0 hit points. */
  downed?: boolean;
}

declare global {
  interface FlagConfig {
    ActiveEffect: { [SYSTEM_ID]: StatusTerms & { version?: number } };
  }
}

export const statusIcon = (status: Status): string => assetPath(`statuses/${status}.svg`);

export const statusName = (status: Status): string => localize(`FLEETFOOT.Status.${status}`);

export const hasStatus = (actor: Actor.Implementation, status: Status): boolean => actor.statuses.has(status);

export const termsOf = (effect: ActiveEffect.Implementation): StatusTerms => effect.flags[SYSTEM_ID] ?? {};

/** Puts a status on or takes it off. Writes nothing when it is already so. The user must own the actor. */
export function setStatus(actor: Actor.Implementation, status: Status, active: boolean): Promise<void> {
  return inOrder(actor, async () => {
    if (hasStatus(actor, status) !== active) await actor.toggleStatusEffect(status, { active });
  });
}

/** Adds an effect of its own for the status, so that its end leaves other causes of it alone. Call it `inOrder`. */
export async function addStatusEffects(
  actor: Actor.Implementation,
  statuses: Status[],
  terms: StatusTerms,
): Promise<string[]> {
  const sources = [];
  for (const status of statuses) {
    const effect = await ActiveEffect.implementation.fromStatusEffect(status);
    const flags = { [SYSTEM_ID]: { ...terms, version: DATA_VERSION }, core: { overlay: status === "dead" } };
    sources.push({ ...effect.toObject(), flags });
  }
  const effects = sources.length > 0 ? await actor.createEmbeddedDocuments("ActiveEffect", sources) : [];
  return effects?.map(({ id }) => id) ?? [];
}

/** Deletes the actor's own effects that pass the test. Call it `inOrder`. */
export async function removeEffects(
  actor: Actor.Implementation,
  test: (effect: ActiveEffect.Implementation) => boolean,
): Promise<void> {
  const ids = actor.effects.filter(test).flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({ id, name: `FLEETFOOT.Status.${id}`, img: statusIcon(id) }));
}
