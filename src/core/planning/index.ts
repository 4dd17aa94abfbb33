export {
  canForecast,
  forecast,
  USUAL_FIGHTS,
  forecastInSteps,
  type Forecast,
  type ForecastOptions,
} from "./forecast.js";
export { playTurn } from "./simulation.js";
export { proposeTurn, proposeTurns } from "./groups.js";
export { mayPropose, stillHolds } from "./proposing.js";
export type { Proposal, ProposalStep, Wish } from "./proposal.js";
export { likeliestTarget } from "./targeting.js";
export { seededDice } from "./seeded-dice.js";
export { stageFight, type FightSpec } from "./staging.js";
