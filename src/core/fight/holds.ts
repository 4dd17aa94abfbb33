import { canHit, rangesOf } from "../attack/aim.js";
import { reachDistance } from "../attack/distance.js";
import { bodyOf, gapBetween } from "../board/body.js";
import { TOUCHING } from "../board/crowd.js";
import type { FullPosition } from "../creature/creature.js";
import { idWithTerms, type Status, type StatusEffect } from "../creature/statuses.js";
import type { Save, Terms } from "../creature/terms.js";
import { aspectsOf } from "./fight.js";
import { befall } from "./moving.js";
import type { Play } from "./play.js";
import type { Situation } from "./situation.js";

/** Each side of a grapple has a status that names the other. */
const COUNTERPARTS: { readonly [status in Status]?: Status } = { grappled: "grappling", grappling: "grappled" };

function bodiesOf(now: Situation, holder: string, held: string, at?: FullPosition) {
  const [one, other, board] = [
    now.creatureOf(holder),
    now.creatureOf(held),
    now.table.surroundingsOf(holder, "bare")?.board,
  ];
  if (!one || !other || !board) return undefined;
  return { board, holder: one, from: bodyOf(board, one), to: bodyOf(board, { ...other, at: at ?? other.at }) };
}

/** Two actors with no tokens are never parted. */
function isWithinHold(now: Situation, holder: string, held: string, reach = 0, at?: FullPosition): boolean {
  const pair = bodiesOf(now, holder, held, at);
  return !pair || canHit(pair.board, pair.from, pair.to, rangesOf(pair.board, pair.holder, { reach }));
}

export function seize(play: Play, holder: string | undefined, held: string, escape: Save): void {
  if (holder === undefined || holder === held || !play.now.rollerOf(holder)) return;
  const pair = bodiesOf(play.now, holder, held);
  const reach = pair ? Math.max(pair.board.cellSize, reachDistance(pair.board, pair.from, pair.to)) : 0;
  const give = (who: string, status: Status, source: string, terms: Terms) => {
    const effect = { id: idWithTerms(status, { source }), status, terms: { source, reach, ...terms } };
    play.emit({ kind: "inflict", who, effect });
  };
  give(held, "grappled", holder, { escape });
  give(holder, "grappling", held, { isSustained: true });
}

function hasEnded(now: Situation, who: string, { status, terms = {} }: StatusEffect): boolean {
  const [counterpart, { source, reach, isSustained }] = [COUNTERPARTS[status], terms];
  if (isSustained && (now.has(who, "incapacitated") || now.isDefeated(who))) return true;
  if (!counterpart || source === undefined) return false;
  const isMutual = now.effectsOf(source).some((each) => each.status === counterpart && each.terms?.source === who);
  return !isMutual || !now.table.pieceOf(source) || (status === "grappling" && !isWithinHold(now, who, source, reach));
}

/** Ends the grapples and zones that what has just happened leaves nothing to keep up. */
export function releaseHolds(play: Play): void {
  const touched = new Set<string>();
  const addCounterparts = (effects: readonly StatusEffect[] = []) => {
    for (const { status, terms } of effects) if (COUNTERPARTS[status] && terms?.source) touched.add(terms.source);
  };
  for (const effect of play.effects) for (const [who] of aspectsOf(effect)) touched.add(who);
  if (play.request.who !== undefined) touched.add(play.request.who);
  for (const who of [...touched]) {
    addCounterparts(play.before.effectsOf(who));
    addCounterparts(play.before.fighterOf(who).statuses);
  }
  for (const effect of play.effects) if (effect.kind === "statuses") addCounterparts(effect.removed);
  // The holder's side is judged first, and the held one's follows from it.
  for (const who of [...touched, ...touched]) {
    const removed = play.now.effectsOf(who).filter((effect) => effect.terms && hasEnded(play.now, who, effect));
    if (removed.length > 0) play.emit({ kind: "statuses", who, added: [], removed });
  }
}

/** Brings those whom a creature holds along the way that it has just gone, as far as keeps them in its grip. */
export function dragHeld(play: Play, holder: string, way: readonly FullPosition[]): void {
  for (const { status, terms: { source: held, reach } = {} } of play.now.effectsOf(holder)) {
    const [{ now }, start] = [play, held === undefined ? undefined : play.now.placeOf(held)?.at];
    if (status !== "grappling" || held === undefined || !start) continue;
    const others = now.table.surroundingsOf(held, "true")?.others.filter((id) => id !== held && !now.isDefeated(id));
    const isFree = (at: FullPosition) =>
      (others ?? []).every((other) => {
        const pair = bodiesOf(now, other, held, at);
        return !pair || gapBetween(pair.board, pair.from, pair.to) > -TOUCHING;
      });
    const inGrip = [start, ...way].map((at) => isWithinHold(now, holder, held, reach, at));
    const free = [start, ...way].findIndex((at, index) => inGrip[index] && isFree(at));
    const steps = free < 0 ? inGrip.indexOf(true) : free;
    if (steps > 0) befall(play, held, { type: "force", path: way.slice(0, steps) });
  }
}
