import {
  remembering,
  withCondition,
  type Condition,
  type Creature,
  type FullPosition,
  type Memory,
} from "../creature/creature.js";
import type {
  ActionCost,
  CheckPurpose,
  CheckRequest,
  Command,
  Event,
  Refusal,
  RefusalCode,
  RefusalDetail,
} from "./commands.js";
import {
  creatureDifference,
  NO_ACTIVITY,
  tallyDifference,
  type Change,
  type Counts,
  type Entry,
  type Marks,
  type Stretch,
} from "./ledger.js";
import { State } from "./state.js";

export class CommandRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function refuse(code: RefusalCode, detail?: RefusalDetail): never {
  throw new CommandRefused(detail ? { code, detail } : { code });
}

export type CheckEvent = Extract<Event, { type: "check" }>;

const CHECK_FOR = {
  treacherous: "acrobatics",
  "strength-save": "strength",
  climb: "athletics",
  swim: "athletics",
  balance: "acrobatics",
  sprint: "athletics",
  fatigue: "endurance",
} as const;

/** The state that one command works on. It becomes an entry, or on a refusal is thrown away. */
export class Draft extends State {
  readonly events: Event[] = [];
  path: readonly FullPosition[] = [];
  stretches: readonly Stretch[] = [];
  private diceUsed = 0;
  private hasBegun = false;

  constructor(
    private readonly before: State,
    private readonly command: Command,
  ) {
    super(before, before.mover, before.others, before.tally);
    this.found = before.locate();
  }

  /** Refuses, unless the GM overrules it or the budget is off. */
  object(refusal: Refusal): void {
    if (!this.command.overrule && this.options.budget) throw new CommandRefused(refusal);
  }

  count(added: Partial<Counts>): void {
    const tally = { ...this.tally };
    for (const name of Object.keys(added) as (keyof Counts)[]) tally[name] += added[name] ?? 0;
    this.tally = tally;
  }

  mark(values: Partial<Counts & Marks>): void {
    this.tally = { ...this.tally, ...values };
  }

  /** Spends an action. Any but a reaction ends the movement that is under way, unless `keepsActivity`. */
  spend(cost: ActionCost, keepsActivity = false): void {
    if (cost === "free") return;
    const own = this.slotFor(cost);
    const slot = [own, ...(this.rules.trades?.[own] ?? [])].find((each) => this.actionsLeft(each) >= 1) ?? own;
    if (this.actionsLeft(slot) < 1) this.object(this.lackOfAction());
    this.count({ [slot]: 1 });
    if (!keepsActivity && slot !== "reaction") this.begin("none");
  }

  begin(activity: Marks["activity"], allowed = 0): void {
    this.hasBegun = true;
    this.mark({ activity, provoked: [], ...NO_ACTIVITY, allowed });
  }

  /** Takes the command's next die for a check, or refuses and asks for one. */
  roll(
    creature: Creature,
    purpose: CheckPurpose,
    { difficulty, area = 0, step }: { difficulty?: number; area?: number; step?: number } = {},
  ): CheckEvent {
    const check = CHECK_FOR[purpose];
    const skill = creature.checks?.[check] ?? 0;
    const armor = purpose === "strength-save" ? 0 : this.rules.armorPenalty(creature);
    const all = [
      { source: "skill", value: skill },
      { source: "armor", value: armor },
      { source: "area", value: area },
    ] as const;
    const parts = all.filter(({ source, value }) => value || source === "skill");
    const roll: CheckRequest = {
      purpose,
      check,
      bonus: skill + armor + area,
      parts,
      ...(difficulty !== undefined && { difficulty }),
    };
    const d20 = [this.command.d20 ?? []].flat().at(this.diceUsed++);
    if (d20 === undefined) throw new CommandRefused({ code: "roll-needed", roll, ...(step !== undefined && { step }) });
    const total = d20 + roll.bonus;
    return { type: "check", ...roll, d20, total, result: total >= (difficulty ?? -Infinity) ? "success" : "failure" };
  }

  /** Changes the creature that has this one's id, as it is now. Returns the result. */
  update({ id }: Creature, change: (creature: Creature) => Creature): Creature {
    const current = this.find(id) ?? this.mover;
    const changed = change(current);
    if (changed === current) return current;
    if (current === this.mover) this.mover = changed;
    else this.others = this.others.map((other) => (other === current ? changed : other));
    this.found = undefined;
    return changed;
  }

  current(creature: Creature): Creature {
    return this.find(creature.id) ?? creature;
  }

  setCondition(creature: Creature, condition: Condition, active: boolean): Creature {
    return this.update(creature, (each) => withCondition(each, condition, active));
  }

  remember(creature: Creature, memory: Memory): Creature {
    return this.update(creature, (each) => remembering(each, memory));
  }

  /** Puts a creature somewhere, and its rider with it. */
  relocate(creature: Creature, at: FullPosition): void {
    for (const each of [creature, this.riderOf(creature)]) if (each) this.update(each, (moved) => ({ ...moved, at }));
  }

  toEntry(): Entry {
    const { before, command, events, path, stretches } = this;
    const changes: Change[] = [];
    const compare = (was: Creature, now: Creature): void => {
      const change = now === was ? undefined : creatureDifference(was, now);
      if (change) changes.push(change);
    };
    compare(before.mover, this.mover);
    if (this.others !== before.others) this.others.forEach((now, index) => compare(before.others[index], now));
    const reset = this.hasBegun && { activity: this.tally.activity, ...NO_ACTIVITY };
    const { counts, marks } = tallyDifference(reset ? { ...before.tally, ...reset } : before.tally, this.tally);
    const outcome = { events, cost: counts.spent ?? 0, path, stretches, changes };
    return { command, ...outcome, counts, marks: { ...reset, ...marks } };
  }
}
