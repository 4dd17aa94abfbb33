import { isCreature } from "../data/creature-data.js";
import { hasStatus } from "../data/statuses.js";
import type { Status } from "../data/vocabulary.js";
import { hasBegunTurn } from "../combat/timing.js";
import type { FullPosition } from "../../core/index.js";
import { localize } from "../host/text.js";
import { actionItemsOf, isMelee, type ActionItem } from "../data/item-kinds.js";
import { ledgerOf } from "../movement/ledger.js";
import { activeRuleSet } from "../movement/settings.js";
import { movementLeft } from "../movement/summary.js";
import { tokenOfParty, type Party } from "../rolls/parties.js";

type Token = TokenDocument.Implementation;

export const ANSWERS = ["passed", "missed", "hit"] as const;
export type Answer = (typeof ANSWERS)[number];

/** One enemy's chance to attack. */
export interface Opening {
  enemy: Party;
  /** The index of the step that provoked it, and where the mover stood before that step. */
  step: number;
  at: FullPosition;
  /** The ids of the enemy's melee attacks that do not reach that far. */
  tooShort: string[];
  answer?: Answer;
}

/** All that one move provoked. */
export interface Provocation {
  /** Whose turn it is. */
  mover: Party;
  /** Who is attacked: the mover, or its mount. */
  target: Party;
  /** The move's line in the mover's ledger. */
  lineId: string;
  /** Those of the stopping statuses that the target had already. */
  hindrances: Status[];
  /** By the id of the enemy's token. */
  openings: Record<string, Opening>;
  /** The move was undone, or the mover's next turn has begun. */
  isLapsed?: boolean;
  isStopped?: boolean;
  /** The step at which the mover was put back. */
  putBackAt?: number;
}

const STOPPING: Status[] = ["prone", "incapacitated", "immobile"];

export const hindrancesOf = ({ actor }: Token): Status[] =>
  STOPPING.filter((status) => actor && hasStatus(actor, status));

/** What has become of the move since its card was posted. */
export function stateOf({ mover, target, lineId, hindrances }: Provocation): { isLapsed: boolean; isStopped: boolean } {
  const [moving, struck] = [tokenOfParty(mover), tokenOfParty(target)];
  return {
    isLapsed: !moving || !struck || !ledgerOf(moving)?.lines.some(({ id }) => id === lineId),
    isStopped: struck !== undefined && hindrancesOf(struck).some((status) => !hindrances.includes(status)),
  };
}

/** A mover that was put back never made the later steps. */
export const isOpen = ({ isLapsed, putBackAt = Infinity }: Provocation, { answer, step }: Opening): boolean =>
  !answer && !isLapsed && step <= putBackAt;

export const meleeAttacksOf = ({ actor }: Token): ActionItem[] => (actor ? actionItemsOf(actor).filter(isMelee) : []);

/** What the rule set calls the action that an opportunity attack costs. */
export const reactionName = (): string => localize(`FLEETFOOT.Provoking.Reaction.${activeRuleSet().id}`);

/** Why the enemy cannot take an opportunity attack now. */
export function whyNoAttack(enemy: Token): string | undefined {
  const { actor, name } = enemy;
  if (!isCreature(actor) || hasStatus(actor, "incapacitated")) return localize("FLEETFOOT.Use.Incapacitated", { name });
  if (!hasBegunTurn(enemy)) return localize("FLEETFOOT.Provoking.NotReady", { name });
  const reaction = movementLeft(enemy)?.actions.find(({ id }) => id === "reaction");
  return reaction?.count === 0 ? localize("FLEETFOOT.Provoking.Spent", { name, action: reactionName() }) : undefined;
}
