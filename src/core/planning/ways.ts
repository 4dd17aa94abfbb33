import { type Body, gapBetween, middleOf, siteAt } from "../board/body.js";
import { isWithinReach, reachInCells, TOUCHING } from "../board/crowd.js";
import { meanOf } from "../board/harm.js";
import { type FullPosition, isSamePosition, type Position } from "../creature/creature.js";
import { nearsWhatItFears } from "../fight/approach.js";
import { itemOf, meleeAttacksOf } from "../fight/items.js";
import { hindranceTo } from "../fight/moving.js";
import { sideOf } from "../fight/participants.js";
import { whyNoAttack } from "../fight/provoking.js";
import { comingAreaOf, isWithinArea } from "../fight/stoppers.js";
import type { Walking } from "../fight/walking.js";
import type { Turn } from "../turn.js";
import type { Menace, Planner } from "./planner.js";
import { damageOf, USUAL_CHANCE } from "./worth.js";

/** How a creature gets to a place, and what that is feared to cost it, in hit points. */
export interface Way {
  readonly at: FullPosition;
  /** Undefined for staying where it is. */
  readonly command?: Walking & { readonly path: readonly FullPosition[] };
  /** On the way, and at its end. */
  readonly danger: number;
  /** That, and a little for each foot. */
  readonly cost: number;
  readonly provokes: boolean;
}

interface Guard {
  readonly enemy: Body;
  /** In cells. */
  readonly reach: number;
  readonly blow: number;
}

/** What a foot of movement is taken to cost, so that nobody moves for nothing. */
export const EFFORT = 0.002;
/** What a check on the way is taken to cost, and a condition that the ground gives. */
const RISK = 1;
const MOST_MISSES = 6;

/** The ways of one turn. A turn with a Dash in it has its own. */
export class Ways {
  readonly mayMove: boolean;
  readonly stay: Way;
  readonly #menaces: readonly Menace[];
  readonly #known = new Map<string, Way | undefined>();
  /** The goals that were out of reach, which is dear to prove by a route. */
  #misses = 0;
  #knownGuards?: readonly Guard[];

  constructor(
    private readonly planner: Planner,
    readonly turn: Turn = planner.turn,
  ) {
    const { now, who, at } = planner;
    const isRidden = hindranceTo(now, who, { type: "move", path: [] })?.code === "ridden";
    this.mayMove = !isRidden && !now.castOf(who) && !now.has(who, "grappling");
    this.#menaces = [...comingAreas(planner), ...planner.plans.areas];
    const danger = this.#dangerAt(at);
    this.stay = { at, danger, cost: danger, provokes: false };
  }

  /** No place that it can get to is more cells away than this. */
  get radius(): number {
    return this.mayMove ? this.turn.reach().radius - 1 : 0;
  }

  /** The elevation that a flier keeps when it means to be at this one. */
  aloft(elevation: number): number | undefined {
    return this.turn.left.byMode.fly ? elevation : undefined;
  }

  /** Its bodies in the cells up to `radius` from another body that may be within its move, and are free. */
  around(centre: Body, radius: number, aloft?: number): Body[] {
    const { board, body: own, figures } = this.planner;
    const [most, bodies] = [this.radius + TOUCHING, new Array<Body>()];
    const near = figures.filter(({ body }) => gapBetween(board, body, own) < most + 1);
    for (let row = centre.row - radius; row <= centre.row + radius + TOUCHING; row++) {
      for (let column = centre.column - radius; column <= centre.column + radius + TOUCHING; column++) {
        if (board.tiling.distance(own.column, own.row, column, row) > most) continue;
        if (board.groundAt(Math.round(column), Math.round(row))?.solid !== false) continue;
        const body = this.planner.bodyAt(column, row, centre.level, aloft);
        if (near.every((other) => gapBetween(board, other.body, body) > -TOUCHING)) bodies.push(body);
      }
    }
    return bodies;
  }

  /** A guess at what going to a place would cost, with no search: the areas over it, the walk and the blows on leaving. */
  guessAt(body: Body): number {
    const { board, body: own } = this.planner;
    const { rules } = this.turn;
    const cells = board.tiling.distance(own.column, own.row, body.column, body.row);
    let cost = this.#menaceAt([body.column, body.row, body.elevation]) + EFFORT * board.cellSize * cells;
    for (const { enemy, reach, blow } of cells <= (rules.commands.shift ? 1 : 0) ? [] : this.#guards)
      if (!rules.provokedOnlyByLeaving || !isWithinReach(board, enemy, body, reach)) cost += blow;
    return cost;
  }

  /** What the opportunity attacks of these enemies are feared to do. */
  blowsFrom(enemies: readonly string[]): number {
    const { now, who } = this.planner;
    const blowOf = (enemy: string) =>
      Math.max(0, ...meleeAttacksOf(now, enemy).map((item) => damageOf(now, enemy, item, who)));
    return enemies.reduce((sum, enemy) => sum + (whyNoAttack(now, enemy) ? 0 : USUAL_CHANCE * blowOf(enemy)), 0);
  }

  toBody(body: Body): Way | undefined {
    const { board } = this.planner;
    const { column, row, elevation } = body;
    const { decks, surface } = siteAt(board, middleOf(board, body));
    // The route finds the surface itself, where there is only one and the creature keeps to it.
    const isPlain = decks.length === 0 && elevation === surface.elevation && this.turn.support !== "air";
    return this.to(isPlain ? [column, row] : [column, row, elevation]);
  }

  /** Undefined if the turn cannot pay for it, or the rules refuse it. */
  to(goal: Position): Way | undefined {
    const key = goal.join();
    if (!this.#known.has(key)) this.#known.set(key, this.#search(goal));
    return this.#known.get(key);
  }

  #search(goal: Position): Way | undefined {
    const { turn, stay } = this;
    if (isSamePosition([goal[0], goal[1], goal[2] ?? stay.at[2]], stay.at)) return stay;
    if (!this.mayMove) return undefined;
    const moved = turn.board.grid === "gridless" ? this.#searchOpen(goal) : this.#routeTo(goal);
    const path = moved?.command?.path;
    const shifted = path && moved?.provokes && turn.rules.commands.shift && this.along({ type: "shift", path });
    return shifted || moved;
  }

  #routeTo(goal: Position): Way | undefined {
    const path = this.#misses > 0 && !this.turn.reach().mayHave(goal) ? undefined : this.turn.route(goal)?.path;
    const way = path && this.along({ type: "move", path });
    this.#misses += Number(!way);
    return way;
  }

  /** Routes are dear without a grid, and the straight way will often do. */
  #searchOpen(goal: Position): Way | undefined {
    const { steps, refusal } = this.turn.price([goal]);
    const isWalked = !refusal && steps.every(({ mode }) => mode === "walk" || mode === "fly");
    const end = isWalked ? steps.at(-1)?.at : undefined;
    const straight = end && this.along({ type: "move", path: [end] });
    return straight?.danger === 0 || this.#misses >= MOST_MISSES ? straight : this.#routeTo(goal);
  }

  along(command: NonNullable<Way["command"]>): Way | undefined {
    const { now, who } = this.planner;
    const quote = this.turn.price(command.path, { as: command.type === "shift" ? "shift" : "move" });
    const at = quote.steps.at(-1)?.at;
    const trodden = [this.stay.at, ...quote.steps.map((step) => step.at)];
    if (quote.refusal || !at || nearsWhatItFears(now, who, trodden)) return undefined;
    const blows = this.blowsFrom(quote.provokes);
    const risks = quote.steps.filter(({ risk }) => risk).length;
    const danger = quote.danger + blows + RISK * Math.min(risks, 2) + this.#dangerAt(at);
    return { at, command, danger, cost: danger + EFFORT * quote.cost, provokes: blows > 0 };
  }

  /** The enemies who threaten it where it stands. */
  get #guards(): readonly Guard[] {
    const { board, body: own, brawlers } = this.planner;
    return (this.#knownGuards ??= brawlers.flatMap(({ creature, body: enemy }) => {
      const reach = reachInCells(board, creature);
      const threatens = this.turn.rules.threatens(creature) && isWithinReach(board, enemy, own, reach);
      return threatens ? { enemy, reach, blow: this.blowsFrom([creature.id]) } : [];
    }));
  }

  #menaceAt(at: FullPosition): number {
    let damage = 0;
    for (const menace of this.#menaces) if (isWithinArea(this.turn, at, menace)) damage += menace.damage;
    return damage;
  }

  /** Of being there when the next turn starts. */
  #dangerAt(at: FullPosition): number {
    const { now, who, board } = this.planner;
    const start =
      board.terrain.extremes.hasHarm && now.supposing(who, at).turnOf(who, { knowledge: "bare", isFresh: true });
    const harms = start ? start.entries[0].events.filter((event) => event.type === "harm") : [];
    return harms.reduce((sum, { harm }) => sum + (meanOf(harm.dice) || RISK), this.#menaceAt(at));
  }
}

/** Those that its side can know of: any that has started and whose caster is known, and its own side's. */
function comingAreas({ now, who, figures }: Planner): Menace[] {
  return (now.timeline?.casts ?? []).flatMap(({ combatant: caster, action }) => {
    const area = figures.some(({ creature }) => creature.id === caster) && comingAreaOf(now, caster);
    const item = itemOf(now, caster, action);
    const isAlly = sideOf(now, caster) === sideOf(now, who);
    if (!area || !item || (isAlly ? item.sparesAllies : !area.hasStarted)) return [];
    return { cells: area.cells, damage: damageOf(now, caster, item, who) || RISK };
  });
}
