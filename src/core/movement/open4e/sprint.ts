import { has, withStance } from "../../creature/creature.js";
import { withHindrance } from "../allowances.js";
import { refuse, type Draft } from "../draft.js";
import { isImmobile } from "../gait.js";
import type { Handler } from "../rule-set.js";
import { leaveStance } from "../settling.js";
import { travel } from "../travel.js";
import { gaits, PACE, pooledAllowance } from "./budget.js";
import { pacesWon } from "./checks.js";

const LEAST_PACES = 4;

export const sprint: Handler<"sprint"> = (draft, command) => {
  const { path } = command;
  if (draft.mover.stance?.kind === "sprint") refuse("not-applicable", "already-sprinting");
  if (has(draft.mover, "prone")) refuse("prone");
  if (isImmobile(draft.mover)) draft.object({ code: "immobile" });
  leaveStance(draft);

  if (path?.length) {
    draft.begin("none");
    travel(draft, { ...command, path }, [
      withHindrance(draft, pooledAllowance(draft, "move", gaits(draft), 1), "move"),
    ]);
  }
  const hasMoved = path ? path.length > 0 : draft.tally.activity === "move";
  if (!hasMoved) draft.spend("move");
  if (path || hasMoved) draft.begin("none");
  else draft.begin("granted-move", draft.mover.speeds.walk);
  // It may have tripped on the way.
  if (has(draft.mover, "prone")) return;

  const check = draft.roll(draft.mover, "sprint");
  const paces = pacesWon(check.total);
  draft.events.push({ ...check, paces });
  draft.update(draft.mover, (mover) => withStance(mover, { kind: "sprint", bonus: paces * PACE }));
};

/** At the end of a turn a sprinter either has slowed down, or must endure. */
export function tire(draft: Draft): void {
  const { mover } = draft;
  if (mover.stance?.kind !== "sprint") return;
  const difficulty = Math.floor((draft.tally.paces * draft.board.cellSize) / PACE + 1e-6);
  if (difficulty < LEAST_PACES) return leaveStance(draft);
  const check = draft.roll(mover, "fatigue", { difficulty });
  draft.events.push(check);
  if (check.result === "failure") draft.events.push({ type: "damage", who: mover.id, dice: "1d4", cause: "fatigue" });
}
