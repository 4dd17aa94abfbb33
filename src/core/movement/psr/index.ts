import { has } from "../../creature/creature.js";
import { checkOptionalNumber, checkText } from "../../validate.js";
import { COMMON_COMMANDS, dropProne, standUp } from "../common-commands.js";
import type { Draft } from "../draft.js";
import { SLOWING_CONDITIONS } from "../factors.js";
import { flySpeedOf, isImmobile } from "../gait.js";
import { TOLERANCE } from "../pricing.js";
import { neighbour } from "../riding.js";
import type { CommandDefinitions, RuleSet } from "../rule-set.js";
import { settle } from "../settling.js";
import { teleport } from "../teleport.js";
import { strengthSave } from "../travel.js";
import { allowance, gaits, leftAt } from "./budget.js";
import { rate } from "./rate.js";

const USUAL_DIFFICULTY = 10;

function requireSpeed(draft: Draft, creature = draft.mover): void {
  if (isImmobile(creature)) draft.object({ code: "immobile" });
}

const commands: CommandDefinitions = {
  ...COMMON_COMMANDS,
  teleport: teleport({ cost: "free", displaces: true }),

  "drop-prone": {
    handle(draft) {
      requireSpeed(draft);
      dropProne(draft);
    },
  },

  stand: {
    handle(draft) {
      const { mover } = draft;
      standUp(draft, mover);
      requireSpeed(draft);
      const speed = mover.speeds.walk || Math.max(flySpeedOf(mover), ...Object.values(mover.speeds).filter(Boolean));
      if (leftAt(draft, speed) < speed / 2 - TOLERANCE) draft.object({ code: "too-far" });
      draft.count({ spent: speed / 2 });
      settle(draft);
    },
  },

  "help-up": {
    check: ({ target = "" }) => checkText(target, "target"),
    cost: "action",
    handle(draft, { target = draft.mover.id }) {
      const helped = target === draft.mover.id ? draft.mover : neighbour(draft, target);
      standUp(draft, helped);
      requireSpeed(draft, helped);
      settle(draft);
    },
  },

  "strength-save": {
    check: ({ difficulty }) => checkOptionalNumber(difficulty, "difficulty"),
    when: "any-row",
    handle(draft, { difficulty = USUAL_DIFFICULTY }) {
      strengthSave(draft, difficulty);
      settle(draft);
    },
  },
};

/** Proxi's System Reference: feet, with Slow and Fast as factors on each step. */
export const psr: RuleSet = {
  id: "psr",
  unit: "feet",
  actions: { action: 1, bonus: 1, reaction: 1 },
  spareSlot: "bonus",
  attacks: {
    longRange: "disadvantage",
    crowded: "disadvantage",
    proneAttacker: "disadvantage",
    proneInMelee: "advantage",
    proneAtRange: "cover",
    flanking: 0,
    unseenTarget: "disadvantage",
    unseenAttacker: "advantage",
    hindered: "disadvantage",
    critical: "twice",
  },
  jumpCost: "bonus",
  fallDamage: { die: 6, most: 20 },
  commands,
  rate,
  gaits,
  allowances: (state, _kind, usable) => [allowance(state, usable)],
  forbids: (creature, way) =>
    way === "jump" && SLOWING_CONDITIONS.some((condition) => has(creature, condition))
      ? { code: "no-mode", detail: "jump-slowed" }
      : undefined,
  refusalOf: () => ({ code: "no-mode" }),
  armorPenalty: () => 0,
  threatens: (creature) => Boolean(creature.traits?.opportunist),
  provokedOnlyByLeaving: true,
};
