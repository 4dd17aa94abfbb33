import { localize } from "../host/text.js";
import type { CreatureActor } from "../data/creature-data.js";

export interface SheetButton {
  /** Unique among all panels. */
  id: string;
  label: string;
  /** Font Awesome classes. */
  icon: string;
  /** Why the button does not apply just now. */
  refusal?: string;
  onClick(event: MouseEvent): unknown;
}

export interface SheetPanel {
  facts?: string[];
  buttons?: SheetButton[];
}

export interface SheetUnit {
  /** The feet in one unit. */
  feet: number;
  label: string;
  /** A distance in words, where that is not just the number and the label. */
  text?(feet: number): string;
}

type PanelSource = (actor: CreatureActor, token: TokenDocument.Implementation | undefined) => SheetPanel | undefined;

const panelSources: PanelSource[] = [];
let currentUnit = (): SheetUnit => ({ feet: 1, label: localize("FLEETFOOT.Sheet.Feet") });

/** Adds facts and buttons to the movement box of each actor's sheet. */
export function addSheetPanel(source: PanelSource): void {
  panelSources.push(source);
}

export function panelOf(actor: CreatureActor, token: TokenDocument.Implementation | undefined): Required<SheetPanel> {
  const panels = panelSources.map((source) => source(actor, token));
  return {
    facts: panels.flatMap((panel) => panel?.facts ?? []),
    buttons: panels.flatMap((panel) => panel?.buttons ?? []),
  };
}

/** Chooses the unit in which sheets show and take distances. They are stored in feet whatever it is. */
export function setSheetUnit(unit: () => SheetUnit): void {
  currentUnit = unit;
}

export const sheetUnit = (): SheetUnit => currentUnit();

/** Redraws the panels on the actor's sheet, if it is open, and leaves what is being typed alone. */
export function refreshSheet(actor: Actor.Implementation): void {
  for (const app of Object.values(actor.apps))
    if (app instanceof foundry.applications.sheets.ActorSheetV2) void app.render({ parts: ["turn"] });
}

/** Redraws every open actor and item sheet. */
export function refreshSheets(): void {
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  for (const app of foundry.applications.instances.values())
    if (app instanceof ActorSheetV2 || app instanceof ItemSheetV2) void app.render();
}
