import { type Body, gapBetween } from "../board/body.js";
import type { Position } from "../creature/creature.js";
import { withExtraMove } from "../fight/walking.js";
import type { QuotedStep } from "../movement/quote.js";
import { bestOf, type Candidate, type Tactic } from "./tactic.js";
import type { Planner } from "./planner.js";
import { perilAt } from "./standing.js";
import { Ways } from "./ways.js";
import { threatOf } from "./worth.js";

// Moves with no attack at their end.

/** So many of the nearest enemies are tried for a way. */
const MOST_SOUGHT = 3;
/** A route keeps out of harm only as far as it can be paid for, so the search is lent this many feet. */
const LONG_MARCH = 1_000;
/** Places this many cells off the way are as good as on it, so that a group marches abreast. */
const ABREAST = 2;

/** Its ways with a Dash, if it has the action for one. */
export function dashing(planner: Planner, ways: Ways): Ways | undefined {
  const turn = ways.mayMove ? withExtraMove(planner.turn) : undefined;
  return turn && new Ways(planner, turn);
}

const goingTo = (ways: Ways, body: Body, why: Tactic["why"], worth: number): Candidate => ({
  estimate: worth - ways.guessAt(body),
  weigh() {
    const way = ways.toBody(body);
    return way && { why, way, score: worth - way.cost };
  },
});

/** The best of the moves that `find` gives for its fastest ways, with a Dash only if that move needs one. */
function atFullSpeed(planner: Planner, ways: Ways, find: (fastest: Ways) => Tactic | undefined): Tactic | undefined {
  const dash = dashing(planner, ways);
  const tactic = find(dash ?? ways);
  const command = tactic?.way.command;
  return command && { ...tactic, dashes: dash !== undefined && !ways.along(command) };
}

/** The steps to the first of these goals that has a way, over the bare ground, as if nobody else were there. */
function trailTo({ now, who }: Planner, goals: readonly Position[]): readonly QuotedStep[] {
  const bare = now.turnOf(who, { knowledge: "bare", isFresh: true });
  const turn = bare?.board.terrain.extremes.hasHarm ? bare.after({ type: "adjust", feet: LONG_MARCH }) : bare;
  for (const goal of goals) {
    const route = turn?.route(goal);
    if (turn && route) return turn.price(route.path, { overrule: true }).steps;
  }
  return [];
}

function march(planner: Planner, ways: Ways, goals: readonly Position[], why: Tactic["why"]): Tactic | undefined {
  const { board, now, who, body: own } = planner;
  const trail = ways.radius < 1 ? [] : trailTo(planner, goals);
  let feet = ways.turn.left.feet;
  const paid = trail.filter(({ cost }) => (feet -= cost) >= 0);
  const [end, next] = [paid.at(-1)?.at, trail.at(paid.length)?.at];
  const away = ({ column, row }: Body, [x, y]: Position) => board.tiling.span(column, row, x, y);
  // With no way there, it gets as near as the crow flies.
  const cellsGained = (body: Body) =>
    end
      ? paid.length + 1 - away(body, end) - (next ? away(body, next) / 2 : 0)
      : away(own, goals[0]) - away(body, goals[0]);
  // A whole move gained is worth the harm that it does in a round.
  const perCell = threatOf(now, who) / ways.radius;
  const aloft = ways.aloft((end ?? goals[0])[2] ?? own.elevation);
  const around = (centre: Body, radius: number) =>
    ways
      .around(centre, radius, aloft)
      .flatMap((body) => (cellsGained(body) > 0 ? goingTo(ways, body, why, perCell * cellsGained(body)) : []));
  const near = end && bestOf(around(planner.bodyIn(end), ABREAST));
  const best = near?.way.danger === 0 ? near : bestOf(around(own, Math.floor(ways.radius)), near);
  // It walks into harm only where that is the only way, and it can bear it.
  return best && best.way.danger < ways.stay.danger + planner.leftOf(who) / 2 ? best : undefined;
}

/** As far toward a goal as it can get. */
export const marchToward = (
  planner: Planner,
  ways: Ways,
  goals: readonly Position[],
  why: Tactic["why"],
): Tactic | undefined => atFullSpeed(planner, ways, (fastest) => march(planner, fastest, goals, why));

export function approach(planner: Planner, ways: Ways): Tactic | undefined {
  const { board, body: own, enemies, wish } = planner;
  const goals = enemies
    .filter(({ creature }) => (wish.target ?? creature.id) === creature.id)
    .sort((one, other) => gapBetween(board, own, one.body) - gapBetween(board, own, other.body))
    .slice(0, MOST_SOUGHT)
    .map(({ body: { column, row, elevation } }): Position => [column, row, elevation]);
  // One that cannot get at a flier waits under it.
  const below = goals.map(([column, row]): Position => [column, row]);
  return goals.length > 0 ? marchToward(planner, ways, [...goals, ...below], "approach") : undefined;
}

/** To the place that `merit` rates highest, less its danger, if that is better than staying. */
function retreat(planner: Planner, ways: Ways, why: Tactic["why"], merit: (body: Body) => number): Tactic | undefined {
  const { body: own } = planner;
  const places = ways.around(own, Math.floor(ways.radius), ways.aloft(own.elevation));
  const candidates = places.map((body) => goingTo(ways, body, why, merit(body)));
  const staying = { why, way: ways.stay, score: merit(own) - ways.stay.danger };
  const best = bestOf(candidates, staying);
  return best?.way.command && best;
}

/** Out of an area that is about to land, or off harmful ground. */
export function escape(planner: Planner, ways: Ways): Tactic | undefined {
  const toSafety = (each: Ways) => retreat(planner, each, "escape", () => 0);
  const walked = toSafety(ways);
  const run = walked?.way.danger === 0 ? undefined : atFullSpeed(planner, ways, toSafety);
  return run && run.score > (walked?.score ?? -Infinity) ? run : walked;
}

export function flee(planner: Planner, ways: Ways): Tactic | undefined {
  const { board, enemies, now } = planner;
  const threat = Math.max(...enemies.map(({ creature }) => threatOf(now, creature.id)));
  const gap = (body: Body) => Math.min(...enemies.map((enemy) => gapBetween(board, body, enemy.body)));
  return atFullSpeed(planner, ways, (fastest) => retreat(planner, fastest, "flee", (body) => (threat * gap(body)) / 2));
}

/** A skirmisher's step back, with what is left of its move once it has struck. */
export function withdraw(planner: Planner): Tactic | undefined {
  const threat = Math.max(0, ...planner.brawlers.map(({ creature }) => threatOf(planner.now, creature.id)));
  return retreat(planner, new Ways(planner), "attack", (body) => -threat * perilAt(planner, body));
}
