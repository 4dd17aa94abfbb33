import {
  type Automation,
  FIGHT_COMMANDS,
  InputError,
  RULE_SETS,
  type RuleSet,
  type Settings,
} from "../../core/index.js";
import { SYSTEM_ID } from "../host/system.js";

declare global {
  interface SettingConfig {
    "fleetfoot.movementRules": string;
    "fleetfoot.budget": Automation;
    "fleetfoot.creatures": Automation;
    "fleetfoot.falling": Automation;
    "fleetfoot.checkEveryCell": boolean;
    "fleetfoot.criticalNeedsLowTotal": boolean;
    "fleetfoot.turnOrder": Settings["turnOrder"];
    "fleetfoot.sideInitiative": boolean;
    "fleetfoot.timing": Automation;
    "fleetfoot.range": Automation;
    "fleetfoot.interruptions": boolean;
    "fleetfoot.applyResults": Settings["applyResults"];
    "fleetfoot.showAllStoppers": boolean;
  }
}

const ruleSets = new Map<string, RuleSet>(Object.entries(RULE_SETS));
const ruleSetNames: Record<string, string> = {
  psr: "FLEETFOOT.Setting.movementRules.psr",
  open4e: "FLEETFOOT.Setting.movementRules.open4e",
};

/** Adds a rule set to the world setting's choices. Call it at `init`. `name` may be a language key. */
export function registerRuleSet(rules: RuleSet, name: string): void {
  if (typeof rules?.id !== "string") throw new InputError("rules.id must be a string.");
  if (ruleSets.has(rules.id)) throw new InputError(`rules.id "${rules.id}" is already registered.`);
  const taken = Object.keys(rules.commands ?? {}).find((type) => type in FIGHT_COMMANDS);
  if (taken) throw new InputError(`rules.commands must not have "${taken}", which is one of the fight's own.`);
  ruleSets.set(rules.id, rules);
  ruleSetNames[rules.id] = name;
}

/** PSR stands in for a rule set whose module has been switched off. */
export const ruleSetNamed = (id: string): RuleSet => ruleSets.get(id) ?? RULE_SETS.psr;

/** The rules for turns that start from now on. A turn under way keeps its own: see `Turn#rules`. */
export const activeRuleSet = (): RuleSet => ruleSetNamed(game.settings.get(SYSTEM_ID, "movementRules"));

export const usesRanks = (): boolean => game.settings.get(SYSTEM_ID, "turnOrder") === "ranks";

const AUTOMATION = ["automatic", "warn", "off"];

/** Each setting's choices, of which the first is the default, or else its default. */
const SETTINGS = {
  budget: AUTOMATION,
  creatures: AUTOMATION,
  falling: AUTOMATION,
  checkEveryCell: false,
  criticalNeedsLowTotal: false,
  turnOrder: ["ranks", "d20"],
  sideInitiative: false,
  timing: AUTOMATION,
  range: AUTOMATION,
  interruptions: true,
  applyResults: ["automatic", "click"],
  showAllStoppers: false,
};
const KEYS = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];

export function readSettings(): Settings {
  const values = Object.fromEntries(KEYS.map((key) => [key, game.settings.get(SYSTEM_ID, key)]));
  return { ...(values as unknown as Settings), rules: activeRuleSet() };
}

export function registerSettings(onChange: () => void): void {
  const textOf = (key: string, part: string) => `FLEETFOOT.Setting.${key}.${part}`;
  const register = (key: "movementRules" | keyof typeof SETTINGS, own: object) => {
    const common = { scope: "world", config: true, onChange, name: textOf(key, "Name"), hint: textOf(key, "Hint") };
    game.settings.register(SYSTEM_ID, key, { ...common, ...own } as never);
  };
  register("movementRules", { type: String, choices: ruleSetNames, default: "psr" });
  for (const key of KEYS) {
    const values = SETTINGS[key];
    const choices = typeof values === "boolean" ? [] : values.map((value) => [value, textOf(key, value)]);
    if (typeof values === "boolean") register(key, { type: Boolean, default: values });
    else register(key, { type: String, choices: Object.fromEntries(choices), default: values[0] });
  }
}
