import { ACTION_KINDS, type FightItem, type Sheet } from "../../core/index.js";
import { statisticsOf } from "./bonuses.js";
import { consequenceOf } from "./consequences.js";
import type { CreatureActor } from "./creature-data.js";
import { ActionData, WeaponData } from "./item-data.js";
import { isActionItem, isUsable, itemsOf, type Usable } from "./item-kinds.js";
import { rankModifierOf, reachWith, speedsOf, traitsOf } from "./statistics.js";

/** A feature that grants a power does nothing else. */
const ONLY_A_POWER = {
  resolution: "automatic",
  attack: { ability: "", bonus: 0 },
  save: { ability: "dexterity", difficulty: 0, half: false },
  damage: "",
  healing: "",
  rankModifier: 0,
  interruptible: false,
  attacks: [],
} as const;

function fightItemOf(actor: CreatureActor, item: Usable): FightItem {
  const { cost, power } = item.system;
  const common = {
    id: item.id ?? "",
    name: item.name,
    kind: ACTION_KINDS.find((kind) => kind === item.type) ?? ("feature" as const),
    cost,
    power: power.kind === "" ? undefined : { ...power, kind: power.kind },
  };
  if (!isActionItem(item)) return { ...ONLY_A_POWER, ...common };
  const { system } = item;
  const { resolution, attack, save, damage, healing, rankModifier, interruptible } = system;
  return {
    ...{ ...common, resolution, damage, healing, rankModifier, interruptible },
    attack: { ...attack },
    save: { ...save },
    isPutAway: system instanceof WeaponData && !system.equipped,
    range: system.range ?? undefined,
    longRange: system.longRange ?? undefined,
    isThrown: system instanceof WeaponData && system.thrown,
    area: system.area.shape === "" ? undefined : { ...system.area, shape: system.area.shape },
    damageType: system.damageType || undefined,
    extraDamage: system.extraDamage,
    extraDamageType: system.extraDamageType || undefined,
    reach: reachWith(actor, system instanceof WeaponData ? [system] : []),
    attacks: system instanceof ActionData ? system.attacks : [],
    consequences: system.consequences.map(consequenceOf),
  };
}

/** An actor as the rules see it. Weapons come first among its items. */
export function sheetOf(actor: CreatureActor): Sheet {
  const { size, mount, hitPoints } = actor.system;
  const items = itemsOf(actor)
    .filter(isUsable)
    .map((item) => fightItemOf(actor, item));
  return {
    ...statisticsOf(actor),
    size,
    speeds: speedsOf(actor),
    traits: { ...traitsOf(actor), willingMount: mount.willing, trainedMount: mount.trained },
    isNPC: actor.type === "npc",
    maxHitPoints: hitPoints.max,
    rankModifier: rankModifierOf(actor),
    items: items.toSorted((one, other) => Number(other.kind === "weapon") - Number(one.kind === "weapon")),
  };
}
