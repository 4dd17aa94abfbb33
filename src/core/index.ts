export { createBoard, type Board } from "./board/board.js";
export type { Ground } from "./board/ground.js";
export type { Support } from "./board/meets.js";
export * from "./board/spec.js";
export { CHECKS, CONDITIONS, KNACKS, SPEEDS, STANCES, type Knack } from "./creature/creature.js";
export type {
  Check,
  Condition,
  Creature,
  FullPosition,
  Memory,
  Position,
  Speed,
  Speeds,
  Stance,
  Traits,
} from "./creature/creature.js";
export { statusesIn } from "./creature/conditions.js";
export { sideInCells, SIZES, type Size } from "./creature/size.js";
export * from "./import/index.js";
export { InputError } from "./input-error.js";
export * from "./movement/commands.js";
export { applyChange, reverseChange } from "./movement/ledger.js";
export type { Activity, Change, Entry, Stretch } from "./movement/ledger.js";
export * from "./movement/quote.js";
export * from "./ranks/index.js";
export { LIMITS } from "./validate.js";
export type { Left } from "./movement/left.js";
export type { Outcome } from "./movement/performing.js";
export type { PriceOptions } from "./movement/pricing.js";
export type { ActionSlot, Allowance, MoveKind, Rate, RuleSet, StepFacts } from "./movement/rule-set.js";
export type { TurnOptions } from "./movement/state.js";
export { stretchesOf } from "./movement/travel.js";
export * as MEETS from "./board/meets.js";
export type { RouteSearch } from "./search/pacing.js";
export type { Reached } from "./search/explore.js";
export type { Reach } from "./search/reach.js";
export type { Route } from "./search/router.js";
export { beginTurn, RULE_SETS, type RouteOptions, type Turn, type TurnSpec } from "./turn.js";
export * from "./attack/bonuses.js";
export { d20Formula, EDGES, rollD20, type D20Roll, type Edge, type Rolled } from "./attack/dice.js";
export * from "./attack/geometry.js";
export { CONSEQUENCE_KINDS, DURATIONS, effectFrom, POWERS, TRIGGERS } from "./attack/consequences.js";
export type { Consequence } from "./attack/consequences.js";
export { ZONE_KINDS, type Aura, type Save, type Terms, type Zone } from "./creature/terms.js";
export { changesTarget, does, isHarmful, spoilsGround, type Amount, type HitOrMiss } from "./attack/hits.js";
export { changeBy, hitPointsAfter } from "./attack/hit-points.js";
export { ABILITIES, SKILLS, type Ability, type Skill } from "./creature/abilities.js";
export { areAllies, areEnemies, isNear, isSameCell, isSamePosition } from "./creature/creature.js";
export { effectsDifference, STATUSES, type Status, type StatusEffect } from "./creature/statuses.js";
export * from "./fight/index.js";
export * from "./planning/index.js";
export { CIRCUMSTANCES, type Circumstances } from "./attack/circumstances.js";

export type { AttackRules, CommandDefinition } from "./movement/rule-set.js";
export { PACE } from "./movement/open4e/budget.js";
export { finish } from "./search/pacing.js";
export { DAMAGE_TYPES, DEFENSES, readSusceptibilities, type DamageType, type Defense } from "./attack/damage.js";
export { meanOf } from "./board/harm.js";
