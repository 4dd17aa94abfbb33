import { ACTION_KINDS, type Aura, type FightItem, type Sheet } from "../../core/index.js";
import { statisticsOf } from "./bonuses.js";
import { consequenceOf, saveIn } from "./consequences.js";
import type { CreatureActor } from "./creature-data.js";
import { ActionData, FeatureData, WeaponData } from "./item-data.js";
import { isActionItem, isUsable, itemsOf, type Usable } from "./item-kinds.js";
import { rankModifierOf, reachWith, speedsOf, traitsOf } from "./statistics.js";

/** A feature that grants a power does nothing else. */
const ONLY_A_POWER = {
  resolution: "automatic",
  attack: { ability: "", bonus: 0 },
  save: { ability: "dexterity", difficulty: 0, half: false },
  rankModifier: 0,
  interruptible: false,
  attacks: [],
} as const;

function fightItemOf(actor: CreatureActor, item: Usable): FightItem {
  const { cost, uses } = item.system;
  const common = {
    id: item.id ?? "",
    name: item.name,
    kind: ACTION_KINDS.find((kind) => kind === item.type) ?? ("feature" as const),
    cost,
    uses: uses.kind === "" ? undefined : { ...uses, kind: uses.kind },
  };
  if (!isActionItem(item)) {
    const { kind, ...power } = item.system.power;
    return { ...ONLY_A_POWER, ...common, consequences: kind ? [{ on: "always", kind, ...power }] : [] };
  }
  const { system } = item;
  const { resolution, attack, save, area, rankModifier, interruptible } = system;
  return {
    ...{ ...common, resolution, rankModifier, interruptible },
    attack: { ...attack },
    save: { ...save },
    isPutAway: system instanceof WeaponData && !system.equipped,
    range: system.range ?? undefined,
    longRange: system.longRange ?? undefined,
    isThrown: system instanceof WeaponData && system.thrown,
    area: area.shape === "" ? undefined : { shape: area.shape, size: area.size, width: area.width },
    sparesAllies: area.sparesAllies,
    reach: reachWith(actor, system instanceof WeaponData ? [system] : []),
    attacks: system instanceof ActionData ? system.attacks : [],
    consequences: system.consequences.map(consequenceOf),
  };
}

function aurasOf(actor: CreatureActor): Aura[] {
  return itemsOf(actor).flatMap(({ id, name, system }) => {
    if (!(system instanceof FeatureData) || system.aura.radius === 0) return [];
    const { radius, zone: kind, dice, damageType, status, save, sparesAllies } = system.aura;
    const harm = { dice, damageType: damageType || undefined, status: status || undefined, save: saveIn(save) };
    return { id: id ?? "", name, radius, kind, sparesAllies, ...harm };
  });
}

/** An actor as the rules see it. Weapons come first among its items. */
export function sheetOf(actor: CreatureActor): Sheet {
  const { size, mount, hitPoints, temper } = actor.system;
  const items = itemsOf(actor)
    .filter(isUsable)
    .map((item) => fightItemOf(actor, item));
  return {
    ...statisticsOf(actor),
    size,
    speeds: speedsOf(actor),
    traits: { ...traitsOf(actor), willingMount: mount.willing, trainedMount: mount.trained },
    temper,
    auras: aurasOf(actor),
    isNPC: actor.type === "npc",
    maxHitPoints: hitPoints.max,
    rankModifier: rankModifierOf(actor),
    items: items.toSorted((one, other) => Number(other.kind === "weapon") - Number(one.kind === "weapon")),
  };
}
