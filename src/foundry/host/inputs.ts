// Numbers are typed into text inputs: a number input drops what it does not like, and makes 2060 of "20/60".
import { isWithin, type Limits } from "./limits.js";
import { readNumber } from "./read-number.js";
import { localize, notify } from "./text.js";

/** An event's target, if it matches. `instanceof` fails on the elements of a window that Foundry 14 has detached. */
export function targetOf<Target extends Element = HTMLInputElement>(
  { target }: Event,
  selector: string,
): Target | undefined {
  return (target as Partial<Element> | null)?.matches?.(selector) ? (target as Target) : undefined;
}

/** Says why an input's text cannot be taken, and puts the old one back. */
export function refuseTyped(input: HTMLInputElement, reason: string): undefined {
  notify("error", reason);
  input.value = input.defaultValue;
}

export interface TypedNumberRule {
  label: string;
  limits: Limits;
  unit?: string;
  mayBeBlank?: boolean;
}

/** "Size must be a number from 0 to 300." */
export const limitsText = (field: string, { min, max, fractional }: Limits): string =>
  localize(fractional ? "FLEETFOOT.Sheet.BadNumber" : "FLEETFOOT.Sheet.BadWholeNumber", { field, min, max });

/** The number in an input, null if it is blank and may be, or undefined after refusing it. */
export function numberIn(input: HTMLInputElement, rule: TypedNumberRule): number | null | undefined {
  const { label, limits, unit, mayBeBlank } = rule;
  if (mayBeBlank && input.value.trim() === "") return null;
  const typed = readNumber(input.value, unit);
  // Where nothing is negative, "+2" would mean two more.
  if (typed && isWithin(typed.value, limits) && !(typed.hasSign && limits.min >= 0)) {
    input.value = String(typed.value);
    return typed.value;
  }
  return refuseTyped(input, limitsText(label, limits));
}

const STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Makes the up and down arrows step a number, which is then saved like a typed one. */
export function stepOnArrow(event: KeyboardEvent): void {
  const [input, step] = [targetOf(event, "input[role=spinbutton]"), STEPS[event.key]];
  const typed = input && readNumber(input.value || "0");
  if (!input || !step || !typed) return;
  event.preventDefault();
  const [min, max] = [input.ariaValueMin, input.ariaValueMax].map(Number);
  input.value = String(Math.clamp(Number((typed.value + step).toFixed(4)), min, max));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
