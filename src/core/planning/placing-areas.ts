import type { Figure } from "../attack/battlefield.js";
import { underCover } from "../attack/circumstances.js";
import { chanceToHit } from "../attack/hits.js";
import { volumeOf } from "../attack/shapes.js";
import { type Body, cellCentresOf, gapBetween } from "../board/body.js";
import { areAllies, type Position } from "../creature/creature.js";
import { areaAt, isSparedBy, needsPlacing, shapeOf, shotAt } from "../fight/aiming.js";
import type { FightItem } from "../fight/table.js";
import { bestOf, type Candidate, type Tactic, type Option } from "./tactic.js";
import type { Planner } from "./planner.js";
import { archersFactor } from "./standing.js";
import type { Way, Ways } from "./ways.js";
import { worthOf } from "./worth.js";

/** How much worse it is to harm an ally than it is good to harm an enemy. */
const ALLY = 3;
/** What is left of an area's worth when those in it have time to move. */
const SEEN_COMING = 0.75;
/** So many enemies are aimed at, the nearest first, from at most so many places. */
const MOST_AIMED_AT = 6;
const MOST_PLACES = 12;
const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down]));

/** On each enemy, between each two, and as far to each side of one as still catches it. */
function aimsFor({ board }: Planner, item: FightItem, enemies: readonly Figure[]): (Position | undefined)[] {
  if (!item.area || !needsPlacing(item)) return [undefined];
  const { shape, size } = item.area;
  const cells = Math.max(1, Math.round(size / board.cellSize));
  const asides = {
    sphere: Math.floor(cells * Math.SQRT1_2),
    burst: cells,
    cube: (cells - 1) / 2,
    cone: 1,
    line: 0,
    wall: 0,
  };
  const aside = asides[shape];
  const corner = shape === "cube" ? aside : 0;
  const aims = enemies.flatMap(({ body }, index) => {
    const between = enemies
      .slice(0, index)
      .map(({ body: other }) => [other.column - body.column, other.row - body.row]);
    const offsets = [
      ...AROUND.map((step) => step.map((part) => part * aside)),
      ...between.map((step) => step.map((part) => part / 2)),
    ];
    return offsets.map(([across, down]): Position => {
      const [column, row] = [body.column + across - corner, body.row + down - corner];
      return [Math.round(column), Math.round(row), body.elevation];
    });
  });
  return [...new Map(aims.map((aim) => [aim.join(), aim])).values()];
}

/** Whether an aim may be within range. It errs on the long side. */
function mayReach({ board }: Planner, { area, range = board.cellSize }: FightItem, body: Body, at?: Position): boolean {
  if (!at || area?.shape === "cone" || area?.shape === "line") return true;
  const cells = board.tiling.distance(body.column, body.row, at[0], at[1]) - body.footprint.side;
  return cells * board.cellSize <= range + (area?.shape === "cube" ? area.size : 0);
}

/** What catching a creature is worth: less than nothing for an ally, or for one who is on neither side. */
function weighCaught(planner: Planner, item: FightItem, id: string, chance: number) {
  const { now, who, enemies, turn, wish } = planner;
  const { harm, worth } = worthOf(now, who, item, id, { chance, left: planner.leftOf(id) });
  const creature = now.creatureOf(id);
  const isEnemy = enemies.some((enemy) => enemy.creature.id === id);
  const isSpared = !isEnemy && (id === who || !creature?.side || areAllies(creature, turn.mover));
  return { harm, isEnemy, worth: isEnemy ? worth * (wish.target === id ? ALLY : 1) : isSpared ? -ALLY * worth : 0 };
}

const patienceFor = ({ action, wait }: Option) => (action.interruptible && wait > 0 ? SEEN_COMING : 1);

function weighArea(
  planner: Planner,
  option: Option,
  at: Position | undefined,
  way: Way | undefined,
): Tactic | undefined {
  const [{ who, wish }, [{ item, isDue }]] = [planner, option.strikes];
  const now = way?.command ? planner.now.supposing(who, way.at) : planner.now;
  const [area, user] = [way && areaAt(now, who, item, at), now.rollerOf(who)];
  if (!way || !area || area.refusal || !user || (wish.target && !area.creatures.includes(wish.target)))
    return undefined;
  const harms = new Map<string, number>();
  let worth = 0;
  for (const id of area.creatures) {
    const roller = now.rollerOf(id);
    const chance = roller ? chanceToHit(user, item, roller, underCover(area.covers[id])) : 0;
    const caught = weighCaught(planner, item, id, chance);
    harms.set(id, caught.isEnemy ? caught.harm : 0);
    worth += caught.worth;
  }
  if (worth <= 0) return undefined;
  const body = planner.bodyIn(way.at);
  const standing = item.range === undefined ? 1 : archersFactor(planner, body, false);
  const score = worth * patienceFor(option) * standing - way.cost;
  return { why: "area", way, score, option, aims: [{ item, isDue, at, cells: area.cells, harms }] };
}

/** Where it might stand: beside each enemy for an area that starts at its user, and else a move away on every side. */
function placesFor(planner: Planner, ways: Ways, { range }: FightItem, enemies: readonly Figure[]): Body[] {
  const { board, body: own } = planner;
  const gapAt = (body: Body) => Math.min(...enemies.map((enemy) => gapBetween(board, body, enemy.body)));
  const all = ways.around(own, Math.floor(ways.radius), ways.aloft(own.elevation));
  const ranked = all.map((body) => ({ body, gap: gapAt(body) })).sort((one, other) => one.gap - other.gap);
  const near = range === undefined ? ranked.slice(0, 2 * MOST_PLACES) : ranked;
  const stride = Math.ceil(near.length / MOST_PLACES);
  return near.flatMap(({ body }, index) => (index % stride ? [] : body));
}

/** The best use of an option that is one area. With `only`, from that one place. */
export function bestArea(planner: Planner, ways: Ways, option: Option, only?: Way, rival?: Tactic): Tactic | undefined {
  const [{ now, who, board, body: own, figures }, [{ item }]] = [planner, option.strikes];
  const far = ((item.range ?? 0) + (item.area?.size ?? 0)) / board.cellSize + (only ? Infinity : ways.radius);
  const enemies = planner.enemies
    .filter(({ body }) => gapBetween(board, own, body) <= far)
    .sort((one, other) => gapBetween(board, own, one.body) - gapBetween(board, own, other.body))
    .slice(0, MOST_AIMED_AT);
  if (enemies.length === 0) return rival;
  const aims = aimsFor(planner, item, enemies);
  const weightOf = (id: string) =>
    isSparedBy(item, planner.turn, id)
      ? 0
      : weighCaught(planner, item, id, shotAt(now, who, item, id)?.chance ?? 0).worth;
  const weighed = figures.map(({ creature, body }) => ({
    body,
    worth: weightOf(creature.id),
    centres: cellCentresOf(board, body),
  }));
  const ownWorth = weightOf(who);

  // Walls are left out of the guess.
  const candidatesAt = (body: Body, wayOf: () => Way | undefined): Candidate[] => {
    const everyone = [...weighed, { body, worth: ownWorth, centres: cellCentresOf(board, body) }];
    const cost = ways.guessAt(body);
    const factor = patienceFor(option) * (item.range === undefined ? 1 : archersFactor(planner, body, false));
    return aims.flatMap((at) => {
      const shape = shapeOf(item, at);
      if (!shape || !mayReach(planner, item, body, at)) return [];
      const volume = volumeOf(board, body, shape);
      let worth = 0;
      for (const each of everyone)
        if (each.centres.some((point) => volume.over(point)(each.body.level))) worth += each.worth;
      return worth > 0 ? { estimate: worth * factor - cost, weigh: () => weighArea(planner, option, at, wayOf()) } : [];
    });
  };
  const here = only ?? ways.stay;
  const best = bestOf(
    candidatesAt(planner.bodyIn(here.at), () => here),
    rival,
  );
  const isSettled = item.range !== undefined && best?.option === option && here.danger === 0;
  const most = weighed.reduce((sum, { worth }) => sum + Math.max(0, worth), 0) * patienceFor(option);
  if (only || isSettled || (best && best.score >= most)) return best;
  const places = placesFor(planner, ways, item, enemies);
  return bestOf(
    places.flatMap((body) => candidatesAt(body, () => ways.toBody(body))),
    best,
  );
}
