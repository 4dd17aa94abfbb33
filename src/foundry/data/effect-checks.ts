import { localize, notify } from "../host/text.js";
import { changesOf, type EffectChange } from "../host/versions.js";
import { CreatureData } from "./creature-data.js";

const { fields } = foundry.data;
const PREFIX = "system.";

function makesSense(field: unknown, value: unknown): boolean {
  const text = String(value).trim();
  if (field instanceof fields.NumberField) return text !== "" && Number.isFinite(Number(text));
  if (field instanceof fields.BooleanField) return text === "true" || text === "false";
  return field instanceof fields.StringField && field.validate(text) === undefined;
}

function faultOf({ key, value }: EffectChange): string | undefined {
  if (!key?.startsWith(PREFIX)) return undefined;
  const field = CreatureData.schema.getField(key.slice(PREFIX.length));
  if (!field || field instanceof fields.SchemaField) return localize("FLEETFOOT.Effect.UnknownKey", { key });
  return makesSense(field, value) ? undefined : localize("FLEETFOOT.Effect.BadValue", { key, value: String(value) });
}

/** Foundry would ignore a mistyped change in silence. Effects on a module's own types are the module's business. */
function allow(effect: ActiveEffect.Implementation, data: object): boolean {
  const actor = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  if ([effect.parent, actor].some((holder) => holder?.type.includes("."))) return true;
  const fault = changesOf(data).map(faultOf).find(Boolean);
  if (fault) notify("error", fault);
  return !fault;
}

export function registerEffectChecks(): void {
  Hooks.on("preCreateActiveEffect", (effect) => allow(effect, effect));
  Hooks.on("preUpdateActiveEffect", (effect, changes) => allow(effect, changes));
}
