import { attackTerms } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { hasStatus, statusName } from "../data/statuses.js";
import { isMelee, type ActionItem } from "../data/item-kinds.js";
import { combineEdges, rollD20, type Edge } from "./d20.js";

const GRANTED_ADVANTAGE = 2;

export interface Attack {
  attacker: CreatureActor;
  deed: ActionItem;
  target?: CreatureActor;
  edge?: Edge;
}

/** Prone hampers an attacker, and makes a target easy to hit in melee and hard to hit from afar. */
function proneEdges({ attacker, deed, target }: Attack): Edge[] {
  const edges: Edge[] = hasStatus(attacker, "prone") ? ["disadvantage"] : [];
  if (target && hasStatus(target, "prone")) edges.push(isMelee(deed) ? "advantage" : "disadvantage");
  return edges;
}

export function rollAttack(attack: Attack): ReturnType<typeof rollD20> {
  const { attacker, deed, target, edge } = attack;
  const value = target && hasStatus(target, "grantsAdvantage") ? GRANTED_ADVANTAGE : 0;
  const terms = [...attackTerms(attacker, deed), { label: statusName("grantsAdvantage"), value }];
  return rollD20(terms, combineEdges([edge, ...proneEdges(attack)]));
}
