import { FROM_WATER } from "../board/meets.js";
import { checkPath, checkPosition } from "../creature/check-creature.js";
import { CONDITIONS, has, type Creature } from "../creature/creature.js";
import { checkChoice, checkNumber, checkText, ELEVATION, LIMITS, refuseInput } from "../validate.js";
import { checkMove } from "./check-command.js";
import { force, place } from "./displacement.js";
import { refuse, type Draft } from "./draft.js";
import { fall, isOffGround, isUnsupported, sinkIfGliding } from "./falling.js";
import { sufferInPlace } from "./harm.js";
import { mount } from "./riding.js";
import type { CommandDefinitions } from "./rule-set.js";
import { expose, leaveStance, regainGuard, settle } from "./settling.js";
import { move } from "./travel.js";

function forgetLastTurn(draft: Draft, creature: Creature): void {
  if (!creature.memory) return;
  if (creature.memory.stalled) draft.setCondition(creature, "immobile", false);
  expose(draft, creature, "climb", false);
  draft.remember(creature, { stalled: false, laboring: false });
}

export function startTurn(draft: Draft): void {
  for (const creature of new Set([draft.mover, draft.body])) forgetLastTurn(draft, creature);
  if (draft.place.elevation !== draft.mover.at[2]) draft.relocate(draft.body, draft.place.position);
  const isFalling = Boolean(draft.body.memory?.fallen);
  if (isFalling && draft.options.falling && isUnsupported(draft, draft.body)) fall(draft, draft.body);
  if (isFalling || (draft.mover.stance?.kind === "ride" && !draft.mount)) settle(draft);
  if (draft.place.support === FROM_WATER) draft.mark({ beganInWater: true });
  // A mount is harmed in its rider's turn, and not again in its own.
  if (!draft.riderOf(draft.mover)) sufferInPlace(draft, draft.body);
}

export function endTurn(draft: Draft): void {
  draft.begin("none");
  draft.mark({ ended: true });
  sinkIfGliding(draft);
  settle(draft);
  regainGuard(draft);
}

export function dropProne(draft: Draft): void {
  if (has(draft.mover, "prone")) refuse("not-applicable", "already-prone");
  draft.setCondition(draft.mover, "prone", true);
  settle(draft, true);
}

export function standUp(draft: Draft, creature: Creature): void {
  if (!has(creature, "prone")) refuse("not-applicable", "not-prone");
  draft.setCondition(creature, "prone", false);
}

/** The commands that every rule set has, unless it gives its own. */
export const COMMON_COMMANDS = {
  "start-turn": { when: "always", handle: startTurn },
  "end-turn": { when: "always", handle: endTurn },
  move: { check: checkMove, abandonsCast: true, handle: move },
  action: { cost: "action", when: "any-row", handle: () => undefined },
  "drop-prone": { handle: dropProne },
  "extra-move": { cost: "action", keepsActivity: true, handle: (draft) => draft.count({ extraMoves: 1 }) },
  force: { check: ({ path }, onGrid) => checkPath(path, "path", onGrid), when: "always", handle: force },
  mount: { check: ({ mount: id }) => checkText(id, "mount"), cost: "move", abandonsCast: true, handle: mount },

  place: {
    check: ({ to }, onGrid) => checkPosition(to, "to", onGrid),
    when: "always",
    isForGM: true,
    handle: place,
  },

  adjust: {
    check: ({ feet }) => checkNumber(feet, "feet", ELEVATION),
    when: "always",
    isForGM: true,
    handle: (draft, { feet }) => draft.count({ adjustment: feet }),
  },

  affect: {
    check({ condition, active }) {
      checkChoice(condition, "condition", CONDITIONS);
      if (typeof active !== "boolean") refuseInput("active", "true or false", active);
    },
    when: "always",
    handle(draft, { condition, active }) {
      draft.setCondition(draft.mover, condition, active);
      // From now on the condition is the GM's to end.
      if (condition === "immobile") draft.remember(draft.mover, { stalled: false });
      if (condition === "grants-advantage" && !active) draft.remember(draft.mover, { exposures: [] });
      settle(draft, active && (condition === "prone" || condition === "incapacitated"));
    },
  },

  settle: {
    when: "always",
    handle(draft) {
      if (draft.place.elevation !== draft.body.at[2]) draft.relocate(draft.body, draft.place.position);
      settle(draft, true);
      regainGuard(draft);
    },
  },

  "labored-flight": {
    cost: "action",
    button: { icon: "fa-dove" },
    handle(draft) {
      const { body } = draft;
      if (!body.traits?.laboredFlight) refuse("not-applicable", "no-labored-flight");
      if (has(body, "prone") && !body.traits.hover) refuse("prone");
      if (has(body, "immobile")) refuse("immobile");
      draft.remember(body, { laboring: true });
      settle(draft);
    },
  },

  "end-stance": {
    button: { icon: "fa-hand" },
    handle(draft) {
      if (!draft.mover.stance) refuse("not-applicable", "no-stance");
      leaveStance(draft);
      settle(draft);
    },
  },

  fall: {
    when: "always",
    button: { icon: "fa-arrow-down-long" },
    handle(draft) {
      if (!isOffGround(draft.place) || draft.body.memory?.fallen) refuse("not-applicable", "not-aloft");
      fall(draft, draft.body);
      settle(draft);
    },
  },

  power: {
    check({ grants, distance }) {
      checkChoice(grants, "grants", ["move", "shift"]);
      checkNumber(distance, "distance", { min: 0, max: LIMITS.elevation });
    },
    cost: "move",
    handle: (draft, { grants, distance }) =>
      draft.begin(`granted-${grants}`, grants === "shift" ? Math.max(distance, draft.board.cellSize) : distance),
  },
} satisfies CommandDefinitions;
