import { fieldOf, type Field } from "../fields.js";
import { plainText } from "../markup.js";
import type { Entry } from "../outline.js";
import type { Section } from "../sections.js";

// A structured source is a user's file, in which any value may be absent or of another type.
const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** The value at a path such as "system.attributes.hp.max". */
export const valueAt = (holder: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), holder);

export const asText = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

export const textAt = (holder: unknown, path: string): string => asText(valueAt(holder, path)).trim();

export function numberAt(holder: unknown, path: string): number | undefined {
  const text = textAt(holder, path);
  return /^[+-]?\d{1,7}(?:\.\d{1,4})?$/.test(text) ? Number(text) : undefined;
}

/** The members of a list or of an object. A lone value is a list of one. */
export function listAt(holder: unknown, path: string): unknown[] {
  const value = valueAt(holder, path);
  return isRecord(value) ? Object.values(value) : asText(value) ? [value] : [];
}

export const entriesOf = (value: unknown): [string, unknown][] => (isRecord(value) ? Object.entries(value) : []);

export const signed = (bonus: number): string => (bonus < 0 ? String(bonus) : `+${bonus}`);

/** The fields that have a value, by their labels in a printed block. */
export const fieldsFrom = (values: Record<string, string>): Field[] =>
  Object.entries(values).flatMap(([label, value]) => (value && fieldOf(`${label} ${plainText(value)}`)) || []);

export function entryFrom(title: string, description: string, section: Section): Entry {
  const [name, text] = [plainText(title).replace(/[.:]$/, ""), plainText(description)];
  return { name, text, section, whole: [name, text].filter(Boolean).join(". ") };
}
