import type { StatBlock } from "../../core/index.js";
import { CreatureData } from "../data/creature-data.js";
import { limitsOf } from "../data/fields.js";
import { limitsText } from "../host/inputs.js";
import { isWithin } from "../host/limits.js";
import { localize } from "../host/text.js";
import { systemOf } from "./npc-data.js";
import { nameOf } from "./npc-name.js";

const { fields } = foundry.data;

/** A sentence for each number or text in `value` that its field would refuse. `path` names it as the sheets do. */
function refusalsOf(field: unknown, value: unknown, path: string): string[] {
  if (field instanceof fields.SchemaField) {
    const children: Record<string, unknown> = field.fields;
    return Object.entries(value ?? {}).flatMap(([key, each]) => refusalsOf(children[key], each, `${path}.${key}`));
  }
  const limits = field instanceof fields.NumberField && typeof value === "number" && limitsOf(field);
  if (limits && !isWithin(value, limits)) return [limitsText(localize(path), limits)];
  const isRefused = field instanceof fields.StringField && typeof value === "string" && value && field.validate(value);
  return isRefused
    ? [localize("FLEETFOOT.StatBlocks.BadText", { field: localize(path), text: value.slice(0, 40) })]
    : [];
}

/** Why a creature cannot be imported, if a sheet cannot hold it. Its items are planned within their limits. */
function misfitOf(block: StatBlock): string | undefined {
  const reasons = refusalsOf(CreatureData.schema, systemOf(block), "FLEETFOOT.Field").join(" ");
  return reasons ? localize("FLEETFOOT.StatBlocks.Misfit", { name: nameOf(block), reasons }) : undefined;
}

/** The blocks that can be imported, and why each other cannot. Foundry would refuse those without saying why. */
export function withoutMisfits(all: StatBlock[]): { blocks: StatBlock[]; misfits: string[] } {
  const misfits = all.map(misfitOf);
  return { blocks: all.filter((_, index) => !misfits[index]), misfits: misfits.filter((text) => text !== undefined) };
}
