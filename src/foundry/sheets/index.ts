import { registerActorSheet } from "./actor-sheet.js";
import { registerItemSheet } from "./item-sheet.js";

export function registerSheets(): void {
  registerActorSheet();
  registerItemSheet();
}
