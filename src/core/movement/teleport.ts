import { type Place, type Space } from "../board/space.js";
import { bearingAt, destination } from "../board/trace.js";
import { checkPosition } from "../creature/check-creature.js";
import { checkOptionalNumber } from "../validate.js";
import type { ActionCost } from "./commands.js";
import { alone, putDown } from "./displacement.js";
import { refuse } from "./draft.js";
import { isAirborne } from "./falling.js";
import { sufferInPlace } from "./harm.js";
import { nearestOpen } from "./landing.js";
import type { CommandDefinition } from "./rule-set.js";
import { regainGuard, settle } from "./settling.js";
import { costOf, lengthOnSquares, PLAIN_RATE } from "./step-cost-table.js";

/** How far it carries a creature, in feet. An attack's range is shorter for a big one, since it counts from the edge. */
function distanceBetween({ board }: Space, from: Place, to: Place): number {
  const across = board.tiling.isHex
    ? board.tiling.distance(from.column, from.row, to.column, to.row)
    : lengthOnSquares(board, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return costOf(board, PLAIN_RATE, [across, Math.abs(to.level - from.level)]);
}

/** Only what lies between counts, unlike for an attack's line: a teleport may be aimed into rock, and then goes wrong. */
function canSee(space: Space, from: Place, to: Place): boolean {
  const eyes = (space.footprint.side * space.board.cellSize) / 2;
  const highest = Math.max(from.elevation, to.elevation) + eyes;
  if (space.board.walls.cutOff(space.middleOf(from), space.middleOf(to), highest, (wall) => !wall.seeThrough))
    return false;
  const between = space
    .line(from, to.column, to.row, 0)
    .slice(0, -1)
    .map(([column, row]) => space.board.cellAt(space.middleOf({ column, row })));
  return between
    .map((cell) => space.board.groundAt(...cell))
    .every((ground) => !ground || (!ground.solid && ground.bed < highest));
}

/** A teleport as a rule set has it: what it costs unless told otherwise, and whether a blocked one still arrives. */
export const teleport = (usual: { cost: ActionCost; displaces: boolean }): CommandDefinition<"teleport"> => ({
  check({ to, range }, onGrid) {
    checkPosition(to, "to", onGrid);
    checkOptionalNumber(range, "range", { min: 0 });
  },
  cost: usual.cost,
  abandonsCast: true,
  handle(draft, command) {
    const { to, range = Infinity } = command;
    const { space, from } = alone(draft);
    const target = destination(space, from, to, bearingAt(from, isAirborne(draft.mover, from)));
    if (!command.overrule && distanceBetween(space, from, target) > range + 1e-6) refuse("out-of-range");
    if (!command.overrule && command.needsSight && !canSee(space, from, target)) refuse("out-of-range", "no-sight");

    const arrival = space.isOpen(target)
      ? target
      : usual.displaces || command.displaces
        ? nearestOpen(space, target, from)
        : undefined;
    draft.events.push({ type: "teleport", result: arrival === target ? "arrived" : arrival ? "displaced" : "failed" });
    if (!arrival) return;
    putDown(draft, arrival);
    sufferInPlace(draft, draft.mover);
    regainGuard(draft);
    settle(draft);
  },
});
