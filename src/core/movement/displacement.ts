import { DIAGONAL } from "../board/meets.js";
import { CARRIED, type Place, type Space } from "../board/space.js";
import { bearingAt, destination, traceLeg } from "../board/trace.js";
import { checkPosition } from "../creature/check-creature.js";
import { withStance, type Creature, type Position } from "../creature/creature.js";
import { checkOptionalNumber } from "../validate.js";
import type { ActionCost } from "./commands.js";
import { refuse, type Draft } from "./draft.js";
import { fall, isAirborne, isOffGround, staysAloft } from "./falling.js";
import { suffer, sufferedAlong, sufferInPlace } from "./harm.js";
import { nearestOpen } from "./landing.js";
import type { CommandDefinition, Handler } from "./rule-set.js";
import { regainGuard, settle } from "./settling.js";
import { alternates, costOf, lengthsOf, longBit, PLAIN_RATE } from "./step-cost-table.js";
import { arrive } from "./travel.js";

/** The mover's own space, and where it is in it. A rider that is moved by itself leaves its mount. */
function alone(draft: Draft): { space: Space; from: Place } {
  const space = draft.spaceOf(withStance(draft.mover, null), CARRIED);
  return { space, from: space.standing(draft.mover.at) };
}

function putDown(draft: Draft, place: Place): void {
  if (draft.mover.stance?.kind === "ride") {
    draft.update(draft.mover, (rider) => withStance(rider, null));
    draft.events.push({ type: "dismount", who: draft.mover.id });
  }
  arrive(draft, draft.mover, place);
}

function comeToRest(draft: Draft): void {
  regainGuard(draft);
  settle(draft, true);
}

/** Pushes a creature along waypoints until something other than a creature stops it, and books the harm on the way. Returns the places passed. */
export function push(
  draft: Draft,
  mover: Creature,
  path: readonly Position[],
  goesOn: (place: Place) => boolean = () => true,
): Place[] {
  const space = draft.spaceOf(withStance(mover, null), CARRIED, []);
  const places = [space.standing(mover.at)];
  const enter = (place: Place): boolean =>
    space.meet(places[places.length - 1], place) >= 0 && goesOn(place) && places.push(place) > 0;
  path.every((waypoint) => traceLeg(space, places[places.length - 1], waypoint, "leap").every(enter));
  suffer(draft, mover, sufferedAlong(draft.spaceOf(mover), places, draft.tally.harmed).flat());
  return places.slice(1);
}

export const force: Handler<"force"> = (draft, { path }) => {
  const places = push(draft, draft.mover, path);
  const last = places.at(-1);
  if (!last) return;
  draft.path = places.map((place) => place.position);
  putDown(draft, last);
  if (draft.options.falling && isOffGround(last) && !staysAloft(draft.mover, last)) fall(draft, draft.mover);
  comeToRest(draft);
};

export const place: Handler<"place"> = (draft, { to }) => {
  const { space, from } = alone(draft);
  const target = destination(space, from, to, bearingAt(from, isAirborne(draft.mover, from)));
  putDown(draft, space.standing(target.position));
  comeToRest(draft);
};

/** The length of the straight way between two places by the board's diagonal rule, in feet. */
function distanceBetween({ board }: Space, from: Place, to: Place): number {
  const steps = board.tiling.distance(from.column, from.row, to.column, to.row);
  const diagonals =
    board.grid === "square" ? Math.min(Math.abs(to.column - from.column), Math.abs(to.row - from.row)) : 0;
  const doubled = alternates(board) ? Math.floor((diagonals + Number(longBit(board, 0) > 0)) / 2) : 0;
  const onGrid = steps + diagonals * (lengthsOf(board, DIAGONAL)[0] - 1) + doubled;
  const across = board.grid === "gridless" ? board.tiling.span(from.column, from.row, to.column, to.row) : onGrid;
  return costOf(board, PLAIN_RATE, [across, Math.abs(to.level - from.level)]);
}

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
