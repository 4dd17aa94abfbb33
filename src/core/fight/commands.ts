import { EDGES } from "../attack/dice.js";
import { checkPosition } from "../creature/check-creature.js";
import type { Position } from "../creature/creature.js";
import type { Command } from "../movement/commands.js";
import { RANK } from "../ranks/speed-rank.js";
import { currentRow, memberOf, rankReached } from "../ranks/timeline.js";
import { checkChoice, checkList, checkNumber, checkOptionalNumber, checkText } from "../validate.js";
import type { Aimed } from "./aiming.js";
import { amend, type Amendment, AMENDMENTS } from "./amending.js";
import { type Declaration, declare, giveUp, keep } from "./casting.js";
import { type Edit, enterEdit, followGround } from "./edits.js";
import { forceTarget } from "./forcing.js";
import { releaseHolds } from "./holds.js";
import { itemOf } from "./items.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import { answerOpening, stopMover } from "./provoking.js";
import { deny } from "./refusals.js";
import { rest, type Rest, RESTS } from "./resting.js";
import { addTargets, affect, answerResult } from "./results.js";
import { advance, changeTimeline, leave, rowIdOf, start, timelineFor } from "./rounds.js";
import { stepBack, undo } from "./undo.js";
import { spend } from "./uses.js";
import { use, type ItemUse } from "./using.js";

/** A press on the tracker names the row that it was meant for. */
interface InRow {
  readonly row: string;
}
interface ForCombatants extends InRow {
  readonly combatants: readonly string[];
}
interface OnCard {
  readonly card: string;
}

interface Fields {
  use: ItemUse;
  /** Chooses the creature's action. An Interruptible one starts at `start`, or as early as it can. */
  declare: Declaration & { readonly item: string };
  "give-up": object;
  keep: OnCard;
  apply: OnCard & { readonly target: string };
  decline: OnCard & { readonly target: string };
  "add-targets": OnCard & { readonly targets: readonly string[] };
  amend: OnCard & Amendment;
  /** Makes a card's push, pull or slide. */
  "force-target": OnCard & { readonly target: string; readonly to?: Position };
  pass: OnCard;
  "stop-mover": OnCard;
  /** Heals by a positive amount, and damages by a negative one. */
  "hit-points": { readonly amount: number };
  /** Spends an item's uses by hand, or with a negative amount gives them back. */
  "spend-uses": { readonly item: string; readonly amount: number };
  rest: { readonly length: Rest };
  undo: { readonly entry: string };
  /** Gives back all the moves of the turn, and leaves the creature where it is. */
  refund: object;

  start: { readonly round?: number };
  /** Without `combatants`, for all of the row. */
  next: InRow & Partial<ForCombatants>;
  done: ForCombatants;
  wait: ForCombatants & { readonly until: number };
  "step-in": ForCombatants;
  "skip-round": InRow;
  "step-back": InRow & { readonly toRound?: boolean; readonly withActions?: boolean };
  /** Takes in changes to the combatants, and opens the next row if the current one is over. */
  advance: object;

  edit: Edit;
  "follow-ground": object;
  /** Falls if nothing keeps it up any more. */
  "lose-support": object;
  /** It is no longer in a fight. */
  leave: object;
}

export type OwnCommand<Type extends keyof Fields = keyof Fields> = {
  [Each in Type]: { readonly type: Each } & Fields[Each];
}[Type];

/** One of the fight's own commands, or one of the creature's rule set. */
export type FightCommand = OwnCommand | Command;

interface Definition<Type extends keyof Fields> {
  /** Throws an `InputError` that names the field at fault. */
  check?(command: OwnCommand<Type>): void;
  /** Otherwise it is for whoever owns the creature that it is about. */
  readonly isForGM?: boolean;
  handle(play: Play, command: OwnCommand<Type>): void;
}

function checkIds(ids: readonly string[] | undefined, field: string): void {
  if (ids !== undefined) checkList(ids, field, 1_000);
  ids?.forEach((id, index) => checkText(id, `${field}[${index}]`));
}

function checkAimed({ targets, at }: Aimed): void {
  checkIds(targets, "targets");
  if (at !== undefined) checkPosition(at, "at", false);
}

function checkRow(play: Play, { row }: InRow): void {
  timelineFor(play);
  if (row !== rowIdOf(play.now.fight)) deny("stale");
}

/** A command for creatures of the user's own, in the row that it names. */
const forCombatants = <Type extends "done" | "wait" | "step-in">(
  handle: Definition<Type>["handle"],
): Definition<Type> => ({
  check: ({ combatants }: ForCombatants) => checkIds(combatants, "combatants"),
  handle(play, command) {
    const { combatants, row }: ForCombatants = command;
    checkRow(play, { row });
    if (!combatants.every((id) => play.user.owns(id) && play.now.isFighting(id))) deny("not-yours");
    handle(play, command);
  },
});

export const FIGHT_COMMANDS: { readonly [Type in keyof Fields]: Definition<Type> } = {
  use: {
    check({ item, edge, to, ...aimed }) {
      checkText(item, "item");
      checkAimed(aimed);
      if (edge !== undefined) checkChoice(edge, "edge", EDGES);
      if (to !== undefined) checkPosition(to, "to", false);
    },
    handle: (play, command) => use(play, play.who, command),
  },
  declare: {
    check({ item, start: rank, ...aimed }) {
      checkAimed(aimed);
      checkText(item, "item");
      checkOptionalNumber(rank, "start", RANK);
    },
    handle: (play, command) => declare(play, play.who, command.item, command),
  },
  "give-up": { handle: (play) => giveUp(play, play.who) },
  keep: { isForGM: true, handle: (play, { card }) => keep(play, card) },
  apply: { handle: (play, { card, target }) => answerResult(play, card, target, "applied") },
  decline: { handle: (play, { card, target }) => answerResult(play, card, target, "declined") },
  "add-targets": {
    check: ({ targets }) => checkIds(targets, "targets"),
    handle: (play, { card, targets }) => addTargets(play, card, targets),
  },
  amend: {
    check: ({ change }) => checkChoice(change, "change", AMENDMENTS),
    isForGM: true,
    handle: (play, command) => amend(play, command.card, command),
  },
  "force-target": {
    check: ({ to }) => checkAimed({ at: to }),
    handle: (play, { card, target, to }) => forceTarget(play, card, target, to),
  },
  pass: { handle: (play, { card }) => answerOpening(play, play.who, card, "passed") },
  "stop-mover": { handle: (play, { card }) => stopMover(play, play.who, card) },
  "hit-points": {
    check: ({ amount }) => checkNumber(amount, "amount", { whole: true }),
    handle: (play, { amount }) =>
      affect(play, play.who, { damage: Math.max(0, -amount), healing: Math.max(0, amount) }),
  },
  "spend-uses": {
    check({ item, amount }) {
      checkText(item, "item");
      checkNumber(amount, "amount", { whole: true });
    },
    handle: (play, { item, amount }) => spend(play, play.who, itemOf(play.now, play.who, item) ?? deny("gone"), amount),
  },
  rest: {
    check: ({ length }) => checkChoice(length, "length", RESTS),
    handle: (play, { length }) => rest(play, play.who, length),
  },
  undo: { handle: (play, { entry }) => undo(play, entry) },
  refund: { isForGM: true, handle: (play) => play.emit({ kind: "refund", who: play.who }) },

  start: {
    check: ({ round }) => checkOptionalNumber(round, "round", { min: 1, whole: true }),
    isForGM: true,
    handle: (play, { round = 1 }) => start(play, round),
  },
  next: {
    check: ({ combatants }) => checkIds(combatants, "combatants"),
    handle(play, { row, combatants }) {
      checkRow(play, { row });
      if (!(combatants?.every((id) => play.user.owns(id)) ?? play.user.isGM)) deny("not-yours");
      const isActing = (id: string) => memberOf(currentRow(timelineFor(play)), id)?.finished === false;
      if (combatants && !combatants.some(isActing)) deny("stale");
      changeTimeline(play, { type: "next", combatants: combatants && [...combatants] });
    },
  },
  done: forCombatants<"done">((play, { combatants }) =>
    changeTimeline(play, { type: "done", combatants: [...combatants] }),
  ),
  wait: forCombatants<"wait">((play, { combatants, until }) => {
    checkNumber(until, "until", RANK);
    if (until <= rankReached(timelineFor(play))) deny("bad-rank");
    changeTimeline(play, { type: "wait", combatants: [...combatants], until });
  }),
  "step-in": forCombatants<"step-in">((play, { combatants }) =>
    changeTimeline(play, { type: "step-in", combatants: [...combatants] }),
  ),
  "skip-round": {
    isForGM: true,
    handle(play, command) {
      checkRow(play, command);
      advance(play, { type: "end-round" });
    },
  },
  "step-back": {
    isForGM: true,
    handle(play, command) {
      checkRow(play, command);
      stepBack(play, command);
    },
  },
  advance: { isForGM: true, handle: (play) => advance(play) },

  edit: {
    check({ hitPoints, temporary, added = [], removed = [], moved }) {
      checkOptionalNumber(temporary, "temporary", { min: 0 });
      checkOptionalNumber(hitPoints, "hitPoints", { min: 0 });
      checkIds(
        [...added, ...removed].map(({ id }) => id),
        "added and removed",
      );
      if (moved) for (const end of ["from", "to"] as const) checkPosition(moved[end], `moved.${end}`, false);
    },
    handle: (play, edit) => enterEdit(play, play.who, edit),
  },
  "follow-ground": { handle: (play) => followGround(play, play.who) },
  "lose-support": {
    handle(play) {
      befall(play, play.who, { type: "settle" });
      // The judge does this only after an effect, and the deletion of the other side of a grapple is none.
      releaseHolds(play);
    },
  },
  leave: { isForGM: true, handle: (play) => leave(play, play.who) },
};

export const isOwnCommand = (command: FightCommand): command is OwnCommand =>
  Object.hasOwn(FIGHT_COMMANDS, command.type);

export function handleOwn<Type extends keyof Fields>(play: Play, command: OwnCommand<Type>): void {
  const definition: Definition<Type> = FIGHT_COMMANDS[command.type];
  definition.check?.(command);
  if (definition.isForGM && !play.user.isGM) deny("only-gm");
  definition.handle(play, command);
}
