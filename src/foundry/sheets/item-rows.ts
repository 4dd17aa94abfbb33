import { attacksAmong, type FightItem, isSpent, itemOf, totalOf, usesOf } from "../../core/index.js";
import { attackTerms, checkName } from "../data/bonuses.js";
import { type ConsequenceData, isPowerKind, saveIn } from "../data/consequences.js";
import type { CreatureActor } from "../data/creature-data.js";
import { ArmorData, FeatureData, ITEM_MODELS, ITEM_TYPES, WeaponData } from "../data/item-data.js";
import { type ActionItem, isActionItem, isUsable, itemsOf } from "../data/item-kinds.js";
import { areaText, typedText, usesText } from "../data/phrases.js";
import { rankOf, rankView } from "../data/ranks.js";
import { sheetOf } from "../data/sheet.js";
import { modifiersOf } from "../data/statistics.js";
import { saveText, statusName } from "../data/statuses.js";
import { tokenOf } from "../data/tokens.js";
import { joinList, showFormula, signed } from "../data/working.js";
import { situationOf } from "../fight/store.js";
import { unitOf } from "../fight/units.js";
import { localize } from "../host/text.js";
import { sheetDistance } from "./form.js";
import { speedTiles, traitNames } from "./movement-box.js";

const powerText = ({ kind, distance }: { kind: string; distance: number }) =>
  isPowerKind(kind) && localize(`FLEETFOOT.GrantedMove.${kind}`, { distance: sheetDistance(distance) });

/** "80/320 ft", "thrown 20/60 ft", "cone of 15 ft" or "sphere of 20 ft within 150 ft". */
function placeText({ system }: ActionItem): string | false {
  const { range, longRange, area } = system;
  if (area.shape) {
    const text = areaText({ ...area, shape: area.shape }, sheetDistance);
    return range === null ? text : localize("FLEETFOOT.Sheet.Within", { area: text, distance: sheetDistance(range) });
  }
  if (range === null) return false;
  const distance =
    longRange !== null && longRange > range
      ? localize("FLEETFOOT.Sheet.Ranges", { range: unitOf().amount(range), long: sheetDistance(longRange) })
      : sheetDistance(range);
  return system instanceof WeaponData && system.thrown ? localize("FLEETFOOT.Sheet.Thrown", { distance }) : distance;
}

function toHitText(actor: CreatureActor, actionItem: ActionItem): string {
  const { defense } = actionItem.system.attack;
  return localize(defense === "armorClass" ? "FLEETFOOT.Sheet.ToHit" : "FLEETFOOT.Sheet.Against", {
    bonus: signed(totalOf(attackTerms(actor, actionItem))),
    defense: localize(`FLEETFOOT.Defense.${defense}`),
  });
}

/** "push 10 ft (Strength save 13)". */
function consequenceText(actor: CreatureActor, line: ConsequenceData): string | false {
  const { on, kind, status, dice, charge } = line;
  if ((kind === "condition" && !status) || (["damage", "healing"].includes(kind) && !dice)) return false;
  if (isPowerKind(kind)) return powerText(line);
  const name = localize(`FLEETFOOT.Sheet.Does.${kind}`, {
    status: status && statusName(status),
    amount: typedText(showFormula(dice, modifiersOf(actor)), kind === "healing" ? "" : line.damageType),
    distance: sheetDistance(line.distance),
  });
  if (kind === "zone") return name;
  const save = saveIn(line.save);
  const details = joinList([
    on !== "hit" && localize(`FLEETFOOT.Sheet.On.${on}`),
    kind === "condition" && line.onUser && localize("FLEETFOOT.Sheet.On.user"),
    !!charge && localize("FLEETFOOT.Sheet.On.charge", { distance: sheetDistance(charge) }),
    save && `${saveText(save)} ${save.difficulty}`,
  ]);
  return details ? localize("FLEETFOOT.Consequence.Detailed", { name, details }) : name;
}

/** From the sheet and not from a fight, which knows no actor of a compendium. */
function attacksHeldBy(actor: CreatureActor, { id, type }: ActionItem): FightItem[] {
  const items = type === "action" ? sheetOf(actor).items : [];
  const own = items.find((item) => item.id === id);
  return own ? attacksAmong(items, own).filter((attack) => attack !== own) : [];
}

function actionItemSummary(actor: CreatureActor, actionItem: ActionItem): string {
  const attacks = attacksHeldBy(actor, actionItem);
  if (attacks.length > 0) return joinList(attacks.map(({ name }) => name));
  const { resolution, save, consequences } = actionItem.system;
  return joinList([
    resolution === "attack" && toHitText(actor, actionItem),
    resolution === "save" && `${checkName(`${save.ability}Save`)} ${save.difficulty}`,
    ...consequences.map((line) => consequenceText(actor, line)),
    placeText(actionItem),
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
          system.aura.radius > 0 && localize("FLEETFOOT.Sheet.Aura", { distance: sheetDistance(system.aura.radius) }),
        ];
  const distance = `${system.speedBonus < 0 ? "−" : "+"}${sheetDistance(Math.abs(system.speedBonus))}`;
  return joinList([
    ...own,
    system.speedBonus !== 0 && localize("FLEETFOOT.Sheet.SpeedChange", { distance }),
    change("FLEETFOOT.Sheet.RankChange", system.rankModifier),
    system instanceof FeatureData && powerText(system.power),
  ]);
}

/** What is left of an item's uses, and what gives them back. */
function usesView(actor: CreatureActor, { id, name }: Item.Implementation) {
  const body = tokenOf(actor) ?? actor;
  const [now, who] = [situationOf(body), body.id ?? ""];
  const item = itemOf(now, who, id ?? "");
  const uses = item && usesOf(now, who, item);
  if (!uses || !item.uses) return undefined;
  const { left, max } = uses;
  return { name, left, max, isSpent: isSpent(now, who, item), hint: usesText(item.uses) };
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
    uses: usesView(actor, item),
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
