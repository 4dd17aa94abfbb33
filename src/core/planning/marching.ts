import { type Body, gapBetween } from "../board/body.js";
import type { FullPosition, Position } from "../creature/creature.js";
import { withExtraMove } from "../fight/walking.js";
import { bestOf, type Candidate, type Choice } from "./choice.js";
import type { Planner } from "./planner.js";
import { exposureAt } from "./standing.js";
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

const goingTo = (ways: Ways, body: Body, why: Choice["why"], worth: number): Candidate => ({
  estimate: worth - ways.guessAt(body),
  weigh() {
    const way = ways.toBody(body);
    return way && { why, way, score: worth - way.cost };
  },
});

/** Takes the Dash back where the move needs none. */
function withoutNeedlessDash(choice: Choice | undefined, ways: Ways, dash: Ways | undefined): Choice | undefined {
  const command = choice?.way.command;
  if (!choice || !command) return undefined;
  return { ...choice, dashes: dash !== undefined && !ways.along(command) };
}

/** The steps to the nearest of these places over the bare ground, as if nobody were in the way. */
function trailTo({ now, who }: Planner, goals: readonly Position[]): readonly FullPosition[] {
  const bare = now.turnOf(who, { knowledge: "bare", isFresh: true });
  const turn = bare?.board.terrain.extremes.hasHarm ? bare.after({ type: "adjust", feet: LONG_MARCH }) : bare;
  for (const goal of goals) {
    const route = turn?.route(goal);
    if (route) return route.path;
  }
  return [];
}

/** As far toward a goal as it can get. */
export function marchToward(
  planner: Planner,
  ways: Ways,
  goals: readonly Position[],
  why: Choice["why"],
): Choice | undefined {
  const { board, now, who, body: own } = planner;
  const dash = dashing(planner, ways);
  const fastest = dash ?? ways;
  if (fastest.radius < 1) return undefined;
  const trail = trailTo(planner, goals);
  const steps =
    trail.length > 0
      ? now.turnOf(who, { knowledge: "bare", isFresh: true })?.price(trail, { overrule: true }).steps
      : [];
  let feet = fastest.turn.left.feet;
  const paid = steps?.filter(({ cost }) => (feet -= cost) >= 0) ?? [];
  // With no way there, it gets as near as the crow flies.
  const [end, next] = paid.length > 0 ? [paid[paid.length - 1].at, steps?.[paid.length]?.at] : [goals[0]];
  const away = ({ column, row }: Body, [x, y]: Position) => board.tiling.span(column, row, x, y);
  const left = (body: Body) => away(body, end) + (next ? away(body, next) / 2 : 0);
  const anchor = planner.bodyAt(
    end[0],
    end[1],
    board.levelOf(end[2] ?? own.elevation),
    fastest.aloft(end[2] ?? own.elevation),
  );
  // A cell gained is worth this share of the harm that it could do in a round.
  const gain = threatOf(now, who) / fastest.radius;
  const worthOf = (body: Body) => gain * (paid.length > 0 ? paid.length - left(body) + 1 : left(own) - left(body));
  const from = (centre: Body, radius: number) =>
    fastest
      .around(centre, radius, fastest.aloft(anchor.elevation))
      .flatMap((body) => (worthOf(body) > 0 ? goingTo(fastest, body, why, worthOf(body)) : []));
  const near = paid.length > 0 ? bestOf(from(anchor, ABREAST)) : undefined;
  const best = near && near.way.danger === 0 ? near : bestOf(from(own, Math.floor(fastest.radius)), near);
  // It walks into harm only where that is the only way, and it can bear it.
  const isBearable = best && best.way.danger < ways.stay.danger + planner.leftOf(who) / 2;
  return withoutNeedlessDash(isBearable ? best : undefined, ways, dash);
}

export function approach(planner: Planner, ways: Ways): Choice | undefined {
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
function retreat(planner: Planner, ways: Ways, why: Choice["why"], merit: (body: Body) => number): Choice | undefined {
  const { body: own } = planner;
  const places = ways.around(own, Math.floor(ways.radius), ways.aloft(own.elevation));
  const candidates = places.map((body) => goingTo(ways, body, why, merit(body)));
  const staying = { why, way: ways.stay, score: merit(own) - ways.stay.danger };
  const best = bestOf(candidates, staying);
  return best?.way.command && best;
}

/** Out of an area that is about to land, or off harmful ground. */
export function escape(planner: Planner, ways: Ways): Choice | undefined {
  const walked = retreat(planner, ways, "escape", () => 0);
  const dash = walked?.way.danger === 0 ? undefined : dashing(planner, ways);
  const run =
    dash &&
    withoutNeedlessDash(
      retreat(planner, dash, "escape", () => 0),
      ways,
      dash,
    );
  return run && run.score > (walked?.score ?? -Infinity) ? run : walked;
}

export function flee(planner: Planner, ways: Ways): Choice | undefined {
  const { board, enemies, now } = planner;
  const dash = dashing(planner, ways);
  const threat = Math.max(...enemies.map(({ creature }) => threatOf(now, creature.id)));
  const gap = (body: Body) => Math.min(...enemies.map((enemy) => gapBetween(board, body, enemy.body)));
  return withoutNeedlessDash(
    retreat(planner, dash ?? ways, "flee", (body) => (threat * gap(body)) / 2),
    ways,
    dash,
  );
}

/** A skirmisher's step back, with what is left of its move once it has struck. */
export function withdraw(planner: Planner): Choice | undefined {
  const threat = Math.max(0, ...planner.brawlers.map(({ creature }) => threatOf(planner.now, creature.id)));
  return retreat(planner, new Ways(planner), "attack", (body) => -threat * exposureAt(planner, body));
}
