import { LAST_RANK } from "../../core/index.js";
import { rankLabel } from "../data/ranks.js";
import { idOf } from "../fight/holders.js";
import { localize } from "../host/text.js";

/** What `button.hbs` draws. */
export interface ButtonView {
  /** One of the tracker's actions, which finds the rest in `data`. */
  action: string;
  data?: Record<string, string | number>;
  /** Foundry gives the focus back to the element of the same name after a render. */
  name: string;
  label?: string;
  /** A tooltip, and the button's name for screen readers if it has no label. */
  hint?: string;
  icon?: string;
  rank?: string;
  classes?: string;
  isDisabled?: boolean;
  state?: { attribute: "aria-pressed" | "aria-expanded"; value: boolean };
}

export const idsOf = (combatants: Combatant.Implementation[]): string => combatants.map(idOf).join(" ");

export const pressed = (value: boolean): ButtonView["state"] => ({ attribute: "aria-pressed", value });

/** The groups, drawers and pickers that this user has unfolded, by name. */
export const unfolded = new Set<string>();

export const disclosure = (name: string, look: Partial<ButtonView>): ButtonView => ({
  action: "unfold",
  name,
  state: { attribute: "aria-expanded", value: unfolded.has(name) },
  ...look,
});

export interface RankPicker {
  title: string;
  buttons: ButtonView[];
}

/** A button for each rank from `first` on, while the disclosure called `name` is unfolded. */
export function rankPicker(
  name: string,
  title: string,
  first: number,
  { action, data }: Pick<ButtonView, "action" | "data">,
): RankPicker | undefined {
  if (!unfolded.has(name)) return undefined;
  const ranks = Array.from({ length: LAST_RANK - first + 1 }, (_, index) => first + index);
  const buttons = ranks.map((rank) => ({
    action,
    data: { ...data, rank, folds: name },
    name: `${name}-${rank}`,
    label: String(rank),
    hint: rankLabel(rank),
  }));
  return { title, buttons };
}

export const doneButton = (name: string, combatants: Combatant.Implementation[]): ButtonView => ({
  action: "chooseTurn",
  data: { ids: idsOf(combatants), choice: "done" },
  name: `${name}-done`,
  label: localize("FLEETFOOT.Tracker.Done"),
  hint: localize("FLEETFOOT.Tracker.DoneHint"),
  icon: "fa-check",
});

export function waitControls(
  name: string,
  combatants: Combatant.Implementation[],
  rankReached: number,
): { button?: ButtonView; picker?: RankPicker } {
  if (rankReached >= LAST_RANK) return {};
  // The tooltip would cover the ranks.
  const hint = unfolded.has(`${name}-wait`) ? undefined : localize("FLEETFOOT.Tracker.WaitHint");
  const look = { label: localize("FLEETFOOT.Tracker.Wait"), hint };
  return {
    button: disclosure(`${name}-wait`, { ...look, icon: "fa-hourglass-half" }),
    picker: rankPicker(`${name}-wait`, localize("FLEETFOOT.Tracker.WaitUntil"), rankReached + 1, {
      action: "chooseTurn",
      data: { ids: idsOf(combatants), choice: "wait" },
    }),
  };
}
