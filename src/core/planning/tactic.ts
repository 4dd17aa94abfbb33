import type { FullPosition, Position } from "../creature/creature.js";
import type { FightItem } from "../fight/table.js";
import type { Proposal } from "./proposal.js";
import type { Way } from "./ways.js";

/** An action that a creature could still take, with the attacks of it that are left. */
export interface Option {
  readonly action: FightItem;
  /** `isDue` if its rank has come. */
  readonly strikes: readonly { readonly item: FightItem; readonly isDue: boolean }[];
  /** The ranks from now until the first of them lands. */
  readonly wait: number;
}

/** A place to go to, and what to do there. */
export interface Tactic {
  readonly why: Proposal["why"];
  readonly way: Way;
  /** In hit points: what it is worth, less what it risks. */
  readonly score: number;
  readonly option?: Option;
  /** One for each of the option's strikes that has something to go at. */
  readonly aims?: readonly Aiming[];
  readonly hasCover?: boolean;
  readonly dashes?: boolean;
}

export interface Aiming {
  readonly item: FightItem;
  readonly isDue: boolean;
  readonly at?: Position;
  readonly cells?: readonly FullPosition[];
  /** What each target can be expected to lose. */
  readonly harms: ReadonlyMap<string, number>;
}

/** Something that may be worth `estimate`, and is dear to work out. */
export interface Candidate {
  readonly estimate: number;
  weigh(): Tactic | undefined;
}

const ENOUGH_WEIGHED = 4;
const MOST_TRIED = 24;

/** Weighs the candidates that promise most, until none promises more than the best. */
export function bestOf(candidates: Candidate[], best?: Tactic): Tactic | undefined {
  const promising = candidates.filter(({ estimate }) => estimate > (best?.score ?? -Infinity));
  let weighed = 0;
  for (const candidate of promising.sort((one, other) => other.estimate - one.estimate).slice(0, MOST_TRIED)) {
    if (best && (candidate.estimate <= best.score || (weighed >= ENOUGH_WEIGHED && best.way.danger === 0))) break;
    const tactic = candidate.weigh();
    weighed += Number(tactic !== undefined);
    if (tactic && tactic.score > (best?.score ?? -Infinity)) best = tactic;
  }
  return best;
}
