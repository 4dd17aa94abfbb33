import { registerActorSheet } from "./actor-sheet.js";
import { registerHotbar } from "./hotbar.js";
import { registerItemSheet } from "./item-sheet.js";
import { type ButtonSource, registerTurnPanel } from "./turn-panel.js";

export function registerSheets(buttonsOf: ButtonSource): void {
  registerTurnPanel(buttonsOf);
  registerActorSheet();
  registerItemSheet();
  registerHotbar();
}
