import {
  CHECK_NAMES,
  type CheckName,
  choicesOf,
  type Command,
  type Edge,
  EDGES,
  FIGHT_COMMANDS,
  FIRST_RANK,
  type Forecast,
  InputError,
  LAST_RANK,
  mayPropose,
  type Position,
  type Proposal,
  type Rest,
  RESTS,
} from "../../core/index.js";
import { isUsable } from "../data/item-kinds.js";
import { readSubject, readToken, refuseArgument, type Subject } from "../data/subject.js";
import { isRepeatedClick } from "../host/clicks.js";
import { localize } from "../host/text.js";
import type { TargetData } from "./card-data.js";
import { rollCheck } from "./checks.js";
import { type D20Result, edgeOf } from "./dice.js";
import { runForecast } from "./forecasting.js";
import { addGuard } from "./guards.js";
import { combatantOf, idOf, type Token } from "./holders.js";
import { perform, type PerformOptions } from "./perform.js";
import { playProposals, proposalsFor } from "./proposals.js";
import { chooseTurn, declare } from "./rounds.js";
import { registerRuleSet } from "./settings.js";
import { allSaved, type Seat, seatOf, situationOf, turnOf } from "./store.js";
import { movementLeft, movesThisTurn } from "./summary.js";
import { undo } from "./undo.js";
import { useItem } from "./use.js";

/** Lets a function of a TokenDocument take a Token or an Actor too. */
const ofSubject =
  <Rest extends unknown[], Result>(work: (token: Token, ...rest: Rest) => Result) =>
  (subject: Subject, ...rest: Rest): Result =>
    work(readToken(subject), ...rest);

function readCombatant(who: Subject): Combatant.Implementation {
  const { actor, token } = readSubject(who);
  const combatant = token && combatantOf(token);
  return combatant?.isOwner ? combatant : refuseArgument("token", actor.name);
}

const readRank = (field: string, rank: number): number =>
  Number.isInteger(rank) && rank >= FIRST_RANK && rank <= LAST_RANK ? rank : refuseArgument(field, rank);

interface RollOptions {
  edge?: Edge;
  /** A click or key press, whose modifier keys choose the edge. */
  event?: Event;
}

function readEdge({ edge, event }: RollOptions): Edge | undefined {
  if (edge !== undefined && !EDGES.includes(edge)) refuseArgument("edge", edge);
  return edge ?? edgeOf(event);
}

async function performRuled(token: Token, command: Command | Command[], { quiet, overrule }: PerformOptions = {}) {
  const own = [command].flat().find((each) => each?.type in FIGHT_COMMANDS);
  if (own) refuseArgument("type", own.type);
  const result = await perform(token, command, { quiet, overrule, isMacro: true });
  return result.ok ? { ok: true, events: result.events } : result;
}

/** A proposal is made from all that the GM knows. */
function checkIsGM(): void {
  if (!game.user.isGM) throw new InputError(localize("FLEETFOOT.FightRefusal.only-gm"));
}

function readProposed(who: Subject): [Seat, string] {
  checkIsGM();
  const token = readToken(who);
  const [seat, id] = [seatOf(token), token.id ?? ""];
  return mayPropose(seat.client.now, id) ? [seat, id] : refuseArgument("token", token.name);
}

export const fightApi = {
  fightOf: ofSubject((token) => situationOf(token)),
  turnOf: ofSubject((token) => turnOf(token)),
  perform: ofSubject(performRuled),
  undo: ofSubject((token) => undo(token)),
  movementLeft: ofSubject(movementLeft),
  movesThisTurn: ofSubject(movesThisTurn),
  addGuard,
  registerRuleSet,
  allSaved,

  async declareAction(who: Subject, item: string, { start }: { start?: number } = {}): Promise<boolean> {
    const combatant = readCombatant(who);
    const choice = choicesOf(situationOf(readToken(who)), idOf(combatant)).find(({ id, name }) =>
      [id, name].includes(item),
    );
    return declare(combatant, (choice ?? refuseArgument("item", item)).id, {
      start: start === undefined ? start : readRank("start", start),
    });
  },

  waitUntil: async (who: Subject, rank: number): Promise<boolean> =>
    chooseTurn([readCombatant(who)], "wait", readRank("rank", rank)),

  finishTurn: async (who: Subject): Promise<boolean> => chooseTurn([readCombatant(who)], "done"),

  async useItem(
    who: Subject,
    item: string,
    options: RollOptions & { targets?: Subject[]; at?: Position } = {},
  ): Promise<TargetData[] | undefined> {
    const { actor, token } = readSubject(who);
    const found = actor.items.find((each) => isUsable(each) && (each.id === item || each.name === item));
    if (options.targets !== undefined && !Array.isArray(options.targets)) refuseArgument("targets", options.targets);
    const targets = options.targets?.flatMap((target) => readSubject(target, "targets").token ?? []);
    if (isRepeatedClick(options.event)) return undefined;
    return useItem(found ?? refuseArgument("item", item), {
      token,
      targets,
      at: options.at,
      edge: readEdge(options),
      asks: options.event !== undefined,
    });
  },

  async rollCheck(
    who: Subject,
    check: CheckName,
    options: RollOptions & { difficulty?: number } = {},
  ): Promise<D20Result> {
    const { actor, token } = readSubject(who);
    const { difficulty } = options;
    if (!CHECK_NAMES.includes(check)) refuseArgument("check", check);
    if (difficulty !== undefined && !Number.isFinite(difficulty)) refuseArgument("difficulty", difficulty);
    return rollCheck(actor, check, { token, difficulty, edge: readEdge(options) });
  },

  async rest(who: Subject, length: Rest): Promise<boolean> {
    const { actor, token } = readSubject(who);
    if (!RESTS.includes(length)) refuseArgument("length", length);
    return (await perform(token ?? actor, { type: "rest", length })).ok;
  },

  proposeTurn(who: Subject): Proposal {
    const [seat, id] = readProposed(who);
    return proposalsFor(seat, [id])[0];
  },

  playTurn: async (who: Subject): Promise<boolean> => {
    const [seat, id] = readProposed(who);
    return playProposals(seat, [id]);
  },

  async forecast(options: { fights?: number; seed?: number } = {}): Promise<Forecast | undefined> {
    checkIsGM();
    return runForecast(game.combat ?? refuseArgument("combat", game.combat), options);
  },

  /** Gives the change really made. */
  async changeHitPoints(who: Subject, amount: number): Promise<number> {
    if (!Number.isInteger(amount)) refuseArgument("amount", amount);
    const { actor, token } = readSubject(who);
    const id = (token ?? actor).id ?? "";
    const result = await perform(token ?? actor, { type: "hit-points", amount });
    if (!result.ok) return 0;
    const { before, after } = result.verdict;
    return (after.hitPointsOf(id) ?? 0) - (before.hitPointsOf(id) ?? 0);
  },
};
