import type { Figure } from "../attack/battlefield.js";
import { type Body, gapBetween } from "../board/body.js";
import { reachInCells, TOUCHING } from "../board/crowd.js";
import { areAllies, type FullPosition } from "../creature/creature.js";
import { isMeasured, shotAt, weaponOf } from "../fight/aiming.js";
import { itemOf } from "../fight/items.js";
import { participantOf } from "../fight/participants.js";
import type { FightItem } from "../fight/table.js";
import { castRanks } from "../ranks/row-events.js";
import { isUnderWay, rankReached } from "../ranks/timeline.js";
import { type Aiming, bestOf, type Candidate, type Tactic, type Option } from "./tactic.js";
import type { Planner } from "./planner.js";
import { archersFactor, COVERED, glimpsesOf, roomFor } from "./standing.js";
import { EFFORT, type Way, type Ways } from "./ways.js";
import { damageOf, isHealing, threatOf, worthOf } from "./worth.js";

/** What is guessed to be left of a shot at long range. */
const AT_LONG_RANGE = 0.6;
/** A skirmisher would rather shoot. */
const RELUCTANCE = 0.6;
/** An archer weighs places for so many targets, and so many cells from where it stands. */
const ARCHERS_TARGETS = 2;
const ARCHERS_WALK = 8;

/** What stopping a creature's Interruptible action is worth, if a blow that lands in `wait` ranks is in time. */
function interruptionOf({ now }: Planner, target: string, wait: number): number {
  const [{ timeline }, cast] = [now, now.castOf(target)];
  if (!timeline || !cast || !isUnderWay(cast) || !now.table.settings.interruptions) return 0;
  const { resolve } = castRanks(timeline, participantOf(now, target), cast);
  const item = itemOf(now, target, cast.action);
  if (!item || (wait > 0 && rankReached(timeline) + wait >= resolve)) return 0;
  return 2 * Math.max(damageOf(now, target, item), threatOf(now, target));
}

function weighBlow(planner: Planner, item: FightItem, target: string, chance: number, wait: number, taken = 0) {
  const left = planner.leftOf(target);
  const blow = worthOf(planner.now, planner.who, item, target, { chance, left: Math.max(left - taken, left && 0.01) });
  const stopped = blow.harm > 0 && taken === 0 ? chance * interruptionOf(planner, target, wait) : 0;
  return { harm: blow.harm, worth: blow.worth + stopped, interrupts: stopped > 0 };
}

/** One that states no range is used from beside its target. */
function chanceFrom({ now, who, turn }: Planner, item: FightItem, target: string, from: FullPosition) {
  const shot = shotAt(now, who, item, target, { from });
  const aim = isMeasured(item) ? shot?.aim : turn.aim(target, weaponOf(turn, item), from);
  return shot && aim && aim.band !== "out" && aim.cover !== "total" ? { chance: shot.chance, aim } : undefined;
}

const reachOf = ({ turn, board }: Planner, item: FightItem) => {
  const { reach, range, longRange = 0 } = weaponOf(turn, item);
  const melee = reach === undefined ? 0 : reachInCells(board, turn.mover, reach);
  return { melee, range: (range ?? 0) / board.cellSize, far: Math.max(melee, longRange / board.cellSize) };
};

/** Gives each strike its best target from one place: the chosen one, or another once that should have dropped. */
function weighAt(
  planner: Planner,
  ways: Ways,
  option: Option,
  chosen: Figure,
  targets: readonly Figure[],
  way: Way | undefined,
) {
  if (!way) return undefined;
  const { board, turn, temper } = planner;
  const body = planner.bodyIn(way.at);
  const [taken, aims] = [new Map<string, number>(), new Array<Aiming>()];
  let [worth, isShot, interrupts] = [0, false, false];
  for (const { item, isDue } of option.strikes) {
    const { far } = reachOf(planner, item);
    const blowAt = ({ creature: { id }, body: theirs }: Figure) => {
      const shot = gapBetween(board, body, theirs) < far && chanceFrom(planner, item, id, way.at);
      return shot ? { id, shot, ...weighBlow(planner, item, id, shot.chance, option.wait, taken.get(id)) } : [];
    };
    const isStanding = aims.length === 0 || (taken.get(chosen.creature.id) ?? 0) < planner.leftOf(chosen.creature.id);
    const first = isStanding ? [chosen].flatMap(blowAt) : [];
    const others = first.length > 0 || option.strikes.length === 1 ? first : targets.flatMap(blowAt);
    const blow = others.sort((one, other) => other.worth - one.worth).at(0);
    if (!blow) continue;
    taken.set(blow.id, (taken.get(blow.id) ?? 0) + blow.harm);
    aims.push({ item, isDue, harms: new Map([[blow.id, blow.harm]]) });
    worth += blow.worth;
    isShot ||= blow.shot.aim.ranged;
    interrupts ||= blow.interrupts;
  }
  if (worth <= 0) return undefined;
  const hasCover = isShot && glimpsesOf(planner, chosen.body)(body).isCovered;
  const inMelee = roomFor(planner, chosen)(body) * (temper === "skirmish" ? RELUCTANCE : 1);
  const beside = planner.brawlers.filter((enemy) => gapBetween(board, body, enemy.body) < 1);
  const isOpen = isShot && turn.rules.attacks.crowded === "provokes";
  const blows = isOpen ? ways.blowsFrom(beside.map(({ creature }) => creature.id)) : 0;
  const score = worth * (isShot ? archersFactor(planner, body, hasCover) : inMelee) - way.cost - blows;
  const why = isHealing(option.action) ? "heal" : interrupts ? "interrupt" : "attack";
  return { why, way, score, option, aims, hasCover } as const;
}

/** The places from which an option may reach one target, each with a guess at its score. */
function placesFor(planner: Planner, ways: Ways, option: Option, target: Figure, worth: number, shoots: boolean) {
  const { board, body: own, temper } = planner;
  const reaches = option.strikes.map(({ item }) => reachOf(planner, item));
  const melee = Math.min(...reaches.map((each) => each.melee || Infinity));
  const [range, far] = [Math.max(...reaches.map((each) => each.range)), Math.max(...reaches.map((each) => each.far))];
  const guess = (body: Body, factor: number) => ({ body, estimate: worth * factor - ways.guessAt(body) });
  const places: { body: Body; estimate: number }[] = [];
  if (melee < Infinity) {
    const radius = Math.ceil(melee) + target.body.footprint.side + own.footprint.side - 2;
    const room = roomFor(planner, target);
    for (const body of ways.around(target.body, radius, ways.aloft(target.body.elevation))) {
      if (gapBetween(board, body, target.body) < melee - TOUCHING)
        places.push(guess(body, room(body) * (temper === "skirmish" ? RELUCTANCE : 1)));
    }
  }
  const glimpse = glimpsesOf(planner, target.body);
  const walk = Math.min(ARCHERS_WALK, Math.floor(ways.radius));
  for (const body of shoots && range > 0 ? ways.around(own, walk, ways.aloft(own.elevation)) : []) {
    const gap = gapBetween(board, body, target.body);
    const { isClear, isCovered } = gap < far ? glimpse(body) : { isClear: false, isCovered: false };
    if (isClear) places.push(guess(body, archersFactor(planner, body, isCovered) * (gap < range ? 1 : AT_LONG_RANGE)));
  }
  return places;
}

/** The best use of options that go at creatures. With `only`, from that one place. */
export function bestAttack(planner: Planner, ways: Ways, options: readonly Option[], only?: Way): Tactic | undefined {
  const { now, who, board, body, wish, turn, figures, enemies } = planner;
  const fallen = figures.filter(
    ({ creature }) => areAllies(creature, turn.mover) && now.hitPointsOf(creature.id) === 0,
  );
  const wanted = enemies.filter(({ creature }) => (wish.target ?? creature.id) === creature.id);
  const pairs = options.flatMap((option) => {
    const targets = isHealing(option.action) ? (wish.target ? [] : fallen) : wanted;
    const far = Math.max(...option.strikes.map(({ item }) => reachOf(planner, item).far));
    const isRanged = option.strikes.some(({ item }) => item.range !== undefined);
    return targets.flatMap((target) => {
      const [{ id }, gap] = [target.creature, gapBetween(board, body, target.body)];
      if (gap >= far + (only ? Infinity : ways.radius)) return [];
      let [worth, taken] = [0, 0];
      for (const { item } of option.strikes) {
        const chance = shotAt(now, who, item, id, { isInTheOpen: true })?.chance ?? 0;
        const blow = weighBlow(planner, item, id, chance, option.wait, taken);
        [worth, taken] = [worth + blow.worth, taken + blow.harm];
      }
      return { option, target, targets, worth, gap, most: worth * (isRanged ? COVERED : 1) };
    });
  });
  pairs.sort((one, other) => other.most - one.most || one.gap - other.gap);
  const here = pairs.map(({ option, target, targets, most }): Candidate => {
    return { estimate: most, weigh: () => weighAt(planner, ways, option, target, targets, only ?? ways.stay) };
  });
  let best = bestOf(here);
  let shotsLeft = ARCHERS_TARGETS;
  for (const { option, target, targets, worth, most } of only || !ways.mayMove ? [] : pairs) {
    if (best && best.score >= most - EFFORT * board.cellSize) break;
    const places = placesFor(planner, ways, option, target, worth, shotsLeft > 0);
    if (most > worth && places.length > 0) shotsLeft--;
    const weigh = (place: Body) => weighAt(planner, ways, option, target, targets, ways.toBody(place));
    best = bestOf(
      places.map(({ body: place, estimate }) => ({ estimate, weigh: () => weigh(place) })),
      best,
    );
  }
  return best;
}
