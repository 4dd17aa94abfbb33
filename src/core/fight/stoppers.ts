import type { FullPosition } from "../creature/creature.js";
import { chancesToActBefore } from "../ranks/cast-window.js";
import { isUnderWay, progressOf } from "../ranks/timeline.js";
import type { Turn } from "../turn.js";
import { areaAt, weaponOf } from "./aiming.js";
import { choicesOf, isInterruptible, itemOf, strikesOf } from "./items.js";
import { participantsOf, sideOf } from "./participants.js";
import type { Situation } from "./situation.js";

/** What is left of a turn under way, with a whole move for each turn still to start. Its action is kept to strike. */
function turnsOf(now: Situation, enemy: string, moves: number): Turn[] {
  const { timeline } = now.fight;
  const first = now.turnOf(enemy, { isFresh: !timeline || progressOf(timeline, enemy).stage !== "begun" });
  const turn = first && moves > 1 ? first.after({ type: "adjust", feet: (moves - 1) * first.left.speed }) : first;
  return [turn, turn?.after({ type: "stand" })].filter((each) => each !== undefined);
}

/** Whether a creature has an Interruptible action with a window still to come, in which it could be stopped. */
export function hasWindow(now: Situation, caster: string): boolean {
  const cast = now.castOf(caster);
  return cast !== undefined && cast.delay > 0 && (cast.stage === "declared" || cast.stage === "casting");
}

/** The enemies, of those that `mayJudge` names, who could strike a caster before its action resolves. */
export function stoppersOf(now: Situation, caster: string, mayJudge: (enemy: string) => boolean): string[] {
  const [{ timeline }, cast, side] = [now.fight, now.castOf(caster), sideOf(now, caster)];
  if (!timeline || !cast || !hasWindow(now, caster)) return [];
  return chancesToActBefore(timeline, participantsOf(now), cast).flatMap(
    ({ combatant: enemy, moves, longestDelay }) => {
      const isAlly = sideOf(now, enemy) === side && side !== "neutral";
      if (isAlly || !mayJudge(enemy) || now.has(enemy, "incapacitated")) return [];
      const weapons = choicesOf(now, enemy)
        .filter((item) => !isInterruptible(now, item))
        .flatMap((item) => strikesOf(now, enemy, item))
        .filter(({ delay }) => delay <= longestDelay)
        .map(({ item }) => item);
      const reaches = (turn: Turn) =>
        turn.others.some(({ id }) => id === caster) &&
        weapons.some((item) => turn.approach(caster, weaponOf(turn, item)));
      return weapons.length > 0 && turnsOf(now, enemy, moves).some(reaches) ? enemy : [];
    },
  );
}

/** An Interruptible area that has been aimed and has not yet landed. */
export interface ComingArea {
  readonly cells: readonly FullPosition[];
  /** Those in it now, as far as this user knows. */
  readonly caught: readonly string[];
  /** Until it starts, it is the caster's secret. */
  readonly hasStarted: boolean;
}

const coming = new WeakMap<Situation, Map<string, ComingArea | undefined>>();

export function comingAreaOf(now: Situation, caster: string): ComingArea | undefined {
  const known = coming.get(now) ?? new Map<string, ComingArea | undefined>();
  if (known.has(caster)) return known.get(caster);
  const cast = now.castOf(caster);
  const item = cast && itemOf(now, caster, cast.action);
  const area = item && areaAt(now, caster, item, now.fighterOf(caster).aim?.at);
  const hasStarted = isUnderWay(cast) || cast?.stage === "ready";
  coming.set(now, known.set(caster, area && { cells: area.cells, caught: area.creatures, hasStarted }));
  return known.get(caster);
}

/** Whether a creature at this place would have a cell in an area. */
export function isWithinArea(
  { board, mover, mount }: Turn,
  at: FullPosition,
  { cells }: Pick<ComingArea, "cells">,
): boolean {
  const body = { ...(mount ?? mover), at: [Math.round(at[0]), Math.round(at[1])] as const };
  const [under, level, { side }] = [board.cellsUnder(body), board.levelOf(at[2]), board.footprintFor(body)];
  return cells.some(([column, row, elevation]) => {
    const above = board.levelOf(elevation) - level;
    return above >= 0 && above < side && under.some((cell) => cell[0] === column && cell[1] === row);
  });
}

/** Those in a caster's area, of the ones that `mayJudge` names, who can move out of it before it lands. */
export function escapersOf(now: Situation, caster: string, mayJudge: (id: string) => boolean): string[] {
  const [{ timeline }, cast, area] = [now.fight, now.castOf(caster), comingAreaOf(now, caster)];
  if (!timeline || !cast || !area || !hasWindow(now, caster)) return [];
  const getsOut = (turn: Turn) =>
    turn
      .reach()
      .layer()
      .some(({ at }) => !isWithinArea(turn, at, area));
  return chancesToActBefore(timeline, participantsOf(now), cast).flatMap(({ combatant: id, moves }) =>
    area.caught.includes(id) && mayJudge(id) && turnsOf(now, id, moves).some(getsOut) ? id : [],
  );
}
