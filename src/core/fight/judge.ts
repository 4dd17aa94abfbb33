import type { Dice, Rolled } from "../attack/dice.js";
import { isSamePosition } from "../creature/creature.js";
import { checkList, checkObject } from "../validate.js";
import { type FightCommand, handleOwn, isOwnCommand } from "./commands.js";
import type { HistoryEntry, Request } from "./entry.js";
import { releaseHolds } from "./holds.js";
import { act } from "./moving.js";
import { type Question, questionOn, type Split, splitAt } from "./offers.js";
import { type Movement, Play } from "./play.js";
import { deny, type FightRefusal, RequestRefused } from "./refusals.js";
import type { Situation } from "./situation.js";

export interface Accepted {
  readonly ok: true;
  readonly entry: HistoryEntry;
  /** What was let through, for the GM or by a setting, and a move that a secret has cut short. */
  readonly warnings: readonly FightRefusal[];
  readonly movements: readonly Movement[];
  readonly before: Situation;
  readonly after: Situation;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: FightRefusal;
  /** The commands before the one that was refused. */
  readonly earlier: readonly FightCommand[];
  /** What could be offered in place of that one. Each is worked out only when it is asked for. */
  split(): Split | undefined;
  question(): Question | undefined;
}

export type Verdict = Accepted | Refused;

const MOST_COMMANDS = 1_000;

function admit(play: Play): void {
  const { now, user } = play;
  const { who, from, partOf, commands } = play.request;
  checkList(commands, "commands", MOST_COMMANDS);
  if (who === undefined) return;
  if (!now.table.pieceOf(who)) deny("gone");
  if (!user.owns(who)) deny("not-yours");
  const at = now.placeOf(who)?.at;
  if (from && at && !isSamePosition(from, at)) deny("moved");
  const isUnfinished = (entry: HistoryEntry) => entry.commands.some((each) => "passing" in each && each.passing);
  const parts = partOf ? now.history.standing.filter((entry) => entry.who === who && entry.partOf === partOf) : [];
  if (parts.length > 0) play.takeBack(parts.filter(isUnfinished));
}

/** A player teleports, or is granted a move, only by using an item that has that power. */
function checkPower({ user, request }: Play, { type }: FightCommand): void {
  if ((type === "teleport" || type === "power") && !user.isGM && !request.isMacro) deny("needs-power");
}

/** A player's client can move only its own tokens, and a rider must not be parted from its mount. */
function checkStranding({ now, user }: Play, { changes }: HistoryEntry): void {
  const [who] = changes.find(([id, aspect]) => aspect === "place" && !user.owns(id)) ?? [];
  if (who !== undefined && !now.table.hasGM) deny({ code: "stranded", who });
}

function run(play: Play): Verdict {
  const { request } = play;
  let [index, before] = [0, play.now];
  try {
    admit(play);
    for (; index < request.commands.length; index++) {
      const command = request.commands[index];
      checkObject(command, "command");
      before = play.now;
      checkPower(play, command);
      if (isOwnCommand(command)) handleOwn(play, command);
      play.commands.push(isOwnCommand(command) ? command : act(play, play.who, command));
    }
    if (play.effects.length > 0) releaseHolds(play);
    const entry = play.toEntry();
    checkStranding(play, entry);
    return {
      ok: true,
      entry,
      warnings: play.warnings,
      movements: play.movements,
      before: play.before,
      after: play.now,
    };
  } catch (error) {
    if (!(error instanceof RequestRefused)) throw error;
    const { who, company, commands } = request;
    const [command, refusal] = [commands.at(index), { who, ...error.refusal }];
    const turnOf = () =>
      who !== undefined && command && !isOwnCommand(command) ? before.turnOf(who, { company }) : undefined;
    return {
      ok: false,
      refusal,
      earlier: commands.slice(0, index),
      question: () => command && questionOn(before, who, turnOf(), command, refusal),
      split() {
        const turn = turnOf();
        return turn && command && splitAt(turn, command, refusal);
      },
    };
  }
}

/**
 * What a request would do, or why it is refused and what could be offered instead. It changes nothing and rolls
 * nothing: a request that lacks a die is refused as `dice-needed`, unless `roll` is there to give it.
 * @throws {InputError} if a command makes no sense.
 */
export const judge = (now: Situation, request: Request, roll?: Dice): Verdict =>
  run(new Play(now, request, false, roll));

/** The same, as far as this client's user knows the scene, and with every check passed. For rulers and buttons. */
export const foresee = (now: Situation, request: Request): Verdict => run(new Play(now, request, true));

/** Judges a request, with each die that it calls for rolled by the host. */
export async function judgeWithDice(
  nowOf: () => Situation,
  request: Request,
  roll: (formula: string) => Promise<Rolled>,
): Promise<Verdict> {
  for (let dice = request.dice ?? []; ;) {
    const verdict = judge(nowOf(), { ...request, dice });
    if (verdict.ok || verdict.refusal.formula === undefined) return verdict;
    dice = [...dice, { ...(await roll(verdict.refusal.formula)), formula: verdict.refusal.formula }];
  }
}
