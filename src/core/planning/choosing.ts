import { bestAttack } from "./attacking.js";
import type { Tactic, Option } from "./tactic.js";
import { approach, dashing, escape, flee, marchToward } from "./marching.js";
import { optionsOf } from "./options.js";
import { bestArea } from "./placing-areas.js";
import { isFleeing, type Planner } from "./planner.js";
import type { Wish } from "./proposal.js";
import { type Way, Ways } from "./ways.js";

/** With `only`, from that one place. */
export function bestUse(planner: Planner, ways: Ways, options: readonly Option[], only?: Way): Tactic | undefined {
  const hasArea = ({ strikes }: Option) => strikes[0].item.area !== undefined;
  const aimed = options.filter((option) => !hasArea(option));
  return options
    .filter(hasArea)
    .reduce((best, option) => bestArea(planner, ways, option, only, best), bestAttack(planner, ways, aimed, only));
}

/** To the place that the GM has picked, or as near as it gets. */
function wishedTactic(planner: Planner, ways: Ways, options: readonly Option[], at: NonNullable<Wish["at"]>) {
  const way = ways.to(at);
  if (way) return bestUse(planner, ways, options, way) ?? ({ why: "placed", way, score: 0 } as const);
  const run = dashing(planner, ways)?.to(at);
  return run
    ? ({ why: "placed", way: run, score: 0, dashes: true } as const)
    : marchToward(planner, ways, [at], "placed");
}

/** What a creature does best, by its temper and the GM's wishes. */
export function choose(planner: Planner): Tactic {
  const { now, who, temper, wish, enemies } = planner;
  const ways = new Ways(planner);
  const staying = (why: Tactic["why"]): Tactic => ({ why, way: ways.stay, score: -ways.stay.danger });
  const [options, { aim }] = [optionsOf(now, who), now.fighterOf(who)];
  if (now.castOf(who)) {
    // One that was aimed when it began lands where it was aimed.
    const [option] = options;
    const isAimed = option && (aim?.at ?? aim?.targets?.length);
    const blind = { ...staying("casting"), option, aims: option && [{ ...option.strikes[0], harms: new Map() }] };
    return (isAimed ? undefined : bestUse(planner, ways, options, ways.stay)) ?? blind;
  }
  if (wish.at) return wishedTactic(planner, ways, options, wish.at) ?? staying("no-way");
  const safety = ways.stay.danger > 0 ? escape(planner, ways) : undefined;
  if (enemies.length === 0) return safety ?? staying("no-enemy");
  const flight = isFleeing(now, who) && !wish.target ? flee(planner, ways) : undefined;
  if (flight) return flight;
  const isHolding = temper === "hold" && !wish.target;
  const use = bestUse(planner, ways, options, isHolding && !safety ? ways.stay : undefined);
  if (use && use.score > (safety ?? staying("hold")).score) return use;
  if (isHolding || options.length === 0) return safety ?? staying(isHolding ? "hold" : "spent");
  // An attack that costs more than it gains is made from where it stands, or when there is no other way on.
  return safety ?? (use?.way.command ? undefined : use) ?? approach(planner, ways) ?? use ?? staying("no-way");
}
