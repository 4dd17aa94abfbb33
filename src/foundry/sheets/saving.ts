import { isCreature } from "../data/creature-data.js";
import { isRollable, isZoneHarm } from "../data/formulas.js";
import { groundsIn } from "../data/movement-fields.js";
import { LONGEST_LIST, readList } from "../data/protections-field.js";
import { numberIn, refuseTyped } from "../host/inputs.js";
import { inOrder } from "../host/queue.js";
import { localize } from "../host/text.js";
import { TEXT_RULES } from "../terrain/behavior.js";
import { isLineField, saveLineField } from "./consequence-lines.js";
import { amountIn, isHitPoints, saveHitPoints } from "./hit-point-inputs.js";
import { attacksWith } from "./item-fields.js";

type Value = string | number | boolean | null;

/** Distances are typed in the unit of play, and stored in feet. */
function storedNumberIn(input: HTMLInputElement, label: string): number | null | undefined {
  const { unit, feetPerUnit, fractional } = input.dataset;
  const [min, max] = [input.ariaValueMin, input.ariaValueMax].map(Number);
  const limits = { min, max, fractional: fractional !== undefined };
  const value = numberIn(input, { label, limits, unit, mayBeBlank: !input.required });
  return value && feetPerUnit ? Number((value * Number(feetPerUnit)).toFixed(2)) : value;
}

function listIn(input: HTMLInputElement, field: string): string | undefined {
  const text = input.value.trim();
  if (text.length > LONGEST_LIST)
    return refuseTyped(input, localize("FLEETFOOT.Sheet.TooLong", { field, max: LONGEST_LIST }));
  const [word] = readList(text).unread;
  return word === undefined ? text : refuseTyped(input, localize("FLEETFOOT.Sheet.BadDamageType", { field, word }));
}

function groundsTyped(input: HTMLInputElement, field: string): string | undefined {
  const words = groundsIn(input.value);
  const [text, { grounds }] = [words.join(", "), input.dataset];
  if (text.length > LONGEST_LIST)
    return refuseTyped(input, localize("FLEETFOOT.Sheet.TooLong", { field, max: LONGEST_LIST }));
  const isValid = words.every(TEXT_RULES.ground) && (grounds === "many" || words.length < 2);
  return isValid ? text : refuseTyped(input, localize(`FLEETFOOT.Sheet.BadGround.${grounds}`, { field }));
}

/** What `templates/actors/input.hbs` holds, or undefined after refusing it. */
function valueIn(input: HTMLInputElement): Value | undefined {
  const field = input.ariaLabel ?? input.name;
  const text = input.value.trim();
  if (input.type === "checkbox") return input.checked;
  if (input.role === "spinbutton") return storedNumberIn(input, field);
  if (input.dataset.grounds) return groundsTyped(input, field);
  if ("list" in input.dataset) return listIn(input, field);
  if ("zoneHarm" in input.dataset && !isZoneHarm(text))
    return refuseTyped(input, localize("FLEETFOOT.Terrain.BadText.harm", { field }));
  if ("formula" in input.dataset && !isRollable(text))
    return refuseTyped(input, localize("FLEETFOOT.Sheet.BadFormula", { field }));
  return input.required && text === "" ? refuseTyped(input, localize("FLEETFOOT.Sheet.Blank", { field })) : text;
}

/** Saves one field and no other, since the rest of the form may be older than what someone else has just changed. */
export async function saveField(
  document: Actor.Implementation | Item.Implementation,
  input: HTMLInputElement,
): Promise<void> {
  const { name } = input;
  const amount = isHitPoints(name) ? amountIn(input.value) : undefined;
  const value = amount ?? valueIn(input);
  if (value === undefined) return;
  if (document instanceof Item && isLineField(name)) return saveLineField(document, input, value);
  await inOrder(document.uuid, async () => {
    if (document instanceof Item) await document.update(attacksWith(document, name, value) ?? { [name]: value });
    else if (isCreature(document) && isHitPoints(name))
      await saveHitPoints(document, name, Number(value), amount !== undefined);
    else await document.update({ [name]: value });
  });
}
