import { ActionData, ArmorData, FeatureData, WeaponData } from "../data/item-data.js";
import { type ActionItem, isActionItem, itemsOf, type Usable } from "../data/item-kinds.js";
import { localize } from "../host/text.js";
import { consequenceLines, zonePaths } from "./consequence-lines.js";
import { type FieldGroup, fieldOf, type FieldView, inSheetUnits, without } from "./form.js";
import { SPEED_PATHS, TRAIT_PATHS } from "./movement-box.js";

/** The form's name for how often an action strikes with each of the actor's other items. */
const ATTACK_COUNTS = "attackCounts.";
const MOST_ATTACKS = 20;

type Paths = Record<string, string[]>;

function powerPaths({ power }: FeatureData): string[] {
  const teleport = power.kind === "teleport" ? ["power.needsSight", "power.allowsOccupied"] : [];
  return ["power.kind", ...(power.kind ? ["power.distance"] : []), ...teleport];
}

function usesPaths({ uses: { kind } }: Usable["system"]): string[] {
  const counted = ["max", "cost", "pool"];
  const own = { "": [], recharge: ["recharge", "pool"], encounter: counted, day: counted, legendary: ["max", "cost"] };
  return ["kind", ...own[kind]].map((path) => `uses.${path}`);
}

/** A field is there before the one in front of it is filled, or Tab would pass it and the next number go astray. */
function placePaths(system: ActionItem["system"]): string[] {
  const { resolution, range, longRange, area } = system;
  const width = area.shape === "line" ? ["area.width"] : [];
  if (area.shape) return ["area.shape", "area.size", ...width, "range", "area.sparesAllies"];
  const weapon = system instanceof WeaponData ? ["reach", ...(range === null ? [] : ["thrown"])] : [];
  return ["area.shape", "range", ...(resolution === "attack" || longRange !== null ? ["longRange"] : []), ...weapon];
}

function actionItemPaths({ system }: ActionItem): Paths {
  const resolution = {
    automatic: [],
    attack: ["attack.ability", "attack.bonus", "attack.defense"],
    save: ["save.ability", "save.difficulty", "save.half"],
  }[system.resolution];
  const isWeapon = system instanceof WeaponData;
  return {
    timing: ["rankModifier", "cost", "interruptible", ...(isWeapon ? ["equipped"] : [])],
    aim: ["resolution", ...resolution],
    place: placePaths(system),
    uses: usesPaths(system),
  };
}

function attackCounts(sheetId: string, action: ActionItem, attacks: string[]): FieldView[] {
  const others = action.actor ? itemsOf(action.actor).filter((item) => item !== action) : [];
  return others
    .filter((item) => isActionItem(item) && (item.system.resolution !== "automatic" || attacks.includes(item.id ?? "")))
    .map(({ id, name }) => ({
      id: `${sheetId}-count-${id}`,
      name: `${ATTACK_COUNTS}${id}`,
      label: name,
      value: attacks.filter((each) => each === id).length,
      type: "number",
      min: 0,
      max: MOST_ATTACKS,
    }));
}

/** The item's fields, less those that its other choices make meaningless. */
export function itemGroups(sheetId: string, item: Item.Implementation): FieldGroup[] {
  const groupsOf = (system: Parameters<typeof fieldOf>[1], paths: Paths) =>
    Object.entries(paths).map(([group, listed]) => ({
      legend: localize(`FLEETFOOT.Group.${group}`),
      fields: listed.map((path) => fieldOf(sheetId, system, path)).map((field) => without(field, "flat")),
      ...(group === "place" && isActionItem(item) && { hasLines: true, lines: consequenceLines(sheetId, item) }),
    }));
  const { system } = item;
  const bearer = ["speedBonus", "rankModifier"];
  if (system instanceof ArmorData)
    return groupsOf(system, { armor: ["armorBonus", "checkPenalty", "equipped"], bearer });
  if (system instanceof FeatureData) {
    const power = [...powerPaths(system), ...(system.power.kind ? ["cost"] : [])];
    const uses: Paths = system.power.kind ? { uses: usesPaths(system) } : {};
    const aura = ["radius", ...zonePaths(system.aura), "sparesAllies"].map((path) => `aura.${path}`);
    return groupsOf(system, { speeds: SPEED_PATHS, traits: TRAIT_PATHS, bearer, aura, power, ...uses });
  }
  if (!isActionItem(item)) return [];
  const fields = system instanceof ActionData ? attackCounts(sheetId, item, system.attacks) : [];
  const attacks = fields.length > 0 ? [{ legend: localize("FLEETFOOT.Group.attacks"), fields }] : [];
  const groups = groupsOf(item.system, actionItemPaths(item));
  const longRange = groups.flatMap((group) => group.fields).find(({ name }) => name === "system.longRange");
  if (longRange) longRange.min = inSheetUnits(item.system.range ?? 0);
  return [...groups, ...attacks];
}

/** The update that gives an action a new count of one attack. Undefined if the field is no such count. */
export function attacksWith({ system }: Item.Implementation, field: string, count: unknown): object | undefined {
  if (!(system instanceof ActionData) || !field.startsWith(ATTACK_COUNTS)) return undefined;
  const id = field.slice(ATTACK_COUNTS.length);
  const attacks = system.attacks.filter((each) => each !== id);
  const place = system.attacks.includes(id) ? system.attacks.indexOf(id) : attacks.length;
  return { system: { attacks: attacks.toSpliced(place, 0, ...Array<string>(Number(count)).fill(id)) } };
}
