import { DIFFICULT } from "../../board/meets.js";
import { has } from "../../creature/creature.js";
import { checkMove } from "../check-command.js";
import { COMMON_COMMANDS, endTurn, standUp, startTurn } from "../common-commands.js";
import type { Draft } from "../draft.js";
import { slowsAndFasts, those } from "../factors.js";
import { canMake } from "../gait.js";
import type { CommandDefinitions, Rate, RuleSet, StepFacts } from "../rule-set.js";
import { leaveStance, settle } from "../settling.js";
import { teleport } from "../teleport.js";
import { move } from "../travel.js";
import { allowances, gaits } from "./budget.js";
import { balance, climb, swim } from "./checks.js";
import { sprint, tire } from "./sprint.js";

/** Slow and Fast multiply with difficult terrain, and do not touch a shift. */
function rate(facts: StepFacts): Rate {
  const { gait, meets, multiplier } = facts;
  const { slows, fasts } = gait.shifting ? { slows: [], fasts: [] } : slowsAndFasts(facts);
  const terrain = Math.max(meets & DIFFICULT ? 2 : 1, multiplier) * Math.min(1, multiplier);
  const factor = terrain * (slows.length ? 2 : 1) * (fasts.length ? 0.5 : 1);
  const reasons = [
    ...slows,
    ...those([meets & DIFFICULT, "difficult"]),
    ...fasts,
    ...those([multiplier !== 1, "multiplier"]),
  ];
  return { across: factor, vertical: factor, reasons };
}

/** A rider who has not paid by moving pays with an action that is left, or comes off. */
function payUpkeep(draft: Draft): void {
  if (!draft.tally.owesUpkeep || !draft.mount) return;
  const slot = (["move", "action"] as const).find((each) => draft.actionsLeft(each) > 0);
  if (slot) draft.spend(slot);
  else if (draft.options.budget) leaveStance(draft);
}

/** A second try adds to the paces that the first won. */
const CHECK = { cost: "move", keepsActivity: true } as const;

const commands: CommandDefinitions = {
  // A sprint takes a move action only if its move has not.
  sprint: {
    check: (command, onGrid) => checkMove({ ...command, type: "move", path: command.path ?? [] }, onGrid),
    abandonsCast: true,
    button: { icon: "fa-person-running" },
    handle: sprint,
  },
  climb: { ...CHECK, button: { icon: "fa-mountain" }, handle: climb },
  swim: { ...CHECK, button: { icon: "fa-person-swimming" }, handle: swim },
  balance: { ...CHECK, button: { icon: "fa-scale-balanced" }, handle: balance },
  ...COMMON_COMMANDS,
  shift: { check: checkMove, abandonsCast: true, handle: move },
  teleport: teleport({ cost: "move", displaces: false }),

  stand: {
    cost: "move",
    handle(draft) {
      standUp(draft, draft.mover);
      settle(draft);
    },
  },

  "start-turn": {
    when: "always",
    handle(draft) {
      startTurn(draft);
      if (draft.mount) draft.mark({ owesUpkeep: true });
    },
  },

  "end-turn": {
    when: "always",
    handle(draft) {
      payUpkeep(draft);
      tire(draft);
      endTurn(draft);
    },
  },
};

/** The Open 4E SRD: paces, move actions and stances. */
export const open4e: RuleSet = {
  id: "open4e",
  unit: "paces",
  actions: { action: 1, move: 1, bonus: 1, reaction: 1 },
  spareSlot: "move",
  trades: { bonus: ["move", "action"] },
  attacks: {
    longRange: -2,
    crowded: "provokes",
    proneAttacker: -2,
    proneInMelee: 2,
    proneAtRange: "defense",
    flanking: 2,
    unseenTarget: -5,
    unseenAttacker: 2,
    hindered: -2,
    catchItself: 10,
    critical: "most",
  },
  jumpCost: "free",
  fallDamage: { die: 10, most: 50 },
  commands,
  rate,
  gaits,
  allowances,
  forbids: (creature, way) => (way !== "move" && has(creature, "prone") ? { code: "prone" } : undefined),
  refusalOf(meets) {
    if (canMake("swim", meets)) return { code: "needs-swim" };
    return { code: canMake("climb", meets) && !canMake("walk", meets) ? "needs-climb" : "no-mode" };
  },
  armorPenalty: ({ armorPenalty = 0, stance }) => armorPenalty * (stance?.kind === "sprint" ? 2 : 1),
  threatens: () => true,
  provokedOnlyByLeaving: false,
};
