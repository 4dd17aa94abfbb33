import { Container, Graphics, Point as PixiPoint, Transform, type Application } from "pixi.js";
import { CONFIG } from "../client/config.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { REGION_EVENTS } from "../common/constants.js";
import type { Dimensions, Level, Scene } from "./documents/scene.js";
import type { Point } from "./geometry.js";
import type { BaseGrid } from "./grid/base-grid.js";
import type { HeadsUpDisplay } from "./hud/heads-up-display.js";
import { drawBackdrop } from "./layers/backdrop.js";
import type { CanvasLayer, InteractionLayer } from "./layers/canvas-layer.js";
import type { TokenLayer } from "./layers/token-layer.js";
import type { ControlsLayer } from "./layers/wall-layers.js";
import { createApplication } from "./painter.js";
import type { FogManager } from "./vision/fog.js";
import type { CanvasVisibility } from "./vision/visibility.js";

interface View extends Point {
  scale: number;
}
const ZOOM = { min: 0.05, max: 3 };
/** What the scene controls and the sidebar cover. */
const MARGINS = { left: 100, right: 360, top: 50, bottom: 60 };

/** [api Canvas]. Each layer in `CONFIG.Canvas.layers` becomes a property under its name. */
export class Canvas {
  declare app: Application<HTMLCanvasElement>;
  declare stage: Container;
  declare primary: Container;
  declare interface: Container;
  declare tokens: TokenLayer;
  declare controls: ControlsLayer;
  declare visibility: CanvasVisibility;
  declare fog: FogManager;
  declare hud: HeadsUpDisplay;
  readonly layers: CanvasLayer[] = [];
  readonly mousePosition = new PixiPoint();
  activeLayer: InteractionLayer | null = null;
  scene: Scene | null = null;
  dimensions: (Dimensions & { uiScale: number }) | null = null;
  initialized = false;
  ready = false;
  loading = false;
  #levelId?: string;
  #drawing: Promise<unknown> = Promise.resolve();
  #work = new Set<Promise<unknown>>();

  /** There are no lights here [api EffectsCanvasGroup]. */
  get effects(): { visionSources: Iterable<object>; lightSources: Iterable<object> } {
    return { visionSources: this.visibility.visionSources, lightSources: [] };
  }

  initialize(parts: Pick<Canvas, "visibility" | "fog" | "hud">): void {
    Object.assign(this, parts);
    this.app = createApplication();
    this.stage = Object.assign(this.app.stage, { eventMode: "static", hitArea: { contains: () => true } });
    this.primary = this.stage.addChild(new Container());
    this.stage.addChild(this.visibility);
    this.interface = this.stage.addChild(Object.assign(new Container(), { sortableChildren: true }));
    for (const [name, { layerClass, group }] of Object.entries(CONFIG.Canvas.layers)) {
      if (group !== "interface" && group !== "primary") throw new Error(`The sandbox has no canvas group "${group}".`);
      const layer = this[group].addChild(new layerClass());
      this.layers.push(layer);
      Object.assign(this, { [name]: layer });
    }
    this.app.renderer.on("resize", () => this.pan());
    this.initialized = true;
  }

  get id(): string | null {
    return this.scene?.id ?? null;
  }

  get grid(): BaseGrid | null {
    return this.scene?.grid ?? null;
  }

  /** Undefined on 13. */
  get level(): Level | undefined {
    return this.scene?.levels?.get(this.#levelId ?? "") ?? this.scene?.initialLevel;
  }

  /** The viewed scene, for code that runs only while there is one. */
  get viewed(): Scene {
    if (!this.scene) throw new Error("No scene is viewed.");
    return this.scene;
  }

  get uiScale(): number {
    return this.viewed.grid.size / 100;
  }

  view(scene: Scene | null, levelId?: string): Promise<unknown> {
    return this.#inTurn(async () => {
      if (scene !== this.scene || (levelId && levelId !== this.level?.id)) await this.#draw(scene, levelId);
    });
  }

  draw(): Promise<unknown> {
    return this.#inTurn(() => this.#draw(this.scene, this.#levelId));
  }

  #inTurn(work: () => Promise<void>): Promise<unknown> {
    if (!this.initialized) return Promise.resolve();
    const done = this.#drawing.then(work);
    this.#drawing = done.catch(() => undefined);
    return this.track(done);
  }

  async #draw(scene: Scene | null, levelId?: string): Promise<void> {
    const isSameScene = scene === this.scene;
    if (this.scene) await this.#tearDown();
    this.scene = scene && game.scenes.has(scene.id) ? scene : null;
    this.#levelId = levelId;
    this.dimensions = this.scene && { ...this.scene.dimensions, uiScale: this.uiScale };
    if (!this.scene) return;

    this.loading = true;
    Hooks.callAll("canvasInit", this);
    this.primary.addChildAt(await drawBackdrop(this.scene, this.level), 0);
    this.pan(isSameScene ? {} : this.#initialView());
    await this.fog.load();
    for (const layer of this.layers) await layer.draw();
    this.ready = true;
    this.loading = false;
    (this.activeLayer ?? this.tokens).activate();
    this.visibility.refresh();
    this.#tellBehaviors(REGION_EVENTS.BEHAVIOR_VIEWED);
    Hooks.callAll("canvasReady", this);
  }

  async #tearDown(): Promise<void> {
    this.ready = false;
    Hooks.callAll("canvasTearDown", this);
    for (const layer of this.layers) await layer.tearDown();
    this.#tellBehaviors(REGION_EVENTS.BEHAVIOR_UNVIEWED);
    this.primary.removeChildAt(0).destroy({ children: true });
  }

  #tellBehaviors(eventName: string): void {
    for (const region of this.viewed.regions) void region.handleEvent(eventName, {}, game.user);
  }

  /** Unless the scene says otherwise, the whole map fits between the controls and the sidebar. */
  #initialView(): View {
    const { initial, dimensions } = this.viewed;
    const { x, y, width, height } = dimensions.sceneRect;
    const { left, right, top, bottom } = MARGINS;
    const { screen } = this.app;
    const scale =
      initial.scale ?? Math.min(1, (screen.width - left - right) / width, (screen.height - top - bottom) / height);
    return { x: initial.x ?? x + width / 2 + (right - left) / 2 / scale, y: initial.y ?? y + height / 2, scale };
  }

  pan({ x = this.stage.pivot.x, y = this.stage.pivot.y, scale = this.stage.scale.x }: Partial<View> = {}): void {
    const view = { x, y, scale: Math.min(ZOOM.max, Math.max(ZOOM.min, scale)) };
    const { stage } = this;
    stage.pivot.set(x, y);
    stage.scale.set(view.scale);
    stage.position.set(this.app.screen.width / 2, this.app.screen.height / 2);
    stage.transform.updateTransform(Transform.IDENTITY);
    this.hud.align();
    Hooks.callAll("canvasPan", this, view);
  }

  async animatePan(view: Partial<View> = {}): Promise<boolean> {
    this.pan(view);
    return true;
  }

  async ping({ x, y }: Point): Promise<boolean> {
    const ring = new Graphics().lineStyle(6 * this.uiScale, 0xffd166).drawCircle(x, y, 70 * this.uiScale);
    this.stage.addChild(ring);
    setTimeout(() => ring.destroy(), 900);
    return true;
  }

  clientCoordinatesFromCanvas(point: Point): Point {
    const { x, y } = this.stage.worldTransform.apply(point);
    return { x, y };
  }

  canvasCoordinatesFromClient(point: Point): Point {
    const { x, y } = this.stage.worldTransform.applyInverse(point);
    return { x, y };
  }

  /** Redraws, once for a whole batch of changes, what shows a kind of document. */
  refreshLayerOf(documentName: string): void {
    for (const layer of this.layers) layer.refreshFor(documentName);
    if (documentName === "Wall") this.visibility.requestRefresh();
  }

  /** The sandbox's own: notes work that `idle` waits for. */
  track<Result>(work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
    return tracked;
  }

  /** The sandbox's own, for tests: resolves when no drawing, search, move or animation is under way. */
  async idle(): Promise<void> {
    while (this.#work.size > 0) await Promise.allSettled(this.#work);
  }
}

export const canvas = new Canvas();

/** Runs `work` once, after everything that the current task does, however often it is asked for. */
export function coalesced(work: () => unknown): () => void {
  let isDue = false;
  const run = async (): Promise<void> => {
    await new Promise((resolve) => setTimeout(resolve));
    isDue = false;
    if (canvas.ready) await work();
  };
  return () => {
    if (!isDue) void canvas.track(run());
    isDue = true;
  };
}
