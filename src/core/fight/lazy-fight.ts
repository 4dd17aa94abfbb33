import { clockOf } from "../attack/durations.js";
import { mountIdOf } from "../creature/creature.js";
import { once } from "../memo.js";
import type { Fight, Fighter } from "./fight.js";

const NOBODY: Fighter = {};
const MOST_APART = 16;

const namesAnother = ({ place, statuses = [] }: Fighter = NOBODY): boolean =>
  mountIdOf(place ?? {}) !== undefined || statuses.some((effect) => clockOf(effect) !== undefined);

const linkedIn = once((fighters: Fight["fighters"]) =>
  Object.keys(fighters).filter((who) => namesAnother(fighters[who])),
);

/** A fight whose last few changed fighters are kept apart, so that an effect on one does not copy a whole crowd. */
export class LazyFight {
  #plain: Fight | undefined;
  #linked: readonly string[] | undefined;

  constructor(
    private readonly base: Fight,
    private readonly apart?: ReadonlyMap<string, Fighter>,
  ) {}

  get timeline(): Fight["timeline"] {
    return this.base.timeline;
  }

  get cards(): Fight["cards"] {
    return this.base.cards;
  }

  get plain(): Fight {
    if (!this.apart) return this.base;
    if (this.#plain) return this.#plain;
    const fighters = { ...this.base.fighters };
    for (const [who, fighter] of this.apart) fighters[who] = fighter;
    return (this.#plain = { timeline: this.timeline, fighters, cards: this.cards });
  }

  /** The ids of all that may ride another creature, or have a status that counts another's turns. */
  get linked(): readonly string[] {
    if (this.#linked) return this.#linked;
    const linked = [...linkedIn(this.base.fighters)];
    this.apart?.forEach((fighter, who) => namesAnother(fighter) && !linked.includes(who) && linked.push(who));
    return (this.#linked = linked);
  }

  fighterOf(who: string): Fighter {
    return this.apart?.get(who) ?? this.base.fighters[who] ?? NOBODY;
  }

  with({ timeline = this.timeline, cards = this.cards }: Partial<Omit<Fight, "fighters">>): LazyFight {
    return new LazyFight({ timeline, fighters: this.base.fighters, cards }, this.apart);
  }

  withFighter(who: string, change: (fighter: Fighter) => Fighter): LazyFight {
    return this.withFighters([who], change);
  }

  /** An id that is listed twice is changed twice. */
  withFighters(ids: readonly string[], change: (fighter: Fighter, index: number) => Fighter): LazyFight {
    if (ids.length === 0) return this;
    const isFull = this.apart && this.apart.size >= MOST_APART;
    const [base, apart] = isFull ? [this.plain, new Map<string, Fighter>()] : [this.base, new Map(this.apart)];
    ids.forEach((who, index) => apart.set(who, change(apart.get(who) ?? this.fighterOf(who), index)));
    return new LazyFight(base, apart);
  }
}
