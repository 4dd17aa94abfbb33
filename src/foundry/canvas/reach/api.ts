import { type Cell, finish } from "../../../core/index.js";
import { readToken, type Subject } from "../../data/subject.js";
import { combatantOf } from "../../fight/holders.js";
import { stoppersIn } from "../../fight/stoppers.js";
import { isCharged, turnOf } from "../../fight/store.js";
import { type Reach, searchReach } from "./reach.js";
import { cellsThreatenedBy } from "./threat.js";

export const reachApi = {
  /** What the overlay shades for a token, as this user knows the scene. Empty while its moves are not charged. */
  reachOf(subject: Subject): Reach {
    const token = readToken(subject);
    const turn = isCharged(token) ? turnOf(token) : undefined;
    return turn ? finish(searchReach(turn)) : { move: [], extraMove: [] };
  },

  /** The cells that a token threatens. */
  threatOf: (subject: Subject): Cell[] => cellsThreatenedBy(readToken(subject)),

  /** The enemies who, as far as this user may know, could strike a caster before its action resolves. */
  stoppersOf(subject: Subject): TokenDocument.Implementation[] {
    const token = readToken(subject);
    const combat = combatantOf(token)?.parent;
    return (combat ? stoppersIn(combat) : []).flatMap(({ caster, able }) => (caster === token ? able : []));
  },
};
