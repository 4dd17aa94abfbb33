import { castRanks } from "../../core/ranks/row-events.js";
import { openingsIn } from "../../core/ranks/cast-window.js";
import type { ActionItem } from "../data/item-kinds.js";
import { attacksIn, choicesOf, deedWithId, isInterruptible } from "./deeds.js";
import { participantOf, participantsOf, sideOf } from "./participants.js";
import { timelineOf } from "./state.js";

export interface WindowEnemy {
  token: TokenDocument.Implementation;
  /** How many of its turns give it movement before the cast resolves. */
  moves: number;
  /** Its ordinary attacks that could land in time, whichever it has chosen. */
  strikes: ActionItem[];
}

export interface CastWindow {
  caster: TokenDocument.Implementation;
  item: ActionItem;
  start: number;
  /** Past 10 when the cast carries into the next round. */
  resolve: number;
  enemies: WindowEnemy[];
}

function attacksWithin(combatant: Combatant.Implementation, longestDelay: number): ActionItem[] {
  const attacks = choicesOf(combatant)
    .filter((deed) => !isInterruptible(deed))
    .flatMap(attacksIn)
    .filter(({ delay }) => delay <= longestDelay);
  return [...new Set(attacks.map(({ deed }) => deed))];
}

/** Each cast that is declared or under way, with the enemies who can act before it resolves. It hides no secrets. */
export function castWindows(combat: Combat.Implementation): CastWindow[] {
  const timeline = timelineOf(combat);
  const casts = timeline.casts.filter(({ stage }) => stage === "declared" || stage === "casting");
  const participants = casts.length > 0 ? participantsOf(combat) : [];
  return casts.flatMap((cast) => {
    const caster = combat.combatants.get(cast.combatant);
    const item = caster && deedWithId(caster, cast.action);
    if (!caster?.token || !item) return [];
    const enemies = openingsIn(timeline, participants, cast).flatMap(({ combatant, moves, longestDelay }) => {
      const enemy = combat.combatants.get(combatant);
      const isAlly = enemy && sideOf(enemy) === sideOf(caster) && sideOf(enemy) !== "neutral";
      return enemy?.token && !isAlly ? { token: enemy.token, moves, strikes: attacksWithin(enemy, longestDelay) } : [];
    });
    return { caster: caster.token, item, ...castRanks(timeline, participantOf(caster), cast), enemies };
  });
}
