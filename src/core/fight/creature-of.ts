import { checkBonuses, totalOf } from "../attack/bonuses.js";
import { rulesIn, statusesIn } from "../creature/conditions.js";
import { CONDITIONS, type Creature, type Speeds } from "../creature/creature.js";
import { type Size, sizeStep } from "../creature/size.js";
import { CONDITION_STATUSES } from "../creature/statuses.js";
import type { Situation } from "./situation.js";
import type { Piece, PiecePlace, Sheet } from "./table.js";

const atMost = (speeds: Speeds, feet: number): Speeds =>
  Object.fromEntries(Object.entries(speeds).map(([name, speed]) => [name, Math.min(speed, feet)]));

/** Whether it holds a creature that is no smaller than itself. */
function dragsItsMatch(now: Situation, id: string, size: Size): boolean {
  return now.effectsOf(id).some(({ status, terms }) => {
    const held = status === "grappling" && now.table.pieceOf(terms?.source ?? "")?.sheet;
    return held && sizeStep(held.size) >= sizeStep(size);
  });
}

/** A piece as the rules of movement see it, with all that its statuses change. */
export function makeCreature(now: Situation, id: string, piece: Piece, sheet: Sheet, place: PiecePlace): Creature {
  const roller = { statistics: sheet, statuses: statusesIn(now.effectsOf(id)) };
  const { size, abilities, armorPenalty } = sheet;
  const rules = rulesIn(now.effectsOf(id));
  const most = Math.min(...rules.map(({ topSpeed = Infinity }) => topSpeed));
  const speeds = most < Infinity ? atMost(sheet.speeds, most) : sheet.speeds;
  const traits = rules.some((each) => each.provokesNothing) ? { ...sheet.traits, elusive: true } : sheet.traits;
  const bonus = (check: Parameters<typeof checkBonuses>[1]) =>
    totalOf(checkBonuses(roller, check, { withoutArmor: true }));
  return {
    id,
    side: piece.side,
    footprint: piece.footprint,
    size,
    speeds,
    traits,
    armorPenalty,
    at: place.at,
    stance: place.stance,
    memory: place.memory,
    conditions: CONDITIONS.filter((each) =>
      each === "defeated"
        ? now.isDefeated(id)
        : roller.statuses.has(CONDITION_STATUSES[each]) || (each === "slow" && dragsItsMatch(now, id, size)),
    ),
    checks: {
      strength: bonus("strengthSave"),
      athletics: bonus("athletics"),
      acrobatics: bonus("acrobatics"),
      endurance: bonus("endurance"),
    },
    strength: abilities.strength,
    immunities: sheet.immunities?.map(({ type }) => type),
  };
}
