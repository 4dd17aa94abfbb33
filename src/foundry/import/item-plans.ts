import type {
  Multiattack,
  StatBlock,
  StatBlockAction,
  StatBlockAttack,
  StatBlockAura,
  StatBlockEffect,
  StatBlockPower,
  StatBlockSave,
  Usage,
} from "../../core/index.js";
import { FEET } from "../data/fields.js";
import { LONGEST_FORMULA } from "../data/formulas.js";
import { AREA_SIZE, LINE_WIDTH } from "../data/item-data.js";
import { areaText, usesText } from "../data/phrases.js";
import { joinList } from "../data/working.js";
import { distanceText } from "../fight/units.js";
import { localize } from "../host/text.js";
import { allLeft, auraPlan, ConsequencePlan, isPlain, type Statuses, statusesFor } from "./consequence-plan.js";
import { damagePlan, formulaOf } from "./damage-plan.js";
import {
  attackExtrasOf,
  auraText,
  chargeText,
  effectText,
  longRangeText,
  outcomeText,
  phrases,
  rangeText,
  reachText,
  saveText,
  toHitText,
  untimedText,
} from "./describe.js";
import { usesOfAction } from "./uses-plan.js";

/** The item that an action becomes, and an account of the action: the preview and the item both show this. */
export interface ItemPlan {
  name: string;
  type: "weapon" | "action" | "feature";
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
  /** What the block says of its uses. */
  usage?: Usage;
}

const USUAL_REACH = 5;

type Movement = Extract<StatBlockEffect, { kind: "move" | "shift" | "teleport" }>;
const isMovement = (effect: StatBlockEffect): effect is Movement => ["move", "shift", "teleport"].includes(effect.kind);

/** What every action's item holds. `held` is the effects that the caller has found a field for. */
function planOf(
  action: StatBlockAction & Pick<StatBlockAttack, "charge">,
  statuses: Statuses,
  roll: "attack" | "save" | undefined,
  held: StatBlockEffect[] = [],
): ItemPlan {
  const { name, text, cost, effects, charge } = action;
  const main = roll ? effects.hit : effects.always;
  const parts = main.filter((effect) => effect.kind === "damage").filter(({ maxSize }) => !maxSize);
  const damage = formulaOf(parts).length > LONGEST_FORMULA ? [] : parts;
  const harm = damagePlan(damage);
  const movement = effects.always.filter(isMovement).find(({ distance }) => distance <= FEET.max);

  const others = [movement, ...held].filter((effect) => effect !== undefined);
  const left = (list: StatBlockEffect[]) => list.filter((effect) => ![...damage, ...others].includes(effect));
  const consequences = new ConsequencePlan(statuses);
  const onHit = consequences.take(left(effects.hit), { on: "hit" });
  // A miss that says more may fall on someone else, and beside a roll the reader does not say who bears an effect.
  const onMiss = isPlain(action) ? consequences.take(left(effects.miss), { on: "miss" }) : allLeft(left(effects.miss));
  const always = roll ? allLeft(left(effects.always)) : consequences.take(left(effects.always), { on: "hit" });
  const charged = consequences.take(charge?.effects ?? [], { on: "hit", charge: charge?.distance });
  const [hit, miss] = roll === "save" ? (["Failure", "Success"] as const) : (["Hit", "Miss"] as const);
  return {
    name,
    statedName: name,
    type: "action",
    text,
    system: {
      cost,
      resolution: roll ?? "automatic",
      consequences: [
        ...harm.lines,
        ...held.flatMap((each) => (each.kind === "healing" ? { on: "hit", kind: each.kind, dice: each.formula } : [])),
        ...consequences.entries,
        ...(movement ? [{ on: "always", kind: movement.kind, distance: movement.distance }] : []),
      ],
    },
    played: phrases([
      harm.played,
      ...others.map((effect) =>
        effect.kind === "half" ? localize("FLEETFOOT.StatBlocks.Read.HalfOnSuccess") : effectText(effect),
      ),
      ...onHit.played.map(effectText),
      outcomeText(miss, onMiss.played),
      ...always.played.map(effectText),
      charge && chargeText(charge.distance, charged.played),
    ]),
    unplayed: phrases([
      harm.unplayed,
      outcomeText(hit, onHit.left),
      outcomeText(miss, onMiss.left),
      ...always.left.map(effectText),
      charge && chargeText(charge.distance, charged.left),
      ...[onHit, onMiss, always, charged].flatMap(({ untimed }) => untimed.map(untimedText)),
    ]),
    unread: unreadOf(action),
    usage: action,
  };
}

/** In the order of the text. A sentence from elsewhere, such as a Charge trait, comes last. */
const unreadOf = ({ text, unread, prose }: StatBlockAction | Multiattack | StatBlockAura) =>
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

const heldFeet = (feet: number | undefined) => (feet === undefined ? null : Math.min(feet, FEET.max));

/** Adds the action's range, long range and area. An area that is too large for an item leaves only its range. */
function aimed(plan: ItemPlan, action: StatBlockAction): ItemPlan {
  const { area, origin, sparesAllies } = action;
  if (area && area.size <= AREA_SIZE.max && (area.width ?? 0) <= LINE_WIDTH.max) {
    const range = origin === "point" ? heldFeet(action.range) : null;
    // An item's sphere with no range is put beside its user, and a burst is around it.
    const shape = range === null && area.shape === "sphere" ? "burst" : area.shape;
    const held = { ...area, shape, ...(sparesAllies && { sparesAllies }) };
    return extended(plan, { range, area: held }, [areaText(held, distanceText), range !== null && rangeText(range)]);
  }
  const [range, far] = [heldFeet(action.range), heldFeet(action.longRange)];
  const longRange = range !== null && far !== null && far > range ? far : null;
  const played = [range !== null && rangeText(range), longRange !== null && longRangeText(longRange)];
  return extended(plan, { range, longRange }, played, area ? [areaText(area, distanceText)] : []);
}

/** Only a weapon has a reach of its own, and can be thrown. */
function attackPlan(attack: StatBlockAttack, isWeapon: boolean, statuses: Statuses): ItemPlan {
  const { bonus, defense = "armorClass" } = attack;
  const reach = heldFeet(attack.reach);
  const system = { attack: { bonus, defense } };
  const plan = aimed(planOf(attack, statuses, "attack"), attack);
  if (!isWeapon) {
    const lost = reach !== null && reach !== USUAL_REACH ? [reachText(reach)] : [];
    return extended(plan, system, [toHitText(attack)], [...attackExtrasOf(attack), ...lost]);
  }
  const thrown = reach !== null && attack.range !== undefined;
  const played = [
    toHitText(attack),
    reach !== null && reachText(reach),
    thrown && localize("FLEETFOOT.StatBlocks.Read.Thrown"),
  ];
  return { ...extended(plan, { ...system, reach, thrown }, played, attackExtrasOf(attack)), type: "weapon" };
}

/** An attack that is melee or ranged is one thrown weapon. It is two items if it is no weapon, or its dice differ. */
function attackPlans(attack: StatBlockAttack, statuses: Statuses): ItemPlan[] {
  const { name, cost, area, reach, range, otherDamage = [] } = attack;
  const isWeapon = cost === "action" && !area;
  const atRange = otherDamage.find(({ when }) => when === "ranged");
  if (area || reach === undefined || range === undefined || (isWeapon && !atRange))
    return [attackPlan(attack, isWeapon, statuses)];

  const hit = attack.effects.hit.map((effect, index) =>
    index === 0 && effect.kind === "damage" && atRange ? { ...effect, formula: atRange.formula } : effect,
  );
  const melee = { ...attack, range: undefined, otherDamage: otherDamage.filter((other) => other !== atRange) };
  const ranged = {
    ...attack,
    reach: undefined,
    effects: { ...attack.effects, hit },
    otherDamage: [],
    charge: undefined,
  };
  return [
    attackPlan(melee, isWeapon, statuses),
    { ...attackPlan(ranged, isWeapon, statuses), name: localize("FLEETFOOT.StatBlocks.Ranged", { name }) },
  ];
}

function savePlan(action: StatBlockSave, statuses: Statuses): ItemPlan {
  const { ability, difficulty, half, effects } = action;
  const plan = planOf(action, statuses, "save", half ? effects.miss.filter(({ kind }) => kind === "half") : []);
  return extended(aimed(plan, action), { save: { ability, difficulty, half } }, [saveText(action)]);
}

/** An item that lists attacks does nothing else, and one that heals has no other target. */
function powerPlan(power: StatBlockPower, statuses: Statuses): ItemPlan {
  const { attacks, effects } = power;
  const [only] = effects.always.length === 1 ? effects.always : [];
  const healing = only?.kind === "healing" && !only.temporary && attacks.length === 0 ? only : undefined;
  const plan = planOf(power, statuses, undefined, healing ? [healing] : []);
  if (effects.always.length === 0)
    return { ...extended(plan, {}, attacks, power.area ? [areaText(power.area, distanceText)] : []), attacks };
  const unplayed =
    attacks.length > 0 ? [localize("FLEETFOOT.StatBlocks.Read.Attacks", { list: joinList(attacks) })] : [];
  return extended(aimed(plan, power), {}, [], unplayed);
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

/** An aura of which nothing can be played gets no feature. */
function featurePlans(source: StatBlockAura, statuses: Statuses): ItemPlan[] {
  const plan = auraPlan(source, statuses);
  if (!plan) return [];
  const { name, text } = source;
  const [difficult, lost] = plan.isDifficult ? [source.difficult, undefined] : [undefined, source.difficult];
  return [
    {
      ...{ name, statedName: name, text },
      type: "feature",
      system: { aura: plan.aura },
      played: [auraText({ ...source, difficult, effects: plan.played })],
      unplayed: phrases([
        (lost || plan.left.length > 0) && auraText({ ...source, difficult: lost, effects: plan.left }),
        ...plan.untimed.map(untimedText),
      ]),
      unread: unreadOf(source),
    },
  ];
}

/** Only fourth edition has the three defenses. */
const statusesOf = ({ defenses }: StatBlock) => statusesFor(defenses !== undefined);

export const unplayedAurasOf = (block: StatBlock): StatBlockAura[] =>
  block.auras.filter((aura) => !auraPlan(aura, statusesOf(block)));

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

export function itemPlansOf(block: StatBlock): ItemPlan[] {
  const { attacks, multiattack, saveActions, powers, auras } = block;
  const statuses = statusesOf(block);
  const plans = toldApart([
    ...attacks.flatMap((attack) => attackPlans(attack, statuses)),
    ...(multiattack ? [routinePlan(multiattack)] : []),
    ...saveActions.map((action) => savePlan(action, statuses)),
    ...powers.map((power) => powerPlan(power, statuses)),
    ...auras.flatMap((aura) => featurePlans(aura, statuses)),
  ]);
  return plans.map((plan) => {
    const uses = plan.usage && usesOfAction(plan.usage, plan.statedName, plans, block);
    return uses ? { ...plan, system: { ...plan.system, uses }, played: [...plan.played, usesText(uses)] } : plan;
  });
}
