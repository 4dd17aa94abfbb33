import { openingsIn } from "../ranks/cast-window.js";
import { progressOf } from "../ranks/timeline.js";
import type { Turn } from "../turn.js";
import { choicesOf, isInterruptible, strikesOf } from "./items.js";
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
  return openingsIn(timeline, participantsOf(now), cast).flatMap(({ combatant: enemy, moves, longestDelay }) => {
    const isAlly = sideOf(now, enemy) === side && side !== "neutral";
    if (isAlly || !mayJudge(enemy) || now.has(enemy, "incapacitated")) return [];
    const weapons = choicesOf(now, enemy)
      .filter((item) => !isInterruptible(now, item))
      .flatMap((item) => strikesOf(now, enemy, item))
      .filter(({ delay }) => delay <= longestDelay)
      .map(({ item: { range, reach } }) => (range === undefined ? { reach } : { range }));
    const reaches = (turn: Turn) =>
      turn.others.some(({ id }) => id === caster) && weapons.some((weapon) => turn.approach(caster, weapon));
    return weapons.length > 0 && turnsOf(now, enemy, moves).some(reaches) ? enemy : [];
  });
}
