import { CHECKS, type Check } from "../data/bonuses.js";
import { readSubject, refuseArgument, type Subject } from "../data/subject.js";
import { isUsable } from "../data/item-kinds.js";
import { rollCheck } from "./checks.js";
import { edgeOf, EDGES, type D20Result, type Edge } from "./d20.js";
import type { Outcome } from "./outcomes.js";
import { useItem } from "./use.js";

interface RollOptions {
  edge?: Edge;
  /** A click or key press, whose modifier keys choose the edge. */
  event?: Event;
}

function readEdge({ edge, event }: RollOptions): Edge | undefined {
  if (edge !== undefined && !EDGES.includes(edge)) refuseArgument("edge", edge);
  return edge ?? edgeOf(event);
}

export const rollsApi = {
  /** Uses the weapon, spell, action or power with this name or id, on `targets` or else the user's targets. */
  async useItem(
    who: Subject,
    item: string,
    options: RollOptions & { targets?: Subject[] } = {},
  ): Promise<Outcome[] | undefined> {
    const { actor, token } = readSubject(who);
    const found = actor.items.find((each) => isUsable(each) && (each.id === item || each.name === item));
    if (options.targets !== undefined && !Array.isArray(options.targets)) refuseArgument("targets", options.targets);
    const targets = options.targets?.flatMap((target) => readSubject(target, "targets").token ?? []);
    return useItem(found ?? refuseArgument("item", item), { token, targets, edge: readEdge(options) });
  },

  /** Rolls an ability ("wisdom"), a save ("wisdomSave") or a skill ("athletics"). */
  async rollCheck(who: Subject, check: Check, options: RollOptions & { difficulty?: number } = {}): Promise<D20Result> {
    const { actor, token } = readSubject(who);
    const { difficulty } = options;
    if (!CHECKS.includes(check)) refuseArgument("check", check);
    if (difficulty !== undefined && !Number.isFinite(difficulty)) refuseArgument("difficulty", difficulty);
    return rollCheck(actor, check, { token, difficulty, edge: readEdge(options) });
  },
};
