import type { Dice, Rolled } from "../attack/dice.js";
import { isSamePosition } from "../creature/creature.js";
import { effectsDifference } from "../creature/statuses.js";
import type { Entry } from "../movement/ledger.js";
import type { QuotedStep } from "../movement/quote.js";
import type { Hindrance } from "../ranks/hindrances.js";
import type { Card, CardContent } from "./cards.js";
import type { FightCommand } from "./commands.js";
import type { Fact, FightEvent, HistoryEntry, Request } from "./entry.js";
import { applyEffect, aspectsOf, type Effect } from "./fight.js";
import { applyFact, fold, markChanged } from "./history.js";
import type { LazyFight } from "./lazy-fight.js";
import { deny, type FightRefusal } from "./refusals.js";
import { Situation } from "./situation.js";
import type { Aspect, Tracked, User } from "./table.js";
import { isSameData } from "./timeline-patch.js";

/** One entry of a creature's turn, with the steps that it takes under its own power. */
export interface Movement {
  readonly who: string;
  readonly entry: Entry;
  readonly steps: readonly QuotedStep[];
}

export function isSameValue<Each extends Aspect>(aspect: Each, one?: Tracked[Each], other?: Tracked[Each]): boolean {
  if (one === undefined || other === undefined || typeof one === "number") return one === other;
  if (aspect === "statuses") {
    const { added, removed } = effectsDifference(one as Tracked["statuses"], other as Tracked["statuses"]);
    return added.length + removed.length === 0;
  }
  if (aspect === "spent") return isSameData(Object.entries(one).sort(), Object.entries(other).sort());
  const [first, second] = [one, other] as Tracked["place"][];
  const lasting = ({ stance, memory = {} }: Tracked["place"]) => [stance, Object.entries(memory).sort()];
  return isSamePosition(first.at, second.at) && isSameData(lasting(first), lasting(second));
}

/** The fight that one request works on. It becomes an entry, or on a refusal is thrown away. */
export class Play {
  now: Situation;
  readonly user: User;
  /** The request's commands as they were really carried out: a secret may have shortened a move. */
  readonly commands: FightCommand[] = [];
  readonly events: FightEvent[] = [];
  readonly warnings: FightRefusal[] = [];
  readonly movements: Movement[] = [];
  readonly effects: Effect[] = [];
  /** The indexes of the dice rolled since the last card. */
  untold: number[] = [];
  cause: string | undefined;
  readonly #dice: Rolled[] = [];
  readonly #unused: Rolled[];
  readonly #facts: Fact[] = [];
  /** Each aspect that it may have changed, with the value that the documents have or are about to. */
  readonly #opened = new Map<string, { who: string; aspect: Aspect; value?: Tracked[Aspect] }>();
  #takesBack: string[] | undefined;
  #cards = 0;

  constructor(
    readonly before: Situation,
    readonly request: Request,
    /** Only tells what would follow, as far as this user knows: every check passes, and nothing else is rolled. */
    readonly isPreview = false,
    /** Rolls what the request lacks, where nobody has to wait for dice. */
    private readonly roller?: Dice,
  ) {
    this.now = before;
    this.user = before.table.userOf(request.user);
    this.cause = request.cause;
    this.#unused = [...(request.dice ?? [])];
  }

  /** The creature that acts. */
  get who(): string {
    return this.request.who ?? deny("no-creature");
  }

  /** The GM is never refused what the rules only object to. */
  get overrules(): boolean {
    return this.user.isGM && this.request.overrule !== false;
  }

  /** Takes the request's next roll of this formula, or refuses and asks for one. */
  readonly dice: Dice = (formula) => this.roll(formula);

  roll(formula: string, asking: Partial<FightRefusal> = {}): Rolled {
    const index = this.#unused.findIndex((rolled) => rolled.formula === formula);
    if (index < 0 && this.isPreview) return { formula, total: 0, diceTotal: 0, faces: [] };
    const rolled =
      (index < 0 ? this.roller?.(formula) : this.#unused.splice(index, 1)[0]) ??
      deny({ ...asking, code: "dice-needed", formula });
    this.untold.push(this.#dice.push(rolled) - 1);
    return rolled;
  }

  /** Refuses a player, and warns a GM. */
  object(refusal: FightRefusal): void {
    if (!this.overrules) deny(refusal);
    this.warnings.push(refusal);
  }

  /** Holds a creature to its time, as far as the world's setting does. */
  heed(who: string, hindrance: Hindrance | undefined): void {
    const { timing } = this.now.table.settings;
    if (!hindrance || timing === "off") return;
    if (timing === "warn") this.warnings.push({ ...hindrance, who });
    else this.object({ ...hindrance, who });
  }

  /** From now on the history answers for this aspect. `was` is for a hand edit, which the documents show already. */
  open<Each extends Aspect>(who: string, aspect: Each, was?: Tracked[Each]): void {
    const key = `${who} ${aspect}`;
    const value = this.#opened.has(key) ? undefined : this.now.valueOf(who, aspect);
    if (value === undefined) return;
    const fighter = this.now.fighterOf(who);
    const truth = was ?? value;
    let fight = this.now.lazy;
    if (!isSameValue(aspect, fighter[aspect] as Tracked[Each] | undefined, truth)) {
      const known = aspect === "statuses" && { was: fighter.statuses };
      const fact = { who, aspect, value: truth, after: this.#lastChange(who, aspect), ...known } as Fact;
      this.#facts.push(fact);
      fight = applyFact(fight, { ...fact, after: fighter.changed?.[aspect]?.id });
    }
    this.#opened.set(key, {
      who,
      aspect,
      value: this.now.isAhead(who, aspect) && was !== undefined ? undefined : value,
    });
    this.#goOn(fight, [[who, aspect]]);
  }

  emit(effect: Effect): void {
    for (const [who, aspect] of aspectsOf(effect)) this.open(who, aspect);
    this.effects.push(effect);
    this.#goOn(applyEffect(this.now.lazy, effect, this.request.partOf ?? this.request.id));
  }

  /** Tells the table, with the dice that have been rolled for it. */
  post(who: string, content: CardContent, isSecret = false): void {
    const { id: entry, partOf = entry, batch } = this.request;
    const id = partOf.padEnd(13, "0") + (this.#cards++).toString(36).padStart(3, "0");
    const card: Card = {
      ...content,
      id,
      entry,
      who,
      dice: this.untold,
      ...(isSecret && { isSecret }),
      ...(batch && { batch }),
    };
    this.untold = [];
    this.emit({ kind: "card", card });
  }

  /** Works the fight out again without these entries. It comes before any effect. */
  takeBack(entries: readonly HistoryEntry[]): void {
    for (const [who, aspect] of entries.flatMap(({ effects }) => effects.flatMap(aspectsOf))) this.open(who, aspect);
    this.#takesBack = [...(this.#takesBack ?? []), ...entries.map(({ id }) => id)];
    const { log, entries: all } = this.before.history;
    const own = { ...this.request, facts: this.#facts, effects: [], changes: [], events: [] };
    const opened = [...this.#opened.values()].map(({ who, aspect }) => [who, aspect] as const);
    this.#goOn(fold(log.snapshot, [...all, { ...own, takesBack: this.#takesBack }]), opened);
  }

  toEntry(): HistoryEntry {
    const changed = [...this.#opened.values()].filter(
      ({ who, aspect, value }) => !isSameValue(aspect, value, this.now.valueOf(who, aspect)),
    );
    // In Node, a spread that is followed by new fields takes ten times as long.
    return Object.assign({}, this.request, {
      commands: this.commands,
      dice: this.#dice,
      takesRisk: true,
      cause: this.cause,
      round: this.now.timeline?.round,
      facts: this.#facts,
      effects: this.effects,
      changes: changed.map(({ who, aspect }) => [who, aspect] as const),
      events: this.events,
      takesBack: this.#takesBack,
    });
  }

  #lastChange(who: string, aspect: Aspect): string | undefined {
    return this.before.history.lazy.fighterOf(who).changed?.[aspect]?.id;
  }

  #goOn(fight: LazyFight, changes: HistoryEntry["changes"] = []): void {
    const { id, partOf = id } = this.request;
    this.now = new Situation(this.now.table, this.now.history, markChanged(fight, { id, changes }), partOf);
  }
}
