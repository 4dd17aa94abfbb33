import type { Board } from "../board/board.js";
import { GridSpace } from "../board/grid-space.js";
import { OpenSpace } from "../board/open-space.js";
import type { Habits, Place, Space } from "../board/space.js";
import { has, mountIdOf, type Creature } from "../creature/creature.js";
import { Memo } from "../memo.js";
import type { ActionCost, Refusal } from "./commands.js";
import type { Tally } from "./ledger.js";
import type { ActionSlot, RuleSet } from "./rule-set.js";

export interface TurnOptions {
  /** False: nothing is too far or lacks an action, and nothing on the way asks for a check. */
  readonly budget?: boolean;
  /** False: creatures neither block a move nor keep it from ending. */
  readonly creatures?: boolean;
  /** False: only the `fall` command and a step off an edge make a creature fall. */
  readonly falling?: boolean;
  /** Treacherous ground asks for a check in each cell, and not once a move. */
  readonly checkEveryCell?: boolean;
  /** A natural 1 is a critical failure only with a total under 5. */
  readonly criticalNeedsLowTotal?: boolean;
}

/** What stays the same through a turn. */
export interface Setting {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly options: Required<TurnOptions>;
}

interface Found {
  space: Space;
  place: Place;
  revision: number;
}

/** One moment of a turn. */
export class State implements Setting {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly options: Required<TurnOptions>;
  protected found?: Found;
  /** Shared by all states of a turn. A crowd is slow to place, and stays as it is when the mover moves. */
  private readonly lastSpace: Memo<Space>;

  constructor(
    setting: Setting,
    public mover: Creature,
    public others: readonly Creature[],
    public tally: Readonly<Tally>,
  ) {
    this.board = setting.board;
    this.rules = setting.rules;
    this.options = setting.options;
    this.lastSpace = setting instanceof State ? setting.lastSpace : new Memo();
  }

  get mount(): Creature | undefined {
    return this.mountOf(this.mover);
  }

  /** The creature whose legs do the moving. */
  get body(): Creature {
    return this.mount ?? this.mover;
  }

  get space(): Space {
    return this.locate().space;
  }

  get place(): Place {
    return this.locate().place;
  }

  find(id: string | undefined): Creature | undefined {
    return id === this.mover.id ? this.mover : this.others.find((other) => other.id === id);
  }

  mountOf(rider: Creature): Creature | undefined {
    const id = mountIdOf(rider);
    return id === undefined ? undefined : this.find(id);
  }

  riderOf(mount: Creature): Creature | undefined {
    return [this.mover, ...this.others].find((each) => mountIdOf(each) === mount.id);
  }

  spaceOf(creature: Creature, { clings, burrows, phases }: Habits = {}, among?: readonly Creature[]): Space {
    const { board, rules, mover } = this;
    const { threatens, provokedOnlyByLeaving } = rules;
    const habits = {
      clings: clings ?? creature.memory?.clinging,
      burrows: burrows ?? creature.memory?.burrowed,
      phases,
    };
    const others = among ?? (creature.id === mover.id ? this.others : [mover, ...this.others]);
    // A mount has its rider's friends and foes.
    const sided = creature.id === mountIdOf(mover) ? { ...creature, side: mover.side } : creature;
    const crowdRules = { blocking: this.options.creatures, threatens, provokedOnlyByLeaving };
    return new (board.grid === "gridless" ? OpenSpace : GridSpace)(board, sided, others, crowdRules, habits);
  }

  placeOf(creature: Creature): Place {
    return creature === this.body ? this.place : this.spaceOf(creature).standing(creature.at);
  }

  slotFor(cost: ActionSlot): ActionSlot {
    return cost in this.rules.actions ? cost : this.rules.spareSlot;
  }

  actionsLeft(cost: ActionCost): number {
    if (cost === "free") return Infinity;
    const { tally } = this;
    const slot = this.slotFor(cost);
    if (has(this.mover, "incapacitated") || (tally.ended && slot !== "reaction")) return 0;
    return Math.max(0, (this.rules.actions[slot] ?? 0) + (slot === "move" ? tally.extraMoves : 0) - tally[slot]);
  }

  lackOfAction(): Refusal {
    if (this.tally.ended) return { code: "no-action", detail: "turn-ended" };
    return has(this.mover, "incapacitated") ? { code: "no-action", detail: "incapacitated" } : { code: "no-action" };
  }

  /** Where the body is. It is worked out again when the board has changed. */
  locate(): Found {
    const { revision } = this.board;
    if (this.found?.revision === revision) return this.found;
    const { body, others } = this;
    const { id, conditions, stance, memory } = body;
    const sources = [revision, others, id, conditions, stance, memory?.clinging, memory?.burrowed];
    const space = this.lastSpace.get(sources, () => this.spaceOf(body));
    return (this.found = { space, place: space.standing(body.at), revision });
  }
}
