import * as PIXI from "pixi.js";
import { getTemplate } from "../applications/handlebars/templates.js";
import { ui } from "../applications/ui.js";
import { CONFIG } from "../client/config.js";
import { setUpPausing } from "../client/pause.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { generation } from "../client/session.js";
import type { Source } from "../common/utils.js";
import type { User } from "../documents/user.js";
import { fromUuidSync } from "../documents/uuid.js";
import type { SandboxPart } from "../part.js";
import "./canvas.css";
import { canvas, coalesced } from "./canvas.js";
import { configureCanvas } from "./config.js";
import * as behaviors from "./documents/region-behavior.js";
import { RegionDocument } from "./documents/region.js";
import { Level, Scene } from "./documents/scene.js";
import { PrototypeToken } from "./documents/token-fields.js";
import { TokenDocument } from "./documents/token.js";
import { AmbientLightDocument, WallDocument } from "./documents/wall.js";
import { acceptDrops } from "./drops.js";
import { Ray } from "./geometry.js";
import { BaseGrid } from "./grid/base-grid.js";
import { GridlessGrid, HexagonalGrid, SquareGrid } from "./grid/grids.js";
import { HeadsUpDisplay } from "./hud/heads-up-display.js";
import { SceneControls } from "./hud/scene-controls.js";
import { TokenHUD } from "./hud/token-hud.js";
import { registerKeys } from "./keys.js";
import { CanvasLayer, InteractionLayer } from "./layers/canvas-layer.js";
import { TokenLayer } from "./layers/token-layer.js";
import { completeActions } from "./movement/actions.js";
import { BaseTerrainData, TerrainData } from "./movement/terrain-data.js";
import type { PlannedMovement } from "./movement/types.js";
import { revive } from "./movement/waypoints.js";
import { showPlan } from "./placeables/token-drag.js";
import { TokenRuler } from "./placeables/token-ruler.js";
import { Token } from "./placeables/token.js";
import { Pointer } from "./pointer.js";
import { FogManager } from "./vision/fog.js";
import { CanvasVisibility } from "./vision/visibility.js";

const { RegionBehavior, ...regionBehaviors } = behaviors;
const documents = {
  Scene,
  TokenDocument,
  WallDocument,
  RegionDocument,
  RegionBehavior,
  AmbientLightDocument,
  ...(generation >= 14 && { Level }),
};
const pointer = new Pointer();

/** What other users do that is not a change to a document. */
function listenToOthers(): void {
  game.socket.on(
    "canvas.plan",
    ({ tokenId, userId, plan }: { tokenId: string; userId: string; plan: PlannedMovement | null }) => {
      const token = canvas.tokens.get(tokenId);
      if (plan)
        for (const part of ["foundPath", "unreachableWaypoints", "history"] as const)
          plan[part] = plan[part].map(revive);
      if (token) showPlan(token, userId, plan);
    },
  );
  setUpPausing();
  game.socket.on("canvas.stop", ({ uuid }: { uuid: string }) =>
    (fromUuidSync(uuid) as TokenDocument | null)?.progress.abandon(),
  );
  game.socket.on(
    "canvas.regionEvent",
    (event: { uuid: string; name: string; tokenId: string; userId: string; rest: Source }) => {
      const region = fromUuidSync(event.uuid) as RegionDocument | null;
      const token = region?.scene.tokens.get(event.tokenId);
      const data = { ...event.rest, token, combatant: token?.combatant, combat: token?.combatant?.combat };
      void region?.handleEvent(event.name, data, game.users.get(event.userId));
    },
  );
}

/** Every client knows which scene each user is viewing [api User#viewedScene]. */
function shareViewedScene(): void {
  const tell = (): void => game.socket.emit("canvas.view", game.user.viewedScene);
  Hooks.on("canvasInit", () => {
    game.user.viewedScene = canvas.id;
    tell();
  });
  Hooks.on("userConnected", (user: User, active: boolean) => (active ? tell() : (user.viewedScene = null)));
  game.socket.on("canvas.view", (id: string | null, userId: string) => {
    game.users.get(userId, { strict: true }).viewedScene = id;
  });
}

export const canvasPart: SandboxPart = {
  namespace: {
    applications: { hud: { TokenHUD }, ui: { SceneControls } },
    canvas: {
      geometry: { Ray },
      layers: { CanvasLayer, InteractionLayer, TokenLayer },
      placeables: { Token, tokens: { TokenRuler } },
      containers: { PreciseText: PIXI.Text },
    },
    data: { BaseTerrainData, TerrainData, PrototypeToken, regionBehaviors },
    documents,
    grid: { BaseGrid, SquareGrid, HexagonalGrid, GridlessGrid },
  },
  globals: { PIXI, canvas, ...documents },

  configure() {
    configureCanvas();
    registerKeys(pointer);
  },

  initialize() {
    completeActions();
    for (const action of ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"]) {
      Object.assign(game.i18n.translations, { [`TOKEN.MOVEMENT.ACTIONS.${action}.label`]: action.capitalize() });
    }
  },

  async start() {
    canvas.initialize({ visibility: new CanvasVisibility(), fog: new FogManager(), hud: new HeadsUpDisplay() });
    const { view } = canvas.app;
    view.id = "board";
    for (const element of [view, canvas.hud.element]) document.getElementById(element.id)?.replaceWith(element);
    pointer.listen();
    acceptDrops(view);
    listenToOthers();
    shareViewedScene();
    const refreshTokens = coalesced(() => canvas.tokens.placeables.forEach((token) => token.refresh()));
    for (const hook of ["createCombat", "updateCombat", "deleteCombat", "updateCombatant"])
      Hooks.on(hook, refreshTokens);
    await Promise.all([
      getTemplate(CONFIG.Token.rulerClass.WAYPOINT_LABEL_TEMPLATE),
      document.fonts.load("20px Signika"),
    ]);
    await ui.controls.render({ force: true });
    await canvas.view((game.scenes.active as Scene | undefined) ?? null);
  },
};
