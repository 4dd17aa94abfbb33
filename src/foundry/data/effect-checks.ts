import { bearerOf } from "../host/documents.js";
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

function keysOf({ fields: children }: { fields: object }, prefix: string): string[] {
  return Object.entries(children).flatMap(([name, field]) =>
    field instanceof fields.SchemaField ? keysOf(field, `${prefix}${name}.`) : prefix + name,
  );
}

/** What an effect can change outside `system`. Foundry 14 passes `token` on to the actor's tokens. */
const OTHER_ROOTS = ["name", "img", "flags", "prototypeToken", "token"];

function faultOutsideSystem(key: string): string | undefined {
  if (OTHER_ROOTS.includes(key.split(".")[0])) return undefined;
  const ending = `.${key.trim().replace(/^(actor\.|data\.|@)+/, "")}`.toLowerCase();
  const meant = keysOf(CreatureData.schema, PREFIX).find((each) => `.${each.toLowerCase()}`.endsWith(ending));
  if (meant) return localize("FLEETFOOT.Effect.MistypedKey", { key, meant });
  // Modules read keys of their own.
  return game.modules.some(({ active }) => active) ? undefined : localize("FLEETFOOT.Effect.UnknownKey", { key });
}

function faultOf({ key, value }: EffectChange): string | undefined {
  if (!key) return undefined;
  if (!key.startsWith(PREFIX)) return faultOutsideSystem(key);
  const field = CreatureData.schema.getField(key.slice(PREFIX.length));
  if (!field || field instanceof fields.SchemaField) return localize("FLEETFOOT.Effect.UnknownKey", { key });
  return makesSense(field, value) ? undefined : localize("FLEETFOOT.Effect.BadValue", { key, value: String(value) });
}

/** Foundry would ignore a mistyped change in silence. Effects on a module's own types are the module's business. */
function allow(effect: ActiveEffect.Implementation, data: object): boolean {
  const actor = bearerOf(effect);
  if ([effect.parent, actor].some((holder) => holder?.type.includes("."))) return true;
  const fault = changesOf(data).map(faultOf).find(Boolean);
  if (fault) notify("error", fault);
  return !fault;
}

export function registerEffectChecks(): void {
  Hooks.on("preCreateActiveEffect", (effect) => allow(effect, effect));
  Hooks.on("preUpdateActiveEffect", (effect, changes) => allow(effect, changes));
}
