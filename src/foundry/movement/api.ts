import { readToken, type Subject } from "../data/subject.js";
import { addGuard } from "./extensions.js";
import { perform } from "./perform.js";
import { registerRuleSet } from "./settings.js";
import { movementLeft, movesThisTurn } from "./summary.js";
import { turnOf } from "./turns.js";
import { undo } from "./undo.js";

/** Lets a function of a TokenDocument take a Token or an Actor too. */
const ofSubject =
  <Rest extends unknown[], Result>(work: (token: TokenDocument.Implementation, ...rest: Rest) => Result) =>
  (subject: Subject, ...rest: Rest): Result =>
    work(readToken(subject), ...rest);

export const movementApi = {
  /** A token's `Turn` as this user knows the scene, for prices, routes and reach. */
  turnOf: ofSubject((token) => turnOf(token)),
  /** Has a token do one of the rules' commands, or several as one. */
  perform: ofSubject(perform),
  /** Takes back the last thing that a token did this turn. */
  undo: ofSubject(undo),
  movementLeft: ofSubject(movementLeft),
  movesThisTurn: ofSubject(movesThisTurn),
  addGuard,
  registerRuleSet,
};
