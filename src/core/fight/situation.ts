import { checkBonuses, type Roller, totalOf } from "../attack/bonuses.js";
import { CONDITION_RULES, rulesIn, statusesIn } from "../creature/conditions.js";
import {
  CONDITIONS,
  type Creature,
  type FullPosition,
  isSamePosition,
  mountIdOf,
  type Speeds,
} from "../creature/creature.js";
import { type Size, sizeStep } from "../creature/size.js";
import { CONDITION_STATUSES, isMadeByRules, type Status, type StatusEffect } from "../creature/statuses.js";
import type { Entry } from "../movement/ledger.js";
import type { RuleSet } from "../movement/rule-set.js";
import { type Cast, castOf } from "../ranks/timeline.js";
import { beginTurn, type Turn } from "../turn.js";
import { type Fight, type Fighter, type TurnRecord, withFighter } from "./fight.js";
import { type History, markChanged } from "./history.js";
import type { Aspect, Knowledge, Piece, Place, Surroundings, Table, Tracked } from "./table.js";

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

const NOBODY: Fighter = {};

const atMost = (speeds: Speeds, feet: number): Speeds =>
  Object.fromEntries(Object.entries(speeds).map(([name, speed]) => [name, Math.min(speed, feet)]));

/** A piece keeps its object until it changes, so a creature is worked out again only when it or its fighter has. */
const creatures = new WeakMap<Piece, { fighter: Fighter; written: number; creature: Creature }>();

/** A fight as it stands at one moment: the documents, but for what the history is ahead of them in. */
export class Situation {
  /** A turn holds its search tree, so it is kept through a whole drag. */
  readonly #turns = new Map<string, { surroundings: Surroundings; revision: number; turn: Turn }>();
  #supposed: { key: string; now: Situation } | undefined;

  constructor(
    readonly table: Table,
    readonly history: History,
    readonly fight: Fight = history.fight,
    /** The id of the request being judged, whose turns go on even outside combat. */
    private readonly request?: string,
  ) {}

  /** Whether nothing has happened between the two. */
  isSameAs({ table, fight, history }: Situation): boolean {
    return table === this.table && fight === this.fight && history.log.written === this.history.log.written;
  }

  fighterOf(id: string): Fighter {
    return this.fight.fighters[id] ?? NOBODY;
  }

  /** Whether the documents may not show the history's last change to this aspect. */
  isAhead(id: string, aspect: Aspect): boolean {
    const fighter = this.fighterOf(id);
    return fighter[aspect] !== undefined && (fighter.changed?.[aspect]?.number ?? 0) > this.history.log.written;
  }

  placeOf(id: string): Place | undefined {
    const [{ place }, shown] = [this.fighterOf(id), this.table.pieceOf(id)?.place];
    if (!place || !shown) return shown;
    // A host may round a position to its pixels.
    return this.isAhead(id, "place") ? place : isSamePosition(place.at, shown.at) ? { ...shown, at: place.at } : shown;
  }

  hitPointsOf(id: string): number | undefined {
    return this.valueOf(id, "hitPoints");
  }

  /** An effect that a user adds while the history is ahead is not lost. */
  effectsOf(id: string): readonly StatusEffect[] {
    const shown = this.table.pieceOf(id)?.statuses ?? [];
    if (!this.isAhead(id, "statuses")) return shown;
    const { statuses = [], endedEffects = [] } = this.fighterOf(id);
    const own = statuses.filter(({ isFixed }) => !isFixed);
    const isNew = (effect: StatusEffect) =>
      !isMadeByRules(effect) && !endedEffects.includes(effect.id) && !own.some((each) => each.id === effect.id);
    return [...own, ...shown.filter((effect) => effect.isFixed || isNew(effect))];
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
    const put = (fight: Fight, who: string) =>
      withFighter(fight, who, (each) => ({ ...each, place: { ...this.placeOf(who), at } }));
    const changes = moved.map((who) => [who, "place"] as const);
    const now = new Situation(
      this.table,
      this.history,
      markChanged(moved.reduce(put, this.fight), { id: "", changes }),
    );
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
    return this.fight.timeline !== null && this.table.combatants.includes(id);
  }

  /** Whether its moves count against a turn. */
  isCharged(id: string): boolean {
    return this.table.settings.budget !== "off" && this.isFighting(id);
  }

  castOf(id: string): Cast | undefined {
    return this.fight.timeline ? castOf(this.fight.timeline, id) : undefined;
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
    return this.table.neighboursOf(id).find((other) => mountIdOf(this.placeOf(other) ?? {}) === id);
  }

  partnerOf(id: string): string | undefined {
    return this.mountOf(id) ?? this.riderOf(id);
  }

  /** As the rules of movement see it. Undefined for a piece that is no creature. */
  creatureOf(id: string): Creature | undefined {
    const [piece, fighter, { written }] = [this.table.pieceOf(id), this.fighterOf(id), this.history.log];
    const known = piece && creatures.get(piece);
    if (known?.fighter === fighter && known.written === written) return known.creature;
    const [place, roller] = [this.placeOf(id), this.rollerOf(id)];
    if (!piece?.sheet || !place || !roller) return undefined;
    const { size, abilities, armorPenalty } = piece.sheet;
    const rules = rulesIn(this.effectsOf(id));
    const most = Math.min(...rules.map(({ topSpeed = Infinity }) => topSpeed));
    const speeds = most < Infinity ? atMost(piece.sheet.speeds, most) : piece.sheet.speeds;
    const traits = rules.some((each) => each.provokesNothing)
      ? { ...piece.sheet.traits, elusive: true }
      : piece.sheet.traits;
    const bonus = (check: Parameters<typeof checkBonuses>[1]) =>
      totalOf(checkBonuses(roller, check, { withoutArmor: true }));
    const creature: Creature = {
      ...{ id, side: piece.side, footprint: piece.footprint, size, speeds, traits, armorPenalty, ...place },
      conditions: CONDITIONS.filter((each) =>
        each === "defeated"
          ? this.isDefeated(id)
          : roller.statuses.has(CONDITION_STATUSES[each]) || (each === "slow" && this.#dragsItsMatch(id, size)),
      ),
      checks: {
        strength: bonus("strengthSave"),
        athletics: bonus("athletics"),
        acrobatics: bonus("acrobatics"),
        endurance: bonus("endurance"),
      },
      strength: abilities.strength,
      immunities: piece.sheet.immunities?.map(({ type }) => type),
    };
    creatures.set(piece, { fighter, written, creature });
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
    const surroundings = this.table.surroundingsOf(id, view.knowledge ?? "known");
    if (!surroundings) return undefined;
    const options = this.#optionsFor(id, view);
    const key = [id, view.knowledge, view.isFresh, Object.values(options), view.company].join("|");
    const { revision } = surroundings.board;
    const known = this.#turns.get(key);
    if (known?.surroundings === surroundings && known.revision === revision) return known.turn;
    const mover = this.creatureOf(id);
    if (!mover) return undefined;

    const present = surroundings.others.filter((other) => !view.company?.includes(other));
    const others = [...new Set([...present, this.partnerOf(id) ?? id])].flatMap((each) => this.creatureOf(each) ?? []);
    const record = view.isFresh ? undefined : this.turnRecordOf(id);
    const turn = beginTurn({
      ...{ board: surroundings.board, explored: surroundings.explored, mover, others, options, live: true },
      rules: record ? this.rulesOf(id) : this.table.settings.rules,
      entries: record && (this.#holdsAction(id) ? [...record.entries, HELD_ACTION] : record.entries),
    });
    this.#turns.set(key, { surroundings, revision, turn });
    return turn;
  }

  /** Whether it holds a creature that is no smaller than itself. */
  #dragsItsMatch(id: string, size: Size): boolean {
    return this.effectsOf(id).some(({ status, terms }) => {
      const held = status === "grappling" && this.table.pieceOf(terms?.source ?? "")?.sheet;
      return held && sizeStep(held.size) >= sizeStep(size);
    });
  }

  /** A cast takes the action when it starts. One from the round before holds this round's until it resolves. */
  #holdsAction(id: string): boolean {
    const cast = this.castOf(id);
    return (
      cast?.stage === "declared" || (!!cast && cast.stage !== "ready" && cast.round !== this.fight.timeline?.round)
    );
  }

  #optionsFor(id: string, { isRelaxed }: TurnView) {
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
