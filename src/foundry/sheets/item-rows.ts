import { totalOf } from "../../core/index.js";
import { attackTerms, checkName } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { ArmorData, FeatureData, ITEM_MODELS, ITEM_TYPES, WeaponData } from "../data/item-data.js";
import { type ActionItem, attacksOf, isActionItem, isUsable, itemsOf, type Usable } from "../data/item-kinds.js";
import { rankOf, rankView } from "../data/ranks.js";
import { modifiersOf } from "../data/statistics.js";
import { statusName } from "../data/statuses.js";
import { joinList, showFormula, signed } from "../data/working.js";
import { localize } from "../host/text.js";
import { sheetDistance } from "./form.js";
import { speedTiles, traitNames } from "./movement-box.js";

const powerText = ({ system: { power } }: Usable) =>
  power.kind !== "" && localize(`FLEETFOOT.GrantedMove.${power.kind}`, { distance: sheetDistance(power.distance) });

function actionItemSummary(actor: CreatureActor, actionItem: ActionItem): string {
  const attacks = attacksOf(actionItem);
  if (attacks[0] !== actionItem) return joinList(attacks.map(({ name }) => name));
  const { resolution, save, damage, healing, status, range } = actionItem.system;
  const amount = (formula: string) => ({ amount: showFormula(formula, modifiersOf(actor)) });
  return joinList([
    resolution === "attack" &&
      localize("FLEETFOOT.Sheet.ToHit", { bonus: signed(totalOf(attackTerms(actor, actionItem))) }),
    resolution === "save" && `${checkName(`${save.ability}Save`)} ${save.difficulty}`,
    damage && localize("FLEETFOOT.Card.DamageAmount", amount(damage)),
    healing && localize("FLEETFOOT.Card.HealingAmount", amount(healing)),
    status.id && statusName(status.id),
    range !== null && sheetDistance(range),
    powerText(actionItem),
  ]);
}

function summaryOf(actor: CreatureActor, item: Item.Implementation): string {
  const { system } = item;
  if (isActionItem(item)) return actionItemSummary(actor, item);
  if (!(system instanceof ArmorData || system instanceof FeatureData)) return "";
  const change = (key: string, value: number) => value !== 0 && localize(key, { value: signed(value) });
  const own =
    system instanceof ArmorData
      ? [
          change("FLEETFOOT.Sheet.ArmorBonus", system.armorBonus),
          change("FLEETFOOT.Sheet.CheckPenalty", system.checkPenalty),
        ]
      : [
          ...speedTiles(system.speeds).flatMap(({ label, distance, feet }) => (feet ? `${label} ${distance}` : [])),
          ...traitNames(system.traits),
        ];
  const distance = `${system.speedBonus < 0 ? "−" : "+"}${sheetDistance(Math.abs(system.speedBonus))}`;
  return joinList([
    ...own,
    system.speedBonus !== 0 && localize("FLEETFOOT.Sheet.SpeedChange", { distance }),
    change("FLEETFOOT.Sheet.RankChange", system.rankModifier),
    isUsable(item) && powerText(item),
  ]);
}

function rowOf(actor: CreatureActor, item: Item.Implementation) {
  const { id, uuid, name, img, system } = item;
  const rank = isActionItem(item) ? rankOf(actor, item) : undefined;
  const canEquip = system instanceof WeaponData || system instanceof ArmorData;
  return {
    id,
    uuid,
    name,
    img,
    summary: summaryOf(actor, item),
    isUsable: isUsable(item),
    isInterruptible: isActionItem(item) && item.system.interruptible,
    rank: rank && rankView(actor, rank),
    canEquip,
    isEquipped: canEquip && system.equipped,
  };
}

/** The actor's items under a heading for each type. A module's types go last, and cannot be added here. */
export function itemSections(actor: CreatureActor): object[] {
  const items = itemsOf(actor);
  const rows = (test: (type: string) => boolean) =>
    items.filter(({ type }) => test(type)).map((item) => rowOf(actor, item));
  const sections = ITEM_TYPES.map((type) => ({
    type,
    label: localize(`FLEETFOOT.Section.${type}`),
    addLabel: localize(`FLEETFOOT.Add.${type}`),
    rows: rows((each) => each === type),
  }));
  const others = rows((type) => !(type in ITEM_MODELS));
  return others.length > 0 ? [...sections, { label: localize("FLEETFOOT.Section.other"), rows: others }] : sections;
}
