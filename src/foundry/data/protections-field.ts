import { InputError, readSusceptibilities } from "../../core/index.js";

export const PROTECTIONS = ["resistances", "vulnerabilities", "immunities"] as const;
export type Protection = (typeof PROTECTIONS)[number];
export type Susceptibilities = ReturnType<typeof readSusceptibilities>;

export const LONGEST_LIST = 1000;

/** The entries of a list such as "fire, cold 5" that can be read, and the text of those that cannot. */
export function readList(text: string): { entries: Susceptibilities; unread: string[] } {
  const list: ReturnType<typeof readList> = { entries: [], unread: [] };
  for (const entry of text.split(/[,;]|\band\b/i)) {
    try {
      list.entries.push(...readSusceptibilities(entry));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      list.unread.push(entry.trim());
    }
  }
  return list;
}

const LIST_RULE = {
  validate: (text: unknown) =>
    typeof text === "string" && text.length <= LONGEST_LIST && readList(text).unread.length === 0,
  validationError: 'must be a list of damage types, such as "fire, cold 5"',
};

/** A list as `readList` reads it. */
export const writeList = (entries: Susceptibilities): string =>
  [...new Set(entries.map(({ type, amount }) => (amount === undefined ? type : `${type} ${amount}`)))].join(", ");

/** A list as text. An effect in Add mode adds an entry, where plain text would run together. */
export function listField(rule?: typeof LIST_RULE): foundry.data.fields.StringField<{ required: true }> {
  const field = new foundry.data.fields.StringField<{ required: true }>({ required: true, ...rule });
  return Object.assign(field, {
    _applyChangeAdd: (list: string, added: string) => [list, added].filter(Boolean).join(", "),
  });
}

export const protectionsField = (): ReturnType<typeof listField> => listField(LIST_RULE);
