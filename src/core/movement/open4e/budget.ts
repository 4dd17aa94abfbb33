import { FROM_TREACHEROUS, FROM_WATER, TREACHEROUS } from "../../board/meets.js";
import { has, type Creature } from "../../creature/creature.js";
import { asShift, wonAllowance } from "../allowances.js";
import { commonGaits, isDown, withSpeed, type Gait } from "../gait.js";
import type { Activity } from "../ledger.js";
import { TOLERANCE } from "../pricing.js";
import type { Allowance, MoveKind } from "../rule-set.js";
import type { State } from "../state.js";

export const PACE = 5;

function walkingSpeed({ speeds: { walk = 0 }, stance }: Creature): number {
  return stance?.kind === "sprint" && walk ? 2 * walk + (stance.bonus ?? 0) : walk;
}

export function gaits({ body, options }: State): Gait[] {
  const { walk = 0, swim = 0, climb = 0 } = body.speeds;
  // With the budget off there are no checks, and anyone climbs and swims.
  const unchecked = options.budget ? 0 : walk;
  const canFly = !has(body, "prone") && (!isDown(body) || Boolean(body.traits?.hover));
  return withSpeed([
    ...commonGaits(body, walkingSpeed(body), canFly),
    { mode: "swim", speed: swim || unchecked },
    { mode: "climb", speed: climb || (body.traits?.climber ? walk : unchecked) },
  ]);
}

/** A Move or a Shift: the one under way, pooled with as many of the move actions left as it needs, up to `most`. */
export function pooledAllowance(state: State, activity: MoveKind, usable: readonly Gait[], most = Infinity): Allowance {
  const { tally } = state;
  const isOpen = tally.activity === activity && !has(state.mover, "incapacitated");
  const [pooled, used] = isOpen ? [tally.pooled, tally.used] : [0, 0];
  const spare = Math.min(most, state.actionsLeft("move"));
  const extra = activity === "move" ? tally.adjustment : 0;
  const earlier = tally.move - pooled;
  return {
    activity,
    gaits: usable,
    provokes: activity === "move",
    risksFooting: true,
    refusal: isOpen || spare || extra > 0 ? undefined : state.lackOfAction(),
    leftFor: (gait) => gait.speed * (pooled + spare) + extra - used,
    moveAt: (feet, gait) =>
      earlier + Math.min(pooled + spare, Math.max(1, Math.ceil((used + feet - extra) / gait.speed - TOLERANCE))),
    pay(draft, feet, lastMove) {
      const added = Math.max(0, lastMove - earlier - pooled);
      draft.count({ move: added, pooled: added, used: feet });
      if (draft.tally.owesUpkeep) draft.mark({ owesUpkeep: false });
    },
  };
}

/** The steps on which the paces won by each check can be spent. */
const WON_GAITS: { readonly [activity in Activity]?: readonly Gait[] } = {
  climb: [{ mode: "climb", speed: PACE }],
  swim: [
    { mode: "swim", speed: PACE },
    { mode: "walk", speed: PACE, only: FROM_WATER },
  ],
  balance: [{ mode: "walk", speed: PACE, only: TREACHEROUS | FROM_TREACHEROUS }],
};

export function allowances(state: State, kind: MoveKind, usable: readonly Gait[]): Allowance[] {
  if (kind === "shift") return [pooledAllowance(state, kind, asShift(usable, state.board.cellSize))];
  const { activity } = state.tally;
  const won = WON_GAITS[activity];
  const moving = pooledAllowance(state, kind, usable);
  return won ? [wonAllowance(state, activity, [...won, ...usable], won), moving] : [moving];
}
