import type { Body } from "../../board/body.js";
import { ALONE, type Company } from "../../board/crowd.js";
import type { Place, Space } from "../../board/space.js";
import type { Point } from "../../board/spec.js";
import type { State } from "../../movement/state.js";
import type { Label } from "./labels.js";
import type { Trip } from "./wayfinder.js";

/** The company in each place that a mover passes on the way straight up or down to a level. */
function* upOrDown({ crowd, board }: Space, from: Body, level: number): Generator<Company> {
  const { footprint, column, row } = from;
  for (let each = from.level; each !== level;) {
    each += Math.sign(level - each);
    yield crowd.companyOf({ footprint, column, row, level: each, elevation: each * board.cellSize });
  }
}

/** The same for the halts of a level line, as pricing has them. Outside the shares in `parts` nobody is near. */
function* across(space: Space, from: Body, to: Point, parts: readonly (readonly number[])[]): Generator<Company> {
  const { footprint, level, elevation } = from;
  for (const [column, row, share] of space.line(from, ...to, 0)) {
    const isNear = parts.some((part) => share >= part[0] && share <= part[1]);
    yield isNear ? space.crowd.companyOf({ footprint, column, row, level, elevation }) : ALONE;
  }
}

function provokesThrough({ crowd }: Space, first: Company, ...parts: Iterable<Company>[]): boolean {
  let before = first;
  for (const part of parts) {
    for (const company of part) {
      if (crowd.provoked(before, company).length) return true;
      before = company;
    }
  }
  return false;
}

/** Whether a trip provokes. It looks only at the parts near an enemy, and at those of the tree only once. */
export function provokesOn({ space, place: start }: State, { tree, last }: Trip, goal: Place): boolean {
  const { stratum } = tree.chart;
  const isAloft = stratum.elevation !== undefined;
  const provokesFrom = (from: Label, x: number, y: number, isLast: boolean): boolean => {
    const { going, parent } = from;
    from.provokes ??= parent !== undefined && provokesFrom(parent, from.x, from.y, false);
    if (from.provokes) return true;
    const parts = tree.bystanders.threatsAlong(going, from.x, from.y, x, y);
    if (parts.length === 0) return false;
    const { level, elevation } = going;
    const bodyAt = ([column, row]: Point): Body => ({ footprint: space.footprint, column, row, level, elevation });
    const [first, end] = [bodyAt(stratum.positionOf(from.x, from.y)), stratum.positionOf(x, y)];
    return provokesThrough(
      space,
      parent ? space.crowd.companyOf(first) : start.company,
      isAloft && !parent ? upOrDown(space, start, level) : [],
      across(space, first, end, parts),
      isAloft && isLast ? upOrDown(space, bodyAt(end), goal.level) : [],
    );
  };
  return tree.bystanders.hasThreats && provokesFrom(last, ...space.middleOf(goal), true);
}
