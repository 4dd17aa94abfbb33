import { tokenOf } from "../data/tokens.js";
import type { Token } from "../fight/holders.js";
import { onFightChange } from "../fight/store.js";
import { movementLeft } from "../fight/summary.js";
import { unitOf } from "../fight/units.js";
import { localize } from "../host/text.js";

export interface SheetButton {
  id: string;
  label: string;
  /** Font Awesome classes. */
  icon: string;
  /** Why the button does not apply just now. */
  refusal?: string;
  onClick(event: MouseEvent): unknown;
}

export type ButtonSource = (token: Token) => SheetButton[];

let buttonsOf: ButtonSource;

/** What a creature has left of its turn and can do with it, in the movement box of its sheet. */
export function panelOf(token: Token | undefined): { facts: string[]; buttons: SheetButton[] } {
  const left = token && movementLeft(token);
  const actions = left?.actions.map(({ label, count }) => localize("FLEETFOOT.Movement.ActionsLeft", { label, count }));
  const facts = left ? [localize("FLEETFOOT.Movement.Left", { distance: left.text }), ...(actions ?? [])] : [];
  return { facts, buttons: token ? buttonsOf(token) : [] };
}

const shown = new WeakMap<object, { unit: string; panel: string }>();

/** Sheets speak in the unit of the rules and the scene. Short of a change in that, only the panel is drawn again. */
function refreshSheets(): void {
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof ActorSheetV2 || app instanceof ItemSheetV2) || !app.rendered) continue;
    const before = shown.get(app);
    noteShown(app);
    if (before?.unit !== shown.get(app)?.unit) void app.render();
    else if (before?.panel !== shown.get(app)?.panel) void app.render({ parts: ["turn"] });
  }
}

function noteShown(app: { document: unknown }): void {
  const token = app.document instanceof Actor ? tokenOf(app.document) : undefined;
  shown.set(app, { unit: JSON.stringify(unitOf()), panel: JSON.stringify(panelOf(token)) });
}

export function registerTurnPanel(source: ButtonSource): void {
  buttonsOf = source;
  for (const hook of ["renderActorSheetV2", "renderItemSheetV2"] as const) {
    Hooks.on(hook, (app: { document: unknown }) => shown.has(app) || noteShown(app));
  }
  onFightChange(refreshSheets);
}
