import { type Roller } from "../attack/bonuses.js";
import type { Board } from "../board/board.js";
import { checkCreature } from "../creature/check-creature.js";
import { CONDITION_RULES, statusesIn } from "../creature/conditions.js";
import { type Creature, type FullPosition, isSamePosition, mountIdOf } from "../creature/creature.js";
import { isMadeByRules, type Status, type StatusEffect } from "../creature/statuses.js";
import { Memo, once } from "../memo.js";
import type { Entry } from "../movement/ledger.js";
import type { RuleSet } from "../movement/rule-set.js";
import { type Cast, castOf, type Timeline } from "../ranks/timeline.js";
import { beginTurnUnchecked, type Turn } from "../turn.js";
import { makeCreature } from "./creature-of.js";
import type { Fight, Fighter, TurnRecord } from "./fight.js";
import { type History, markChanged } from "./history.js";
import { LazyFight } from "./lazy-fight.js";
import type { Aspect, Knowledge, Piece, PiecePlace, Surroundings, Table, Tracked } from "./table.js";

/** How to look at a creature's turn. */
export interface TurnView {
  /** `known` unless set. */
  readonly knowledge?: Knowledge;
  /** Without the rules that are set to warn. */
  readonly isRelaxed?: boolean;
  /** Without these others, which move at the same time. */
  readonly company?: readonly string[];
  /** As a turn that starts now. */
  readonly isFresh?: boolean;
}

interface KeptTurn {
  readonly knowledge: Knowledge;
  /** From 0 to 3: whether it is relaxed, and whether it is fresh. */
  readonly variant: number;
  readonly without: string | undefined;
  readonly surroundings: Surroundings;
  readonly revision: number;
  readonly turn: Turn;
}

/** Stands in a turn for the action that a declared cast holds. */
const HELD_ACTION: Entry = {
  command: { type: "action" },
  events: [],
  cost: 0,
  path: [],
  stretches: [],
  changes: [],
  counts: { action: 1 },
  marks: {},
};

function withNewEffects({ statuses = [], endedEffects = [] }: Fighter, shown: readonly StatusEffect[]) {
  const own = statuses.filter(({ isFixed }) => !isFixed);
  const isNew = (effect: StatusEffect) =>
    !isMadeByRules(effect) && !endedEffects.includes(effect.id) && !own.some((each) => each.id === effect.id);
  return [...own, ...shown.filter((effect) => effect.isFixed || isNew(effect))];
}

/** A piece keeps its object until it changes, so most of what follows from it outlasts a change to the fight. */
const memosOf = once((_piece: Piece) => ({
  effects: new Memo<readonly StatusEffect[]>(),
  creature: new Memo<Creature>(),
}));
const bareTurnsOf = once((_mover: Creature) => [0, 1, 2, 3].map(() => new Memo<Turn>()));
const ridersAmong = once((_neighbours: readonly string[]) => new Memo<readonly string[]>());
const setOf = once((ids: readonly string[]) => new Set(ids));
const checked = new WeakSet<Creature>();

function checkOnce(creature: Creature, field: string, { grid }: Board): void {
  if (checked.has(creature)) return;
  checkCreature(creature, field, grid !== "gridless");
  checked.add(creature);
}

/** A fight as it stands at one moment: the documents, but for what the history is ahead of them in. */
export class Situation {
  readonly lazy: LazyFight;
  /** A turn holds its search tree, so it is kept through a whole drag. */
  #turns: Map<string, readonly KeptTurn[]> | undefined;
  #creatures: Map<string, Creature> | undefined;
  #supposed: { key: string; now: Situation } | undefined;

  constructor(
    readonly table: Table,
    readonly history: History,
    fight: Fight | LazyFight = history.lazy,
    /** The id of the request being judged, whose turns go on even outside combat. */
    private readonly request?: string,
  ) {
    this.lazy = fight instanceof LazyFight ? fight : new LazyFight(fight);
  }

  /** Its first reading may copy every fighter, which `timeline` and `fighterOf` never do. */
  get fight(): Fight {
    return this.lazy.plain;
  }

  get timeline(): Timeline | null {
    return this.lazy.timeline;
  }

  /** Whether nothing has happened between the two. */
  isSameAs({ table, lazy, history }: Situation): boolean {
    return table === this.table && lazy === this.lazy && history.log.written === this.history.log.written;
  }

  fighterOf(id: string): Fighter {
    return this.lazy.fighterOf(id);
  }

  /** Whether the documents may not show the history's last change to this aspect. */
  isAhead(id: string, aspect: Aspect): boolean {
    const fighter = this.fighterOf(id);
    return (fighter.changed?.[aspect]?.number ?? 0) > this.history.log.written && fighter[aspect] !== undefined;
  }

  placeOf(id: string): PiecePlace | undefined {
    const { place } = this.fighterOf(id);
    const shown = this.table.pieceOf(id)?.place;
    if (!place || !shown) return shown;
    // A host may round a position to its pixels.
    return this.isAhead(id, "place") ? place : isSamePosition(place.at, shown.at) ? { ...shown, at: place.at } : shown;
  }

  hitPointsOf(id: string): number | undefined {
    return this.valueOf(id, "hitPoints");
  }

  /** An effect that a user adds while the history is ahead is not lost. */
  effectsOf(id: string): readonly StatusEffect[] {
    const piece = this.table.pieceOf(id);
    if (!this.isAhead(id, "statuses")) return piece?.statuses ?? [];
    const fighter = this.fighterOf(id);
    const merge = () => withNewEffects(fighter, piece?.statuses ?? []);
    return piece ? memosOf(piece).effects.get([fighter.statuses, fighter.endedEffects], merge) : merge();
  }

  valueOf<Each extends Aspect>(id: string, aspect: Each): Tracked[Each] | undefined {
    const plain = () => (this.isAhead(id, aspect) ? this.fighterOf(id) : this.table.pieceOf(id))?.[aspect];
    const value = aspect === "place" ? this.placeOf(id) : aspect === "statuses" ? this.effectsOf(id) : plain();
    return value as Tracked[Each] | undefined;
  }

  /** The same, but with a creature and its mount or rider somewhere else. */
  supposing(id: string, at: FullPosition): Situation {
    const key = `${id} ${at}`;
    if (this.#supposed?.key === key) return this.#supposed.now;
    const moved = [id, this.partnerOf(id) ?? id];
    const put = (each: Fighter, index: number) => ({ ...each, place: { ...this.placeOf(moved[index]), at } });
    const changes = moved.map((who) => [who, "place"] as const);
    const fight = markChanged(this.lazy.withFighters(moved, put), { id: "", changes });
    const now = new Situation(this.table, this.history, fight);
    this.#supposed = { key, now };
    return now;
  }

  has(id: string, status: Status): boolean {
    return this.effectsOf(id).some(
      (effect) => effect.status === status || CONDITION_RULES[effect.status]?.implies?.includes(status),
    );
  }

  isDefeated(id: string): boolean {
    return Boolean(this.table.pieceOf(id)?.isDefeated) || this.has(id, "dead");
  }

  /** Whether it has a place in a fight that has begun. */
  isFighting(id: string): boolean {
    return this.timeline !== null && setOf(this.table.combatants).has(id);
  }

  /** Whether its moves count against a turn. */
  isCharged(id: string): boolean {
    return this.table.settings.budget !== "off" && this.isFighting(id);
  }

  castOf(id: string): Cast | undefined {
    return this.timeline ? castOf(this.timeline, id) : undefined;
  }

  rollerOf(id: string): Roller | undefined {
    const statistics = this.table.pieceOf(id)?.sheet;
    return statistics && { statistics, statuses: statusesIn(this.effectsOf(id)) };
  }

  mountOf(id: string): string | undefined {
    const mount = mountIdOf(this.placeOf(id) ?? {});
    return mount !== undefined && this.table.pieceOf(mount) ? mount : undefined;
  }

  riderOf(id: string): string | undefined {
    const { table } = this;
    const neighbours = table.neighboursOf(id);
    const isShownRiding = (other: string) => mountIdOf(table.pieceOf(other)?.place ?? {}) !== undefined;
    const shown = ridersAmong(neighbours).get([table], () => neighbours.filter(isShownRiding));
    const rides = (other: string) => mountIdOf(this.placeOf(other) ?? {}) === id && setOf(neighbours).has(other);
    return shown.find(rides) ?? this.lazy.linked.find(rides);
  }

  partnerOf(id: string): string | undefined {
    return this.mountOf(id) ?? this.riderOf(id);
  }

  /** As the rules of movement see it. Undefined for a piece that is no creature. */
  creatureOf(id: string): Creature | undefined {
    const known = this.#creatures?.get(id);
    if (known) return known;
    const [piece, place] = [this.table.pieceOf(id), this.placeOf(id)];
    if (!piece?.sheet || !place) return undefined;
    const { sheet } = piece;
    const sources = [place.at, place.stance, place.memory, this.effectsOf(id)];
    const creature = memosOf(piece).creature.get(sources, () => makeCreature(this, id, piece, sheet, place));
    (this.#creatures ??= new Map()).set(id, creature);
    return creature;
  }

  /** Undefined outside combat, and in a combat's first round until the creature does something. */
  turnRecordOf(id: string): TurnRecord | undefined {
    const { turn } = this.fighterOf(id);
    return this.isFighting(id) || turn?.entries[0].source === this.request ? turn : undefined;
  }

  rulesOf(id: string): RuleSet {
    const record = this.turnRecordOf(id);
    return record ? this.table.ruleSetNamed(record.rules) : this.table.settings.rules;
  }

  /** A creature's turn, in combat or out of it. It is shared: ask it for prices, routes and previews only. */
  turnOf(id: string, view: TurnView = {}): Turn | undefined {
    const { knowledge = "known", company } = view;
    const surroundings = this.table.surroundingsOf(id, knowledge);
    if (!surroundings) return undefined;
    const { budget, creatures, falling } = this.table.settings;
    const isRelaxed = Boolean(view.isRelaxed) && [budget, creatures, falling].includes("warn");
    const variant = Number(isRelaxed) + 2 * Number(Boolean(view.isFresh));
    const { revision } = surroundings.board;
    const without = company?.join();
    // What a user knows is often the whole truth, and then the two share a turn.
    const alike = (each: KeptTurn) => each.variant === variant && each.without === without;
    const kept = this.#turns?.get(id) ?? [];
    const known = kept.find((each) => each.surroundings === surroundings && each.revision === revision && alike(each));
    if (known) return known.turn;
    const mover = this.creatureOf(id);
    if (!mover) return undefined;

    const { board, explored } = surroundings;
    const others = this.#othersAround(mover, surroundings, company);
    const options = this.#optionsFor(id, isRelaxed);
    const record = view.isFresh ? undefined : this.turnRecordOf(id);
    const rules = record ? this.rulesOf(id) : this.table.settings.rules;
    const holdsAction = this.#holdsAction(id);
    const begin = () => {
      checkOnce(mover, "mover", board);
      for (const other of others) checkOnce(other, other.id, board);
      const entries = record && (holdsAction ? [...record.entries, HELD_ACTION] : record.entries);
      return beginTurnUnchecked({ board, explored, mover, others, options, live: true, rules, entries });
    };
    // The tracker asks for everyone's after each change, and few of them have changed.
    const turn =
      knowledge === "bare"
        ? bareTurnsOf(mover)[variant].get(
            [board, revision, others[0], rules, record, holdsAction, ...Object.values(options)],
            begin,
          )
        : begin();
    const rest = kept.filter((each) => each.knowledge !== knowledge || !alike(each));
    (this.#turns ??= new Map()).set(id, [...rest, { knowledge, variant, without, surroundings, revision, turn }]);
    return turn;
  }

  /** Its mount or rider is always among them. */
  #othersAround({ id }: Creature, { others }: Surroundings, company: readonly string[] | undefined): Creature[] {
    const partner = this.partnerOf(id);
    const present = company ? others.filter((other) => !setOf(company).has(other)) : others;
    const ids = partner === undefined || present.includes(partner) ? present : [...present, partner];
    return ids.map((other) => (other === id ? undefined : this.creatureOf(other))).filter((other) => !!other);
  }

  /** A cast takes the action when it starts. One from the round before holds this round's until it resolves. */
  #holdsAction(id: string): boolean {
    const cast = this.castOf(id);
    return cast?.stage === "declared" || (!!cast && cast.stage !== "ready" && cast.round !== this.timeline?.round);
  }

  #optionsFor(id: string, isRelaxed: boolean) {
    const { budget, creatures, falling, checkEveryCell, criticalNeedsLowTotal } = this.table.settings;
    const [pays, blocks, falls] = [budget, creatures, falling].map(
      (automation) => automation === "automatic" || (automation === "warn" && !isRelaxed),
    );
    return {
      budget: pays && this.isFighting(id),
      creatures: blocks,
      falling: falls,
      checkEveryCell,
      criticalNeedsLowTotal,
    };
  }
}
