import { PACE, type RuleSet } from "../../core/index.js";
import { localize } from "../host/text.js";
import { toFeet } from "../terrain/units.js";
import { activeRuleSet } from "./settings.js";

type Scene = Scene.Implementation | null | undefined;

/** What distances are shown in: paces if the rules count in them, otherwise the scene's own unit. */
export interface Unit {
  readonly label: string;
  /** The feet in one of it. */
  readonly feet: number;
  /** The bare number. */
  amount(feet: number): string;
  /** The number with its unit. */
  text(feet: number): string;
}

let numbers: Intl.NumberFormat | undefined;

export function unitOf(scene: Scene = canvas.scene, rules: RuleSet = activeRuleSet()): Unit {
  const inPaces = rules.unit === "paces";
  const perUnit = inPaces ? PACE : scene ? toFeet(scene, scene.grid.distance) / scene.grid.distance : 1;
  const label = inPaces
    ? localize("FLEETFOOT.Movement.Paces")
    : (scene?.grid.units ?? localize("FLEETFOOT.Movement.Feet"));
  const amount = (feet: number) =>
    (numbers ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2 })).format(feet / perUnit);
  const text = (feet: number) =>
    inPaces && Math.abs(feet) === PACE
      ? localize("FLEETFOOT.Movement.OnePace", { amount: amount(feet) })
      : localize("FLEETFOOT.Movement.Distance", { amount: amount(feet), unit: label }).trim();
  return { label, amount, text, feet: perUnit };
}

/** "30 ft", "9 m" or "6 paces". */
export const distanceText = (feet: number, scene?: Scene, rules?: RuleSet): string => unitOf(scene, rules).text(feet);
