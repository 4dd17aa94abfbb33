import { type Save, type Status, type StatusEffect, STATUSES, type Terms } from "../../core/index.js";
import { assetPath, SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { changesOf } from "../host/versions.js";
import { checkName } from "./bonuses.js";
import { joinList, showFormula } from "./working.js";

/** Why the system will take a status off again. Null where it no longer holds. */
export interface StatusTerms {
  rounds?: number | null;
  downed?: boolean;
  /** The core's `Terms` as JSON, since an update would merge an object. */
  terms?: string;
  /** The UUID of the token whose zone it is. */
  token?: string;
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

/** Whoever owns an actor can store anything on its effects. */
function termsIn({ flags }: ActiveEffect.Implementation): Terms | undefined {
  try {
    return flags[SYSTEM_ID]?.terms ? Object(JSON.parse(flags[SYSTEM_ID].terms)) : undefined;
  } catch {
    return undefined;
  }
}

export const saveText = ({ ability }: Save): string =>
  ability ? checkName(`${ability}Save`) : localize("FLEETFOOT.Consequence.BareSave");

/** "Frightened (until its source's turn ends)". It names nobody, since a source may be hidden. */
export function effectText({ status, rounds, terms = {} }: Omit<StatusEffect, "id">): string {
  const { escape, followsSource, endsAtStart, zone, damage } = terms;
  const moment = `${followsSource ? "source" : "bearer"}-${endsAtStart ? "start" : "end"}`;
  const details = joinList([
    damage && showFormula(damage.dice),
    escape && localize("FLEETFOOT.Consequence.SaveEnds", { save: saveText(escape) }),
    rounds === 0 && localize("FLEETFOOT.Consequence.ThisTurn"),
    rounds === 1 && localize(`FLEETFOOT.Consequence.Until.${moment}`),
    !!rounds && rounds > 1 && localize("FLEETFOOT.Consequence.Rounds", { rounds }),
  ]);
  const name = zone?.name ?? statusName(status);
  return details ? localize("FLEETFOOT.Consequence.Detailed", { name, details }) : name;
}

/** The statuses that an effect gives while it is active. The rules can end only an effect that is one bare status. */
export function statusEffectsIn(effect: ActiveEffect.Implementation): StatusEffect[] {
  const isFixed = !(effect.parent instanceof Actor) || effect.statuses.size > 1 || changesOf(effect).length > 0;
  const [rounds, downed] = [roundsLeftOf(effect), effect.flags[SYSTEM_ID]?.downed];
  const terms = termsIn(effect);
  return STATUSES.filter((status) => effect.statuses.has(status)).map((status) =>
    isFixed
      ? { id: `${effect.id} ${status}`, status, isFixed }
      : {
          id: effect.id ?? "",
          status,
          ...(rounds !== undefined && { rounds }),
          ...(downed && { downed }),
          ...(terms && { terms }),
        },
  );
}

export const statusEffectsOf = (actor: Actor.Implementation): StatusEffect[] =>
  [...actor.allApplicableEffects()].filter(({ active }) => active).flatMap(statusEffectsIn);

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({ id, name: `FLEETFOOT.Status.${id}`, img: statusIcon(id) }));
}
