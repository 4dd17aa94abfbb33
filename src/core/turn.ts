import { aim, type Aim, type Weapon } from "./attack/aim.js";
import { areaOf, type AreaOfEffect } from "./attack/area.js";
import { type Battlefield, battlefieldOf, creatureIn, figureOf } from "./attack/battlefield.js";
import { checkForce, checkShape, checkWeapon } from "./attack/check-geometry.js";
import { type Force, type ForcedMove, forcedMoves } from "./attack/forced-moves.js";
import { type Placing, placingOf } from "./attack/placing.js";
import type { AreaShape } from "./attack/shapes.js";
import { Board } from "./board/board.js";
import { type Support, supportName } from "./board/meets.js";
import type { Cell } from "./board/spec.js";
import { checkCreature, checkPath, checkPosition } from "./creature/check-creature.js";
import type { Creature, Position } from "./creature/creature.js";
import { allowancesFor } from "./movement/allowances.js";
import { checkCommand, checkPathOptions } from "./movement/check-command.js";
import type { Command } from "./movement/commands.js";
import { type Entry, FRESH_TALLY, reverseChange } from "./movement/ledger.js";
import { type Left, leftOf } from "./movement/left.js";
import { open4e } from "./movement/open4e/index.js";
import { afterEntry, attempt, type Outcome } from "./movement/performing.js";
import { type PriceOptions, pricePath } from "./movement/pricing.js";
import { psr } from "./movement/psr/index.js";
import type { Quote } from "./movement/quote.js";
import type { MoveKind, RuleSet } from "./movement/rule-set.js";
import { State, type TurnOptions } from "./movement/state.js";
import type { Reached } from "./search/explore.js";
import { finish, RouteSearch } from "./search/pacing.js";
import { Reach } from "./search/reach.js";
import { type Manner, type Route, Router, type Routing } from "./search/router.js";
import { approach, threatenedCells } from "./search/threat.js";
import { checkChoice, checkList, checkNumber, checkObject, refuseInput } from "./validate.js";

export const RULE_SETS = { psr, open4e } as const;

export interface TurnSpec {
  readonly board: Board;
  readonly rules: keyof typeof RULE_SETS | RuleSet;
  readonly mover: Creature;
  readonly others?: readonly Creature[];
  /** Those of a turn to go on with. Without any, the turn starts. */
  readonly entries?: readonly Entry[];
  /** The creatures are given as they are now, and not as at the turn's start: entries say only what was spent. */
  readonly live?: boolean;
  /** Routes and reach keep to these cells. */
  readonly explored?: (column: number, row: number) => boolean;
  readonly options?: TurnOptions;
}

export interface RouteOptions extends Manner {
  /** Waypoints to pass on the way. */
  readonly via?: readonly Position[];
}

const NO_OPTIONS = {};
const reaches = new WeakMap<Router, Reach>();
const routing = (router: Router, to: Position, { via }: RouteOptions): Routing =>
  via ? router.routeVia(via, to) : router.route(to);

/** One creature's turn: what it has done, and what anything else would cost. Make one with `beginTurn`. */
export class Turn {
  private routers: Router[] = [];
  private surveyed?: { state: State; revision: number; battlefield: Battlefield };

  /** `states[n]` follows `history[n]`. */
  constructor(
    private readonly history: Entry[],
    private readonly states: State[],
    private readonly explored: TurnSpec["explored"],
  ) {}

  get board(): Board {
    return this.state.board;
  }

  get rules(): RuleSet {
    return this.state.rules;
  }

  /** As it is now. After `end-turn`, pass it to the next `beginTurn`. */
  get mover(): Creature {
    return this.state.mover;
  }

  get others(): readonly Creature[] {
    return this.state.others;
  }

  get mount(): Creature | undefined {
    return this.state.mount;
  }

  /** Plain data. The first is the start of the turn. */
  get entries(): Entry[] {
    return [...this.history];
  }

  /** Feet of movement paid this turn. */
  get spent(): number {
    return this.state.tally.spent;
  }

  get left(): Left {
    return leftOf(this.state);
  }

  get support(): Support {
    return supportName(this.state.place.support);
  }

  /** What a move along these waypoints would cost. Changes nothing. */
  price(path: readonly Position[], options: PriceOptions & { readonly as?: MoveKind } = {}): Quote {
    checkPath(path, "path", this.isOnGrid);
    checkPathOptions(options);
    return pricePath(this.state, allowancesFor(this.state, options.as ?? "move"), path, options).quote;
  }

  /** The cheapest way to a goal that the turn can pay for, else the cheapest of all, else `null`. */
  route(to: Position, options: RouteOptions = NO_OPTIONS): Route | null {
    const router = this.routerFor(to, options);
    return (options.via ? undefined : router.quickly(to)) ?? finish(routing(router, to, options));
  }

  /** The same as `route`, a little at a time. */
  search(to: Position, options: RouteOptions = NO_OPTIONS): RouteSearch {
    return new RouteSearch(() => routing(this.routerFor(to, options), to, options), this.board);
  }

  reach({ as }: Pick<Manner, "as"> = NO_OPTIONS): Reach {
    const router = this.router({ as });
    const reach = reaches.get(router) ?? new Reach(router);
    reaches.set(router, reach);
    return reach;
  }

  /** The cheapest place in reach from which the mover could hit a creature: with a weapon, or at a reach in feet. */
  approach(id: string, range: number | Weapon = NO_OPTIONS): Reached | undefined {
    return finish(this.approachInSteps(id, range));
  }

  /** The same, pausing often. It starts again if the board changes under it. */
  *approachInSteps(id: string, range: number | Weapon = NO_OPTIONS): Generator<void, Reached | undefined> {
    if (typeof range === "object") checkWeapon(range);
    else checkNumber(range, "range", { min: 0 });
    const weapon = typeof range === "object" ? range : { reach: range };
    const search = new RouteSearch(() => approach(this.state, this.reach(), id, weapon), this.board);
    return (yield* search.inSteps()) ?? undefined;
  }

  /** What an attack on a creature would be, from where the mover is or from another position. */
  aim(id: string, weapon: Weapon = NO_OPTIONS, from?: Position): Aim {
    checkWeapon(weapon);
    if (from !== undefined) checkPosition(from, "from", this.isOnGrid);
    const { battlefield, state } = this;
    const attacker = figureOf(battlefield, state.mover, from);
    const target = creatureIn(state, id);
    // The mover's mount or rider goes where it goes.
    const goesAlong = target === state.mover || target === state.mount || target === state.riderOf(state.mover);
    return aim(battlefield, attacker, figureOf(battlefield, target, goesAlong ? from : undefined), weapon);
  }

  /** The cells of an area that the mover uses, who is caught in it, and their cover from it. */
  area(shape: AreaShape): AreaOfEffect {
    checkShape(shape, this.board);
    const { battlefield } = this;
    return areaOf(battlefield, figureOf(battlefield, this.mover), shape);
  }

  /** Whether the mover can put an area there, with a range in feet or else next to itself. */
  placing(shape: AreaShape, range?: number): Placing {
    checkShape(shape, this.board);
    checkWeapon({ range });
    return placingOf(this.battlefield, figureOf(this.battlefield, this.mover), shape, range);
  }

  /** Each place to which the mover could push, pull or slide a creature. `theirs` knows what has harmed it already. */
  forcedMoves(id: string, force: Force, theirs?: Turn): ForcedMove[] {
    checkForce(force, this.board);
    return forcedMoves(this.state, creatureIn(this.state, id), force, theirs?.state.tally.harmed);
  }

  threatenedBy(id: string): Cell[] {
    return threatenedCells(this.state, id);
  }

  /** What `perform` would do. Changes nothing. */
  preview(command: Command): Outcome {
    checkCommand(command, this.rules, Object.values(RULE_SETS), this.isOnGrid);
    return attempt(this.state, command);
  }

  perform(command: Command): Outcome {
    const outcome = this.preview(command);
    if (!outcome.ok) return outcome;
    // The caller may go on to change its command.
    const entry: Entry = { ...outcome.entry, command: JSON.parse(JSON.stringify(command)) };
    this.states.push(afterEntry(this.state, entry));
    this.history.push(entry);
    return { ...outcome, entry };
  }

  /** A second turn in which the command was performed, unless it is refused. */
  after(command: Command): Turn | undefined {
    const fork = new Turn([...this.history], [...this.states], this.explored);
    return fork.perform(command).ok ? fork : undefined;
  }

  /** Takes back the last command, if there is one. */
  undo(): void {
    if (this.history.length < 2) return;
    this.history.pop();
    this.states.pop();
  }

  private routerFor(to: Position, options: RouteOptions): Router {
    checkPosition(to, "to", this.isOnGrid);
    if (options.via) checkPath(options.via, "via", this.isOnGrid);
    if (options !== NO_OPTIONS) checkPathOptions(options);
    return this.router(options);
  }

  /** Routers, and with them their searches, are kept until the turn or the board changes. */
  private router({ as = "move", mode, lenient = false }: Manner): Router {
    const { state } = this;
    if (this.routers[0]?.state !== state || this.routers[0].revision !== state.board.revision) this.routers = [];
    for (const router of this.routers) {
      if (router.manner.as === as && router.manner.mode === mode && router.manner.lenient === lenient) return router;
    }
    this.routers.push(new Router(state, this.explored, { as, mode, lenient }));
    return this.routers[this.routers.length - 1];
  }

  /** It is kept until the turn or the board changes, since a pointer asks again and again. */
  private get battlefield(): Battlefield {
    const { state } = this;
    const { revision } = state.board;
    if (this.surveyed?.state !== state || this.surveyed.revision !== revision)
      this.surveyed = { state, revision, battlefield: battlefieldOf(state.board, [state.mover, ...state.others]) };
    return this.surveyed.battlefield;
  }

  private get state(): State {
    return this.states[this.states.length - 1];
  }

  private get isOnGrid(): boolean {
    return this.board.grid !== "gridless";
  }
}

function rulesOf({ rules }: TurnSpec): RuleSet {
  if (typeof rules === "object" && typeof rules?.rate === "function") return rules;
  checkChoice(rules, "rules", ["psr", "open4e"]);
  return RULE_SETS[rules];
}

function firstState(spec: TurnSpec): State {
  const { board, mover, others = [], options = {} } = spec;
  const {
    budget = true,
    creatures = true,
    falling = true,
    checkEveryCell = false,
    criticalNeedsLowTotal = false,
  } = options;
  const setting = {
    board,
    rules: rulesOf(spec),
    options: { budget, creatures, falling, checkEveryCell, criticalNeedsLowTotal },
  };
  const state = new State(
    setting,
    mover,
    others.filter(({ id }) => id !== mover.id),
    FRESH_TALLY,
  );
  if (mover.at[2] !== undefined) return state;
  const { position } = state.spaceOf(state.body, {}, []).standing(state.body.at);
  return new State(setting, { ...mover, at: position }, state.others, FRESH_TALLY);
}

/** The state after each entry. With `live`, the creatures are known at the end, and are worked out backwards. */
function replay(first: State, entries: readonly Entry[], live: boolean): State[] {
  const states: State[] = [];
  for (const entry of entries) states.push(afterEntry(states.at(-1) ?? first, entry, live ? [] : entry.changes));
  for (let index = entries.length - 1; live && index > 0; index--) {
    const undone = afterEntry(states[index], entries[index], entries[index].changes.map(reverseChange));
    states[index - 1] = new State(first, undone.mover, undone.others, states[index - 1].tally);
  }
  return states;
}

export function beginTurn(spec: TurnSpec): Turn {
  checkObject(spec, "the turn");
  const { board, mover, others = [] } = spec;
  if (!(board instanceof Board)) refuseInput("board", "a board from createBoard", board);
  const isOnGrid = board.grid !== "gridless";
  checkCreature(mover, "mover", isOnGrid);
  checkList(others, "others");
  others.forEach((other, index) => checkCreature(other, `others[${index}]`, isOnGrid));
  return beginTurnUnchecked(spec);
}

/** For a fight, which checks each creature once and begins many turns with it. */
export function beginTurnUnchecked(spec: TurnSpec): Turn {
  const first = firstState(spec);
  const { entries = [], live = false } = spec;
  checkList(entries, "entries");
  entries.forEach((entry, index) => {
    for (const field of ["counts", "marks"] as const) checkObject(entry?.[field], `entries[${index}].${field}`);
    checkList(entry.changes, `entries[${index}].changes`);
  });
  if (entries.length) return new Turn([...entries], replay(first, entries, live), spec.explored);
  const start = attempt(first, { type: "start-turn" });
  const history = start.ok ? [start.entry] : [];
  return new Turn(history, replay(first, history, false), spec.explored);
}
