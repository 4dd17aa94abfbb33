import { modifierOf } from "../attack/bonuses.js";
import type { Dice } from "../attack/dice.js";
import { type Board, createBoard } from "../board/board.js";
import type { FullPosition } from "../creature/creature.js";
import { EMPTY_LOG, History } from "../fight/history.js";
import { isMainAction, itemsOf } from "../fight/items.js";
import { sideOf } from "../fight/participants.js";
import { Situation } from "../fight/situation.js";
import type { Piece } from "../fight/table.js";
import { isLegendary } from "../fight/uses.js";
import { once } from "../memo.js";
import { actingIn } from "../ranks/timeline.js";
import { finish } from "../search/pacing.js";
import { checkObject, checkOptionalNumber, refuseInput } from "../validate.js";
import { isPlayable } from "./options.js";
import { isFleeing, isUp } from "./planner.js";
import { ProposalCache } from "./proposal-cache.js";
import type { Proposal } from "./proposal.js";
import { mayPropose, proposeLegendary } from "./proposing.js";
import { seededDice } from "./seeded-dice.js";
import { Simulation } from "./simulation.js";
import { fixedTable, STRICT, tableWith } from "./staging.js";

const FORECAST_LIMITS = { fights: 10_000, rounds: 30 } as const;
export const USUAL_FIGHTS = 200;
const SIDES = ["friendly", "hostile"] as const;
type Side = (typeof SIDES)[number];
/** Of the normal distribution, for 95%. */
const Z = 1.96;

export interface ForecastOptions {
  readonly fights?: number;
  readonly seed?: number;
  /** Plays a creature's turn in place of the proposals, where it gives one. */
  readonly policy?: (now: Situation, who: string) => Proposal | undefined;
}

/** How a fight went, in counts of the times that it was played. */
export interface Forecast {
  readonly fights: number;
  readonly wins: Record<Side, number>;
  /** Both sides dropped, neither could get at the other, or it was not over after the most rounds. */
  readonly draws: number;
  /** How far the true share of each side's wins may be from the one found, from 0 to 1, 19 times in 20. */
  readonly margin: number;
  /** How many fights took one round, two rounds and so on, the present one included. */
  readonly rounds: number[];
  /** By the id of each friendly creature: the fights in which it dropped to 0 hit points. */
  readonly drops: Record<string, number>;
  /** Where they dropped, the most often first. */
  readonly places: { at: FullPosition; count: number }[];
  /** The items and auras that it left unused, by name. */
  readonly unplayed: { who: string; name: string }[];
  /** How many proposals the judge refused. */
  readonly refused: number;
}

/** An aura would stay where its creature first stood. A copy is also safe from what the GM changes meanwhile. */
function withoutAuras({ columns, rows, cellSize, grid, diagonals, ceiling, walls, terrain }: Board): Board {
  const areas = terrain.areas.filter(({ harm }) => harm?.owner === undefined);
  const limits = ceiling < Infinity && { ceiling };
  return createBoard({ columns, rows, cellSize, grid, diagonals, ...limits, walls: [...walls.all], areas });
}

/**
 * The fight as it stands, cut loose from its host, with nobody hidden. Where only a name would settle who goes first,
 * the side `first` does.
 */
function standIn({ table, history, fight }: Situation, first: Side, copyOf: (board: Board) => Board): Situation {
  const { combatants, surprised, settings } = table;
  const present = new Set(combatants.flatMap((id) => [id, ...(table.surroundingsOf(id, "true")?.others ?? [])]));
  const pieces = new Map<string, Piece>();
  for (const id of present) {
    const piece = table.pieceOf(id);
    if (!piece) continue;
    pieces.set(id, { ...piece, name: `${Number(piece.side !== first)} ${piece.name}`, isHidden: false });
  }
  const ruleSetNamed = (id: string) => table.ruleSetNamed(id);
  const fields = { combatants, surprised, ruleSetNamed, settings: { ...settings, ...STRICT } };
  const fixed = fixedTable(fields, pieces, (id, knowledge) => {
    const around = table.surroundingsOf(id, knowledge);
    return around && { board: copyOf(around.board), others: around.others };
  });
  return new Situation(fixed, new History({ ...EMPTY_LOG, written: history.log.written }), { ...fight, cards: {} });
}

/** Under d20 initiative, those who have not rolled yet roll anew for each fight. */
function withInitiative(now: Situation, dice: Dice): Situation {
  const { table, history, fight } = now;
  const rolled = new Map<string, Piece>();
  for (const id of table.settings.turnOrder === "d20" ? table.combatants : []) {
    const piece = table.pieceOf(id);
    const bonus = modifierOf(piece?.sheet?.abilities.dexterity ?? 10);
    if (piece && piece.initiative === undefined) rolled.set(id, { ...piece, initiative: dice("1d20").total + bonus });
  }
  const pieceOf = (id: string) => rolled.get(id) ?? table.pieceOf(id);
  return rolled.size > 0 ? new Situation(tableWith(table, { pieceOf }), history, fight) : now;
}

/** Those who flee have lost, once nobody of their side is left to fight. */
const sidesLeft = (now: Situation): Side[] =>
  SIDES.filter((side) =>
    now.table.combatants.some((id) => sideOf(now, id) === side && isUp(now, id) && !isFleeing(now, id)),
  );

export const canForecast = (now: Situation): boolean => sidesLeft(now).length === SIDES.length;

/** Plays one fight to its end, pausing after each turn. */
function* playOut(
  simulation: Simulation,
  propose: (now: Situation, who: string) => Proposal,
  onDrop: (who: string) => void,
): Generator<void, number> {
  if (!simulation.now.timeline) simulation.run(undefined, [{ type: "start" }]);
  const { combatants } = simulation.now.table;
  const standing = new Set(
    combatants.filter((id) => sideOf(simulation.now, id) === "friendly" && isUp(simulation.now, id)),
  );
  const legends = combatants.filter((id) => itemsOf(simulation.now, id).some(isLegendary));
  const roundNow = () => simulation.now.timeline?.round ?? 0;
  const isOver = () => {
    for (const id of standing) if (!isUp(simulation.now, id) && standing.delete(id)) onDrop(id);
    return sidesLeft(simulation.now).length < 2;
  };
  const first = roundNow();
  let [lastBusy, steps] = [first, 0];
  while (!isOver() && roundNow() - first < FORECAST_LIMITS.rounds && roundNow() - lastBusy < 3) {
    const acting = actingIn(simulation.now.timeline);
    for (const who of [...acting, ...legends.filter((id) => !acting.includes(id))]) {
      const { now } = simulation;
      if (!mayPropose(now, who) || !isUp(now, who)) continue;
      const proposal = acting.includes(who) ? propose(now, who) : proposeLegendary(now, who);
      if (proposal) simulation.play(proposal);
      if (isOver()) return roundNow() - first + 1;
      yield;
    }
    if (simulation.steps > steps) [lastBusy, steps] = [roundNow(), simulation.steps];
    const before = simulation.now;
    simulation.next();
    if (simulation.now === before) break;
  }
  return Math.min(FORECAST_LIMITS.rounds, roundNow() - first + 1);
}

function unplayedIn(now: Situation): Forecast["unplayed"] {
  return now.table.combatants.flatMap((who) => {
    const isUsed = (item: ReturnType<typeof itemsOf>[number]) =>
      (isMainAction(now, item) || isLegendary(item)) && isPlayable(now, who, item);
    const items = itemsOf(now, who).filter(
      (item) => !item.isPutAway && (!isUsed(item) || item.consequences.some(({ kind }) => kind === "zone")),
    );
    const unplayed = isUp(now, who) ? [...items, ...(now.table.pieceOf(who)?.sheet?.auras ?? [])] : [];
    return unplayed.map(({ name }) => ({ who, name }));
  });
}

/** Wilson's interval, which is not 0 when one side has won every time. */
const marginOf = (wins: number, fights: number): number =>
  (Z * Math.sqrt((wins * (fights - wins)) / fights + Z ** 2 / 4)) / (fights + Z ** 2);

/** The same as `forecast`, pausing after each turn with the number of fights that are over. */
export function* forecastInSteps(now: Situation, options: ForecastOptions = {}): Generator<number, Forecast> {
  checkObject(options, "options");
  checkOptionalNumber(options.fights, "fights", { min: 1, max: FORECAST_LIMITS.fights, whole: true });
  checkOptionalNumber(options.seed, "seed", { whole: true });
  const { fights = USUAL_FIGHTS, seed = 1, policy } = options;
  if (!canForecast(now))
    refuseInput(
      "the fight",
      "one with a friendly and a hostile creature on their feet",
      sidesLeft(now).join() || "nobody",
    );
  const dice = seededDice(seed);
  const copyOf = once(withoutAuras);
  const starts = SIDES.map((side) => standIn(now, side, copyOf));
  const heroes = now.table.combatants.filter((id) => sideOf(now, id) === "friendly" && isUp(now, id));
  const [wins, drops] = [{ friendly: 0, hostile: 0 }, Object.fromEntries(heroes.map((id) => [id, 0]))];
  const [rounds, places, unplayed] = [
    new Array<number>(),
    new Map<string, Forecast["places"][number]>(),
    unplayedIn(now),
  ];
  const cache = new ProposalCache();
  const propose = (each: Situation, who: string) => policy?.(each, who) ?? cache.propose(each, who);
  let refused = 0;
  for (let done = 0; done < fights; done++) {
    const simulation = new Simulation(withInitiative(starts[done % 2], dice), dice);
    const playing = playOut(simulation, propose, (who) => {
      const [column, row, elevation] = simulation.now.placeOf(who)?.at ?? [0, 0, 0];
      const at = [Math.round(column), Math.round(row), elevation] as const;
      places.set(`${at[0]} ${at[1]}`, { at, count: (places.get(`${at[0]} ${at[1]}`)?.count ?? 0) + 1 });
      drops[who]++;
    });
    let step = playing.next();
    for (; !step.done; step = playing.next()) yield done;
    const left = sidesLeft(simulation.now);
    if (left.length === 1) wins[left[0]]++;
    rounds[step.value - 1] = (rounds[step.value - 1] ?? 0) + 1;
    refused += simulation.refusals.length;
  }
  return {
    ...{ fights, wins, draws: fights - wins.friendly - wins.hostile, drops, unplayed, refused },
    margin: Math.max(...SIDES.map((side) => marginOf(wins[side], fights))),
    rounds: Array.from(rounds, (count = 0) => count),
    places: [...places.values()].sort((one, other) => other.count - one.count),
  };
}

/** Plays a fight from where it stands many times over, both sides by their proposals. The same seed gives the same. */
export const forecast = (now: Situation, options?: ForecastOptions): Forecast => finish(forecastInSteps(now, options));
