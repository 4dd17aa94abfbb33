import { addSheetPanel, refreshSheet, setSheetUnit } from "../sheets/extensions.js";
import { localize } from "../host/text.js";
import { onTurnChange } from "./extensions.js";
import { movementLeft } from "./summary.js";
import { unitOf } from "./text.js";

/** Has sheets speak in the unit of the rules and the scene, and say what a combatant has left. */
export function showOnSheets(): void {
  setSheetUnit(() => unitOf());
  addSheetPanel((_actor, token) => {
    const left = token && movementLeft(token);
    if (!left) return undefined;
    const actions = left.actions.map(({ label, count }) =>
      localize("FLEETFOOT.Movement.ActionsLeft", { label, count }),
    );
    return { facts: [localize("FLEETFOOT.Movement.Left", { distance: left.text }), ...actions] };
  });
  onTurnChange(({ actor }) => actor && refreshSheet(actor));
}
