import { CONDITIONS, type Condition, type Creature, type Stance } from "../../core/creature/creature.js";
import { checkTerms, totalOf } from "./bonuses.js";
import type { CreatureActor } from "./creature-data.js";
import { recordOf } from "./fields.js";
import { armorPenaltyOf, speedsOf, traitsOf } from "./statistics.js";
import { hasStatus } from "./statuses.js";
import { SKILLS, type Status } from "./vocabulary.js";

export const CONDITION_STATUSES: Record<Condition, Status> = {
  slow: "slow",
  fast: "fast",
  prone: "prone",
  incapacitated: "incapacitated",
  immobile: "immobile",
  squeezing: "squeezing",
  "grants-advantage": "grantsAdvantage",
  defeated: "dead",
};

export const STANCE_STATUSES: Record<Stance["kind"], Status> = {
  climb: "climbing",
  swim: "swimming",
  sprint: "sprinting",
  ride: "riding",
};

/** What the movement rules know of a creature from its actor. The rest belongs to its token. */
export function creatureOf(actor: CreatureActor): Omit<Creature, "id" | "side" | "at" | "stance" | "memory"> {
  const { size, abilities, mount } = actor.system;
  return {
    size,
    speeds: speedsOf(actor),
    traits: { ...traitsOf(actor), willingMount: mount.willing, trainedMount: mount.trained },
    conditions: CONDITIONS.filter((condition) => hasStatus(actor, CONDITION_STATUSES[condition])),
    checks: {
      strength: totalOf(checkTerms(actor, "strengthSave")),
      ...recordOf(SKILLS, (skill) => totalOf(checkTerms(actor, skill, { withoutArmor: true }))),
    },
    strength: abilities.strength,
    armorPenalty: armorPenaltyOf(actor),
  };
}
