import { type Status, type StatusEffect, STATUSES } from "../../core/index.js";
import { assetPath, SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { changesOf } from "../host/versions.js";

/** Why the system will take a status off again. Null where it no longer holds. */
export interface StatusTerms {
  rounds?: number | null;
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

export const roundsLeftOf = (effect: ActiveEffect.Implementation): number | undefined =>
  effect.flags[SYSTEM_ID]?.rounds ?? undefined;

/** The statuses that an effect gives while it is active. The rules can end only an effect that is one bare status. */
export function statusEffectsIn(effect: ActiveEffect.Implementation): StatusEffect[] {
  const isFixed = !(effect.parent instanceof Actor) || effect.statuses.size > 1 || changesOf(effect).length > 0;
  const [rounds, downed] = [roundsLeftOf(effect), effect.flags[SYSTEM_ID]?.downed];
  return STATUSES.filter((status) => effect.statuses.has(status)).map((status) =>
    isFixed
      ? { id: `${effect.id} ${status}`, status, isFixed }
      : { id: effect.id ?? "", status, ...(rounds !== undefined && { rounds }), ...(downed && { downed }) },
  );
}

export const statusEffectsOf = (actor: Actor.Implementation): StatusEffect[] =>
  [...actor.allApplicableEffects()].filter(({ active }) => active).flatMap(statusEffectsIn);

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({ id, name: `FLEETFOOT.Status.${id}`, img: statusIcon(id) }));
}
