import {
  ACTION_KINDS,
  type ActionKind,
  type Ranked,
  type RankedAction,
  rankedOf,
  type RankPart,
  type SpeedRank,
  speedRank,
  withinRound,
} from "../../core/index.js";
import { localize } from "../host/text.js";
import type { CreatureActor } from "./creature-data.js";
import type { ActionItem } from "./item-kinds.js";
import { rankModifierOf } from "./statistics.js";
import { describeTerms } from "./working.js";

function rankedActor(actor: CreatureActor): Ranked {
  const { size, abilities } = actor.system;
  return rankedOf({ size, abilities, rankModifier: rankModifierOf(actor) });
}

const actionOf = ({ type, system }: ActionItem): RankedAction => ({
  kind: ACTION_KINDS.find((kind) => kind === type) ?? "action",
  modifier: system.rankModifier,
});

export const personalRankOf = (actor: CreatureActor): SpeedRank => speedRank(rankedActor(actor));

/** An item's Weapon, Casting or Action rank, which may pass 10. */
export const rankOf = (actor: CreatureActor, actionItem: ActionItem): SpeedRank =>
  speedRank(rankedActor(actor), actionOf(actionItem));

/** The rank of a weapon, spell or action that has no modifier. */
export const plainRankOf = (actor: CreatureActor, kind: ActionKind): SpeedRank =>
  speedRank(rankedActor(actor), { kind, modifier: 0 });

export const rankName = (rank: number): string => localize(`FLEETFOOT.RankName.${withinRound(rank)}`);

/** "3 Very Fast". */
export const rankLabel = (rank: number): string => localize("FLEETFOOT.Strip.Label", { rank, name: rankName(rank) });

/** "5 base, −1 small, −1 Dexterity". */
function describeWorking(actor: CreatureActor, parts: RankPart[]): string {
  const size = localize(`FLEETFOOT.Size.${actor.system.size}`).toLocaleLowerCase(game.i18n.lang);
  const labelOf = ({ source }: RankPart) => localize(`FLEETFOOT.RankPart.${source}`, { size });
  return describeTerms(parts.map((part) => ({ label: labelOf(part), value: part.value })));
}

export const rankView = (actor: CreatureActor, { rank, parts }: SpeedRank): { label: string; working: string } => ({
  label: rankLabel(rank),
  working: describeWorking(actor, parts),
});
