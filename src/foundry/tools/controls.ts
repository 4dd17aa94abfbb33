import { undoEdit } from "./history.js";
import { TERRAIN_LAYER, TerrainLayer } from "./layer.js";
import { type Tool, TOOLS } from "./toolbox.js";

const TOOL_ICONS: Record<Tool, string> = {
  paint: "fa-solid fa-paintbrush",
  rectangle: "fa-regular fa-square",
  ellipse: "fa-regular fa-circle",
  lasso: "fa-solid fa-draw-polygon",
  erase: "fa-solid fa-eraser",
  edit: "fa-solid fa-arrow-pointer",
  walls: "fa-solid fa-ruler-vertical",
};

export function addTerrainControl(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  if (!game.user.isGM) return;
  const tools = TOOLS.map((name, order) => ({
    name,
    order,
    title: `FLEETFOOT.Terrain.Tool.${name}`,
    icon: TOOL_ICONS[name],
    onChange: (_event: Event, active: boolean) => {
      if (active) TerrainLayer.drawn?.pick(name);
    },
  }));
  const undo = {
    name: "undo",
    order: tools.length,
    title: "FLEETFOOT.Terrain.Palette.Undo",
    icon: "fa-solid fa-rotate-left",
    button: true,
    onChange: () => void (canvas.scene && undoEdit(canvas.scene)),
  };
  controls[TERRAIN_LAYER] = {
    name: TERRAIN_LAYER,
    order: Math.max(...Object.values(controls).map(({ order }) => order)) + 1,
    title: "FLEETFOOT.Terrain.Title",
    icon: "fa-solid fa-mountain",
    activeTool: TOOLS[0],
    tools: Object.fromEntries([...tools, undo].map((tool) => [tool.name, tool])),
    onChange: (_event, active) => {
      if (active) TerrainLayer.drawn?.activate();
    },
  };
}
