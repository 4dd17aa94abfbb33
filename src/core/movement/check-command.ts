import { checkPath } from "../creature/check-creature.js";
import { checkChoice, checkList, checkNumber, checkObject } from "../validate.js";
import { ACTION_COSTS, MODES, type Command, type CommandType, type PathOptions } from "./commands.js";
import type { CommandDefinition, RuleSet } from "./rule-set.js";

export function checkPathOptions({ mode, modes }: PathOptions): void {
  if (mode !== undefined) checkChoice(mode, "mode", MODES);
  if (modes !== undefined) checkList(modes, "modes");
  modes?.forEach((each, index) => each && checkChoice(each, `modes[${index}]`, MODES));
}

export function checkMove(command: Command<"move" | "shift">, onGrid: boolean): void {
  checkPath(command.path, "path", onGrid);
  checkPathOptions(command);
}

export const definitionOf = <Type extends CommandType>(
  { commands }: RuleSet,
  { type }: Command<Type>,
): CommandDefinition<Type> | undefined => (Object.hasOwn(commands, type) ? commands[type] : undefined);

/** A command of one of `otherRules` makes sense too: `rules` will refuse it. */
export function checkCommand(command: Command, rules: RuleSet, otherRules: readonly RuleSet[], onGrid: boolean): void {
  checkObject(command, "command");
  const definition = [rules, ...otherRules].map((each) => definitionOf(each, command)).find(Boolean);
  if (!definition || command.type === "start-turn") {
    const types = new Set([rules, ...otherRules].flatMap(({ commands }) => Object.keys(commands)));
    types.delete("start-turn");
    checkChoice(command.type, "type", [...types]);
  }
  for (const die of [command.d20 ?? []].flat()) checkNumber(die, "d20", { min: 1, max: 20, whole: true });
  if ("cost" in command && command.cost !== undefined) checkChoice(command.cost, "cost", ACTION_COSTS);
  definition?.check?.(command, onGrid);
}
