import { actionDelay } from "../../core/ranks/speed-rank.js";
import type { OrdinaryAction, Strike } from "../../core/ranks/timeline.js";
import { isCreature } from "../data/creature-data.js";
import { actionOf, rankedOf } from "../data/ranks.js";
import { SYSTEM_ID } from "../host/system.js";
import { attacksOf, type ActionItem, actionItemsOf, isActionItem } from "../data/item-kinds.js";
import { usesRanks } from "./settings.js";

/** Under d20 initiative everything happens at once. */
export const isInterruptible = (deed: ActionItem): boolean => usesRanks() && deed.system.interruptible;

export function delayOf(deed: ActionItem): number {
  return usesRanks() && isCreature(deed.actor) ? actionDelay(rankedOf(deed.actor), actionOf(deed)) : 0;
}

/** Whether a deed is a creature's action for the round. One that grants movement is paid for as movement. */
export const isMainAction = (deed: ActionItem): boolean =>
  isInterruptible(deed) || (deed.system.cost === "action" && deed.system.power.kind === "");

export const choicesOf = ({ actor }: Combatant.Implementation): ActionItem[] =>
  isCreature(actor) ? actionItemsOf(actor).filter(isMainAction) : [];

export function deedWithId({ actor }: Combatant.Implementation, id: string): ActionItem | undefined {
  const item = actor?.items.get(id);
  return isActionItem(item) ? item : undefined;
}

/** The last ordinary action chosen or used. At first, or once that is put away: a multiattack, else the first weapon. */
export function ordinaryDeedOf(combatant: Combatant.Implementation): ActionItem | undefined {
  const chosen = combatant.getFlag(SYSTEM_ID, "action");
  const ordinary = choicesOf(combatant).filter((deed) => !isInterruptible(deed));
  return ordinary.find(({ id }) => id === chosen) ?? ordinary.find((deed) => attacksOf(deed).length > 1) ?? ordinary[0];
}

const SEPARATOR = "#";

export interface Attack extends Strike {
  deed: ActionItem;
}

export const attacksIn = (action: ActionItem): Attack[] =>
  attacksOf(action).map((deed, index) => ({ id: `${deed.id}${SEPARATOR}${index}`, delay: delayOf(deed), deed }));

export const asOrdinaryAction = (deed: ActionItem): OrdinaryAction => ({ id: deed.id ?? "", strikes: attacksIn(deed) });

/** The item behind a strike or a cast of the timeline, unless it has been deleted. */
export const deedOfBeat = (combatant: Combatant.Implementation, id: string): ActionItem | undefined =>
  deedWithId(combatant, id.split(SEPARATOR)[0]);
