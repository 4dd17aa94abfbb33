import { ui } from "../applications/ui.js";
import { CONFIG } from "../client/config.js";
import { game } from "../client/game.js";
import { generation } from "../client/session.js";
import { GRID_DIAGONALS } from "../common/constants.js";
import { registerDocument } from "../documents/registry.js";
import { canvas, type Canvas } from "./canvas.js";
import * as behaviors from "./documents/region-behavior.js";
import { RegionDocument } from "./documents/region.js";
import { Level, Scene } from "./documents/scene.js";
import { PrototypeToken } from "./documents/token-fields.js";
import { TokenDocument } from "./documents/token.js";
import { AmbientLightDocument, WallDocument } from "./documents/wall.js";
import type { Point } from "./geometry.js";
import { SceneControls } from "./hud/scene-controls.js";
import { TokenHUD } from "./hud/token-hud.js";
import type { CanvasLayer } from "./layers/canvas-layer.js";
import { RegionLayer } from "./layers/region-layer.js";
import { TokenLayer } from "./layers/token-layer.js";
import { ControlsLayer, WallsLayer } from "./layers/wall-layers.js";
import { createMovementConfig, type MovementConfig } from "./movement/actions.js";
import { DISPOSITION_COLORS } from "./placeables/token-art.js";
import { TokenRuler } from "./placeables/token-ruler.js";
import { Token } from "./placeables/token.js";
import { collisions } from "./vision/collisions.js";

declare module "../client/config.js" {
  interface Config {
    Token: {
      documentClass: typeof TokenDocument;
      objectClass: typeof Token;
      rulerClass: typeof TokenRuler;
      hudClass: typeof TokenHUD;
      prototypeClass: typeof PrototypeToken;
      movement: MovementConfig;
    };
    Canvas: {
      layers: Record<string, { layerClass: typeof CanvasLayer; group: string }>;
      polygonBackends: object;
      dispositionColors: object;
    };
  }
}
declare module "../client/game.js" {
  interface Game {
    canvas: Canvas;
    clipboard: { copyPlainText(text: string): Promise<void> };
    readonly activeTool: string;
  }
}
declare module "../applications/ui.js" {
  interface Ui {
    controls: SceneControls;
  }
}

/** [draw-steel src/module/canvas/placeables/token.mjs] */
const polygonBackend = {
  testCollision(origin: Point, destination: Point, { type, mode = "all" }: { type: string; mode?: string }): unknown {
    const hits = collisions(canvas.viewed, origin, destination, { type, level: canvas.level?.id });
    return mode === "any" ? hits.length > 0 : mode === "closest" ? (hits[0] ?? null) : hits;
  },
};

export function configureCanvas(): void {
  const classes = { objectClass: Token, rulerClass: TokenRuler, hudClass: TokenHUD, prototypeClass: PrototypeToken };
  registerDocument(TokenDocument, { ...classes, movement: createMovementConfig() });
  registerDocument(behaviors.RegionBehavior, {
    dataModels: {
      executeScript: behaviors.ExecuteScriptRegionBehaviorType,
      modifyMovementCost: behaviors.ModifyMovementCostRegionBehaviorType,
    },
    typeLabels: { executeScript: "Execute Script", modifyMovementCost: "Modify Movement Cost" },
  });
  for (const type of [Scene, WallDocument, RegionDocument, AmbientLightDocument]) registerDocument(type);
  if (generation >= 14) registerDocument(Level);

  const layers = { regions: RegionLayer, tokens: TokenLayer, walls: WallsLayer, controls: ControlsLayer };
  CONFIG.Canvas = {
    layers: Object.fromEntries(
      Object.entries(layers).map(([name, layerClass]) => [name, { layerClass, group: "interface" }]),
    ),
    dispositionColors: DISPOSITION_COLORS,
    polygonBackends: { move: polygonBackend, sight: polygonBackend },
  };
  CONFIG.ui.controls = SceneControls;
  game.canvas = canvas;
  // [api ClipboardHelper]
  game.clipboard = { copyPlainText: (text) => navigator.clipboard.writeText(text) };
  Object.defineProperty(game, "activeTool", { get: () => ui.controls.tool?.name ?? "select" });

  game.settings.register("core", "noCanvas", { scope: "client", type: Boolean, default: false });

  // The manifest only sets the default [foundryvtt issue 9998].
  game.settings.register("core", "gridDiagonals", {
    name: "Square grid diagonals",
    scope: "world",
    config: true,
    type: Number,
    choices: Object.fromEntries(
      Object.entries(GRID_DIAGONALS).map(([name, rule]) => [rule, name.toLowerCase().replace("_", " ")]),
    ),
    default: game.system.grid?.diagonals ?? GRID_DIAGONALS.EQUIDISTANT,
    onChange() {
      for (const scene of game.scenes) scene.reset();
      void canvas.draw();
    },
  });
}
