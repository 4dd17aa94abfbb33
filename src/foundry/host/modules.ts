/** The modules that the system makes way for, by id. docs/modules.md says how. */
const MODULES = {
  activeTiles: "monks-active-tiles",
  combatDetails: "monks-combat-details",
  levels: "levels",
  terrainMapper: "terrainmapper",
  tokenBar: "monks-tokenbar",
  wallHeight: "wall-height",
} as const;

export const isModuleActive = (module: keyof typeof MODULES): boolean =>
  game.modules.get(MODULES[module])?.active === true;
