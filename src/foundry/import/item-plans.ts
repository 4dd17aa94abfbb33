import type {
  Multiattack,
  StatBlock,
  StatBlockAction,
  StatBlockAttack,
  StatBlockCondition,
  StatBlockEffect,
  StatBlockPower,
  StatBlockSave,
} from "../../core/index.js";
import type { INFLICTED_STATUSES } from "../data/vocabulary.js";
import { joinList } from "../data/working.js";
import { localize } from "../host/text.js";
import {
  attackExtrasOf,
  effectText,
  limitsOf,
  outcomeText,
  phrases,
  rangeText,
  reachText,
  saveText,
  toHitText,
  typesText,
} from "./describe.js";

/** The item that an action becomes, and an account of the action: the preview and the item both show this. */
export interface ItemPlan {
  name: string;
  type: "weapon" | "action";
  text: string;
  system: object;
  /** The actions that it strikes with, by the names that the stat block gives them. */
  attacks?: string[];
  /** The stat block's name for it, where the item's has had to change. */
  statedName: string;
  played: string[];
  /** Read, but with no field on the item. */
  unplayed: string[];
  unread: string[];
}

const STATUSES: Partial<Record<StatBlockCondition, (typeof INFLICTED_STATUSES)[number]>> = {
  prone: "prone",
  blinded: "blind",
  incapacitated: "incapacitated",
  immobilized: "immobile",
  grantsAdvantage: "grantsAdvantage",
};
const MOST_ROUNDS = 1000;
/** The item models refuse more, and one refusal would undo the whole import. */
const MOST = { feet: 10_000, formula: 200 };
const USUAL_REACH = 5;

/** A status lasts a number of rounds or until it is removed, so a condition that ends otherwise is not one. */
function statusOf(effect: StatBlockEffect): { id: string; rounds: number | null } | undefined {
  if (effect.kind !== "condition" || effect.saveEnds || effect.maxSize) return undefined;
  const [id, { duration }] = [STATUSES[effect.condition], effect];
  if (!id || !duration) return id && { id, rounds: null };
  const fits = duration.until === "rounds" && !duration.dice && duration.rounds >= 1 && duration.rounds <= MOST_ROUNDS;
  return fits ? { id, rounds: duration.rounds } : undefined;
}

type Movement = Extract<StatBlockEffect, { kind: "move" | "shift" | "teleport" }>;
const isMovement = (effect: StatBlockEffect): effect is Movement => ["move", "shift", "teleport"].includes(effect.kind);

/** What every action's item holds. `held` is the effects that the caller has found a field for. */
function planOf(action: StatBlockAction, roll: "attack" | "save" | undefined, held: StatBlockEffect[] = []): ItemPlan {
  const { name, text, cost, effects } = action;
  const main = roll ? effects.hit : effects.always;
  const parts = main.filter((effect) => effect.kind === "damage").filter(({ maxSize }) => !maxSize);
  const formula = parts.map((part) => part.formula).join(" + ");
  const damage = formula.length > MOST.formula ? [] : parts;
  const condition = main.find(statusOf);
  const movement = effects.always.filter(isMovement).find(({ distance }) => distance <= MOST.feet);

  const others = [condition, movement, ...held].filter((effect) => effect !== undefined);
  const left = (list: StatBlockEffect[]) => list.filter((effect) => ![...damage, ...others].includes(effect));
  const [hit, miss] = roll === "save" ? (["Failure", "Success"] as const) : (["Hit", "Miss"] as const);
  return {
    name,
    statedName: name,
    type: "action",
    text,
    system: {
      cost,
      resolution: roll ?? "automatic",
      damage: damage.length > 0 ? formula : "",
      ...(condition && { status: statusOf(condition) }),
      ...(movement && { power: { kind: movement.kind, distance: movement.distance } }),
    },
    played: phrases([
      damage.length > 0 && formula,
      ...others.map((effect) =>
        effect.kind === "half" ? localize("FLEETFOOT.StatBlocks.Read.HalfOnSuccess") : effectText(effect),
      ),
    ]),
    unplayed: phrases([
      typesText(damage),
      ...limitsOf(action),
      outcomeText(hit, left(effects.hit)),
      outcomeText(miss, left(effects.miss)),
      ...left(effects.always).map(effectText),
    ]),
    unread: unreadOf(action),
  };
}

/** In the order of the text. A sentence from elsewhere, such as a Charge trait, comes last. */
const unreadOf = ({ text, unread, prose }: StatBlockAction | Multiattack) =>
  [...unread, ...prose]
    .map((sentence) => ({ sentence, at: text.slice(0, 5000).indexOf(sentence) >>> 0 }))
    .sort((one, other) => one.at - other.at)
    .map(({ sentence }) => sentence);

const extended = (plan: ItemPlan, system: object, played: (string | false)[], unplayed: string[] = []): ItemPlan => ({
  ...plan,
  system: { ...plan.system, ...system },
  played: phrases([...played, ...plan.played]),
  unplayed: [...plan.unplayed, ...unplayed],
});

const heldFeet = (feet: number | undefined) => (feet === undefined ? null : Math.min(feet, MOST.feet));

/** An item is melee or ranged, so a weapon that can also be thrown becomes two. */
function attackPlans(attack: StatBlockAttack): ItemPlan[] {
  const { name, cost, bonus, otherDamage = [] } = attack;
  const [reach, range] = [heldFeet(attack.reach), heldFeet(attack.range)];
  const type = cost === "action" ? "weapon" : "action";
  const plan = (
    stated: StatBlockAttack,
    system: object,
    distance: string | false,
    unplayed: string[] = [],
  ): ItemPlan => ({
    ...extended(
      planOf(stated, "attack"),
      { attack: { bonus }, ...system },
      [toHitText(bonus), distance],
      [...attackExtrasOf(stated), ...unplayed],
    ),
    type,
  });
  const melee = (stated: StatBlockAttack) =>
    type === "weapon"
      ? plan(stated, { reach }, reach !== null && reachText(reach))
      : plan(stated, {}, false, reach !== null && reach !== USUAL_REACH ? [reachText(reach)] : []);
  if (range === null) return [melee(attack)];
  if (reach === null) return [plan(attack, { range }, rangeText(range))];

  const atRange = otherDamage.find(({ when }) => when === "ranged");
  const hit = attack.effects.hit.map((effect, index) =>
    index === 0 && effect.kind === "damage" && atRange ? { ...effect, formula: atRange.formula } : effect,
  );
  const thrown = { ...attack, effects: { ...attack.effects, hit }, otherDamage: [], charge: undefined };
  return [
    melee({ ...attack, longRange: undefined, otherDamage: otherDamage.filter((other) => other !== atRange) }),
    { ...plan(thrown, { range }, rangeText(range)), name: localize("FLEETFOOT.StatBlocks.Ranged", { name }) },
  ];
}

function savePlan(action: StatBlockSave): ItemPlan {
  const { ability, difficulty, half, effects } = action;
  const range = heldFeet(action.range);
  const plan = planOf(action, "save", half ? effects.miss.filter(({ kind }) => kind === "half") : []);
  return extended(plan, { save: { ability, difficulty, half }, range }, [
    saveText(action),
    range !== null && rangeText(range),
  ]);
}

/** An item that lists attacks does nothing else, and one that heals has no other target. */
function powerPlan(power: StatBlockPower): ItemPlan {
  const { attacks, effects } = power;
  const [only] = effects.always.length === 1 ? effects.always : [];
  const healing = only?.kind === "healing" && !only.temporary && attacks.length === 0 ? only : undefined;
  const range = heldFeet(power.range);
  const plan = planOf(power, undefined, healing ? [healing] : []);
  if (effects.always.length === 0) return { ...extended(plan, {}, attacks), attacks };
  const unplayed =
    attacks.length > 0 ? [localize("FLEETFOOT.StatBlocks.Read.Attacks", { list: joinList(attacks) })] : [];
  return extended(plan, { range, healing: healing?.formula ?? "" }, [range !== null && rangeText(range)], unplayed);
}

function routinePlan(routine: Multiattack): ItemPlan {
  const { name, text, attacks } = routine;
  return {
    name,
    statedName: name,
    type: "action",
    text,
    system: {},
    attacks,
    played: attacks,
    unplayed: [],
    unread: unreadOf(routine),
  };
}

/** A later item of the same name is marked as ranged where that is the difference, and is otherwise numbered. */
function toldApart(plans: ItemPlan[]): ItemPlan[] {
  const isRanged = ({ system }: ItemPlan) => "range" in system && system.range !== null;
  const [firsts, counts] = [new Map<string, ItemPlan>(), new Map<string, number>()];
  return plans.map((plan) => {
    const first = firsts.get(plan.name) ?? plan;
    firsts.set(plan.name, first);
    const differs = isRanged(plan) !== isRanged(first);
    const name = differs
      ? localize(isRanged(plan) ? "FLEETFOOT.StatBlocks.Ranged" : "FLEETFOOT.StatBlocks.Melee", { name: plan.name })
      : plan.name;
    const number = (counts.get(name) ?? 0) + 1;
    counts.set(name, number);
    return { ...plan, name: number > 1 ? localize("FLEETFOOT.StatBlocks.Numbered", { name, number }) : name };
  });
}

export const itemPlansOf = ({ attacks, multiattack, saveActions, powers }: StatBlock): ItemPlan[] =>
  toldApart([
    ...attacks.flatMap(attackPlans),
    ...(multiattack ? [routinePlan(multiattack)] : []),
    ...saveActions.map(savePlan),
    ...powers.map(powerPlan),
  ]);
