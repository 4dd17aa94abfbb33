import { type CommandType, type RuleSet } from "../../core/index.js";
import { localize } from "../host/text.js";

/** A word that each rule set has its own of, such as the name of an action. PSR's stands in for a missing one. */
export function termOf(rules: RuleSet, term: string): string {
  const [own, usual] = [`${rules.id}.${term}`, `psr.${term}`].map((path) => `FLEETFOOT.Terms.${path}`);
  return localize(game.i18n.has(own) ? own : usual);
}

/** What a rule set calls the action that an opportunity attack costs, within a sentence. */
export const reactionName = (rules: string): string =>
  localize(`FLEETFOOT.Provoking.Reaction.${rules === "open4e" ? rules : "psr"}`);

const buttonOf = ({ commands }: RuleSet, type: string) => commands[type as CommandType]?.button;

/** A module's command is named by its button, or else by its type. */
export function commandName(rules: RuleSet, type: string): string {
  if (type === "extra-move") return termOf(rules, "extraMove");
  const key = buttonOf(rules, type)?.label ?? `FLEETFOOT.History.${type}`;
  return buttonOf(rules, type)?.label || game.i18n.has(key) ? localize(key) : type;
}

const ICONS: Partial<Record<string, string>> = {
  "extra-move": "fa-forward",
  "drop-prone": "fa-person-falling",
  stand: "fa-person",
  "help-up": "fa-handshake-angle",
  teleport: "fa-wand-sparkles",
  force: "fa-hand-fist",
  mount: "fa-horse",
  "strength-save": "fa-dumbbell",
};

export const commandIconOf = (rules: RuleSet, type: string): string =>
  buttonOf(rules, type)?.icon ?? ICONS[type] ?? "fa-shoe-prints";
