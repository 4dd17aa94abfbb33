import { localize } from "../host/text.js";

/** One term of a sum, such as −1 for being small. */
export interface Term {
  label: string;
  value: number;
}

const withMinusSign = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? withMinusSign(value) : `+${value}`);

/** A formula as people write it: "1d6 + @strength" becomes "1d6 − 1", or "1d6" when the modifier is 0. */
export const showFormula = (formula: string, data: Record<string, number> = {}): string =>
  formula
    .replace(/@(\w+)/g, (reference, name: string) => String(data[name] ?? reference))
    .replace(/\s*\+\s*0$/, "")
    .replace(/\+\s*-/g, "- ")
    .replaceAll("-", "−");

/** Joins those of the phrases that are there. */
export const joinList = (phrases: (string | false | undefined)[]): string =>
  phrases.filter(Boolean).join(localize("FLEETFOOT.Working.Separator"));

/** "5 base, −1 small, −1 Dexterity": the first term, then those that change it. */
export function describeTerms([first, ...rest]: Term[]): string {
  if (!first) return "";
  const term = (value: string, label: string) => localize("FLEETFOOT.Working.Term", { value, label });
  const changes = rest.filter(({ value }) => value !== 0).map(({ value, label }) => term(signed(value), label));
  return joinList([term(withMinusSign(first.value), first.label), ...changes]);
}
