import { templatePath } from "../host/system.js";
import type { Look } from "./kinds.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export interface LegendEntry extends Look {
  readonly label: string;
}

const sections = new Map<string, readonly LegendEntry[]>();

/** Says what the patterns on the canvas mean. */
class MapLegend extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { id: "fleetfoot-legend", window: { frame: false, positioned: false } };

  static override PARTS = { legend: { template: templatePath("terrain/legend") } };

  protected override async _prepareContext() {
    return { tabs: {}, entries: [...sections.values()].flat() };
  }
}

let legend: MapLegend | undefined;

/** Sets one overlay's part of the legend, which is hidden while it is empty. */
export function showInLegend(overlay: string, entries: readonly LegendEntry[]): void {
  const labelsOf = (list: readonly LegendEntry[] = []) => list.map(({ label }) => label).join();
  if (labelsOf(entries) === labelsOf(sections.get(overlay))) return;
  sections.set(overlay, entries);
  legend ??= new MapLegend();
  void legend.render({ force: true });
}
