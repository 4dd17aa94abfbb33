import { type Forecast, forecastInSteps, type ForecastOptions } from "../../core/index.js";
import { byTask, inSlices } from "../host/slices.js";
import { seatAt } from "./store.js";

const SLICE_MS = 10;

/** Plays a fight many times between frames, and writes nothing. `goesOn` hears how many are over, and can cancel it. */
export async function runForecast(
  combat: Combat.Implementation,
  { fights, seed = Math.floor(Math.random() * 2 ** 31) }: Omit<ForecastOptions, "policy">,
  goesOn: (done: number) => boolean = () => true,
): Promise<Forecast | undefined> {
  return inSlices(forecastInSteps(seatAt(combat).client.now, { fights, seed }), byTask(SLICE_MS), goesOn);
}
