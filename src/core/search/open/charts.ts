import { victimKey } from "../../movement/harm.js";
import type { Allowance } from "../../movement/rule-set.js";
import type { State } from "../../movement/state.js";
import { StepCostTable } from "../../movement/step-cost-table.js";
import { Chart } from "./chart.js";
import { Stratum } from "./stratum.js";

const MOST_KEPT = 16;
const byTable = new WeakMap<StepCostTable, Map<string, Chart>>();

/** The chart for a mover's gaits, on the surface or at an elevation. A board keeps it for all movers that are alike. */
export function chartFor(state: State, allowance: Allowance, elevation: number | undefined, caution: number): Chart {
  const { rules, body, space } = state;
  const table = StepCostTable.of(space.board, rules, body, allowance.gaits);
  const charts = byTable.get(table) ?? new Map<string, Chart>();
  const key = [
    space.footprint.side,
    elevation,
    body.traits?.flightCeiling,
    caution,
    caution && victimKey(state),
  ].join();
  const known = charts.get(key);
  const chart = known?.mend() ? known : new Chart(new Stratum(state, allowance, elevation, caution));
  // A map keeps its order, so the first is the one that has gone unused the longest.
  charts.delete(key);
  if (charts.size >= MOST_KEPT) charts.delete([...charts.keys()][0]);
  byTable.set(table, charts.set(key, chart));
  return chart;
}
