import { bonusAt, difficultyOf, filledIn, modifierOf, proficiencyOf, spellAbilityOf } from "./dnd5e-actor.js";
import { asText, listAt, numberAt, signed, textAt, valueAt } from "./records.js";

/** One thing that an item does, in the words of a stat block. */
export interface Activity {
  id: string;
  activation: string;
  activationCost: number;
  /** "Melee Attack Roll: +5, reach 5 ft." */
  attack?: string;
  save?: { ability: string; difficulty: number; half: boolean };
  /** Each as "(2d6 + 3) fire". */
  damage: string[];
  /** The activity as it is stored, or before dnd5e 4 the item's `system`. */
  data: unknown;
}

/** Before dnd5e 3 an item's properties were an object of flags. */
const hasProperty = (item: unknown, key: string) =>
  listAt(item, "system.properties").includes(key) || valueAt(item, `system.properties.${key}`) === true;

const isNatural = (item: unknown) => textAt(item, "system.type.value") === "natural";
const isRangedWeapon = (item: unknown) => textAt(item, "system.type.value").endsWith("R");

interface AttackKind {
  isSpell: boolean;
  isRanged: boolean;
  /** It takes the better of Strength and Dexterity. */
  isFinesse: boolean;
}

function abilityOf(stated: string, actor: unknown, { isSpell, isRanged, isFinesse }: AttackKind): string {
  if (stated === "spellcasting" || (stated === "" && isSpell)) return spellAbilityOf(actor);
  if (stated) return stated;
  return (isFinesse ? modifierOf(actor, "dex") > modifierOf(actor, "str") : isRanged) ? "dex" : "str";
}

/** `holder` has the range. Before dnd5e 4, a melee attack's reach was its range. */
function attackText(bonus: number, item: unknown, holder: unknown, way: "melee" | "ranged" | "either"): string {
  const [near, far, reach] = ["value", "long", "reach"].map((key) => numberAt(holder, `range.${key}`) || undefined);
  const unit = textAt(holder, "range.units") === "m" ? "m" : "ft.";
  const isBoth = near !== undefined && (way === "either" || (way === "melee" && (far ?? 0) > near));
  const usual = (hasProperty(item, "rch") ? 2 : 1) * (unit === "m" ? 1.5 : 5);
  const melee = `reach ${reach ?? (isBoth ? usual : (near ?? usual))} ${unit}`;
  const ranged = near === undefined ? "" : `range ${near}${far ? `/${far}` : ""} ${unit}`;
  const [kind, distance] = isBoth
    ? ["Melee or Ranged", `${melee} or ${ranged}`]
    : way === "ranged"
      ? ["Ranged", ranged]
      : ["Melee", melee];
  return [`${kind} Attack Roll: ${signed(bonus)}`, distance].filter(Boolean).join(", ");
}

export function damageText(formula: string, types: string[]): string {
  return `${formula.includes("d") ? `(${formula})` : formula} ${types.join(" or ")}`.trim();
}

function formulaOf(part: unknown): string {
  if (valueAt(part, "custom.enabled")) return textAt(part, "custom.formula");
  const [count, faces] = [numberAt(part, "number"), numberAt(part, "denomination")];
  return [count && faces ? `${count}d${faces}` : "", textAt(part, "bonus")].filter(Boolean).join(" + ");
}

const toHit = (item: unknown, actor: unknown, modifier: number) =>
  modifier +
  (numberAt(item, "system.proficient") ?? 1) * proficiencyOf(actor) +
  bonusAt(item, "system.magicalBonus", actor);

function saveOf(
  ability: string,
  flat: number | undefined,
  by: string,
  actor: unknown,
  half: boolean,
): Activity["save"] {
  const difficulty = by === "" ? flat : difficultyOf(actor, by.startsWith("spell") ? spellAbilityOf(actor) : by);
  return ability && difficulty ? { ability, difficulty, half } : undefined;
}

function activityOf(data: unknown, item: unknown, actor: unknown): Activity {
  const isAttack = textAt(data, "type") === "attack";
  const isWeapon = textAt(item, "type") === "weapon";
  const range = isWeapon && !valueAt(data, "range.override") ? valueAt(item, "system") : data;
  const kind = textAt(data, "attack.type.value");
  const isThrown = hasProperty(item, "thr") && !isRangedWeapon(item);
  const isRanged = kind === "" ? isRangedWeapon(item) : kind === "ranged" && !isThrown;
  const way = isRanged ? "ranged" : isThrown || (kind === "" && isNatural(item)) ? "either" : "melee";
  const isFinesse = hasProperty(item, "fin") || isNatural(item);
  const isSpell = textAt(data, "attack.type.classification") === "spell" || !isAttack;
  const calculation = textAt(data, "save.dc.calculation");
  const ability = abilityOf(textAt(data, "attack.ability") || calculation, actor, { isSpell, isRanged, isFinesse });
  const modifier = ability === "none" ? 0 : modifierOf(actor, ability);

  const base =
    isAttack && isWeapon && valueAt(data, "damage.includeBase") !== false ? [valueAt(item, "system.damage.base")] : [];
  const parts = [...base, ...listAt(data, "damage.parts"), ...[valueAt(data, "healing")]];
  const damage = parts.flatMap((part) => {
    const formula = formulaOf(part);
    // A weapon's own dice get its ability's modifier, and its magic.
    const isBase = part === base[0];
    const added = isBase && /\dd\d/.test(formula) && !formula.includes("@mod") ? " + @mod" : "";
    const magic = isBase ? ` + ${bonusAt(item, "system.magicalBonus", actor)}` : "";
    return formula
      ? damageText(filledIn(formula + added + magic, actor, modifier), listAt(part, "types").map(asText))
      : [];
  });
  const bonus =
    bonusAt(data, "attack.bonus", actor) + (valueAt(data, "attack.flat") ? 0 : toHit(item, actor, modifier));
  const flat = bonusAt(data, "save.dc.formula", actor);
  return {
    id: textAt(data, "_id"),
    activation: textAt(data, "activation.type"),
    activationCost: numberAt(data, "activation.value") ?? 1,
    attack: isAttack ? attackText(bonus, item, range, way) : undefined,
    save: saveOf(
      asText(listAt(data, "save.ability")[0]),
      flat,
      calculation,
      actor,
      textAt(data, "damage.onSave") === "half",
    ),
    damage,
    data,
  };
}

/** Before dnd5e 4 an item had no activities, and did one thing. */
function soleActivityOf(item: unknown, actor: unknown): Activity {
  const data = valueAt(item, "system");
  const [, distance, kind] = /^([mr])([ws])ak$/.exec(textAt(data, "actionType")) ?? [];
  const isRanged = distance === "r";
  const attackKind = { isSpell: kind === "s", isRanged, isFinesse: hasProperty(item, "fin") };
  const modifier = modifierOf(actor, abilityOf(textAt(data, "ability"), actor, attackKind));
  const stated = bonusAt(data, "attack.bonus", actor) || bonusAt(data, "attackBonus", actor);
  const bonus = stated + (valueAt(data, "attack.flat") ? 0 : toHit(item, actor, modifier));
  const scaling = textAt(data, "save.scaling").replace("flat", "");
  return {
    id: "",
    activation: textAt(data, "activation.type"),
    activationCost: numberAt(data, "activation.cost") ?? 1,
    attack: kind && attackText(bonus, item, data, isRanged ? "ranged" : "melee"),
    save: saveOf(textAt(data, "save.ability"), numberAt(data, "save.dc"), scaling, actor, false),
    damage: listAt(data, "damage.parts").map((part) =>
      damageText(filledIn(textAt(part, "0"), actor, modifier), [textAt(part, "1")]),
    ),
    data,
  };
}

export const activitiesOf = (item: unknown, actor: unknown): Activity[] =>
  valueAt(item, "system.activities")
    ? listAt(item, "system.activities")
        .slice(0, 30)
        .map((data) => activityOf(data, item, actor))
    : [soleActivityOf(item, actor)];
