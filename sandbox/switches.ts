import canvasSwitches from "./canvas/switches.js";

/**
 * Every switch is off by default. One that begins with `break` makes the sandbox wrong on purpose, to show that the
 * self-check notices. The rest pick the other reading of something that Foundry's public sources leave open.
 */
export const SWITCHES = {
  sortCombatantsBound: "Combat#_sortCombatants is called with the combat as `this`.",
  historyClearsAfterStartTurn: "Movement history clears after Combat#_onStartTurn, not before.",
  historyKeptOnSkippedTurns: "A turn that is passed over does not clear movement history.",
  effectsSkipValidation: "DataField#applyChange neither cleans nor validates its result.",
  breakCombatantSorting: "Combat#setupTurns ignores _sortCombatants.",
  breakTurnEvents: "Combat#_manageTurnEvents is never called.",
  breakActiveEffects: "Active Effects change nothing.",
  breakStatuses: "An actor's statuses stay empty.",
  breakSyntheticActors: "An unlinked token uses its base actor.",
  breakOperationOptions: "Custom options of an operation are lost on the way to the server.",
  breakWhispers: "Everyone sees a whispered message.",
  breakRolls: "A roll's total is always 0.",
  ...canvasSwitches,
} as const;

export type SwitchName = keyof typeof SWITCHES;
