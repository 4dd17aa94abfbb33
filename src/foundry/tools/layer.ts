import { targetOf } from "../host/inputs.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { viewedLevel } from "../host/versions.js";
import { boardProblem } from "../terrain/boards.js";
import { emptyContainer, strokeOutlines } from "../terrain/drawing.js";
import type { Pixel } from "../terrain/frame.js";
import { undoEdit } from "./history.js";
import { TerrainOverlay } from "./overlay/overlay.js";
import { drawWallTops } from "./overlay/wall-tops.js";
import { type Easel, TerrainPalette } from "./palette.js";
import { type Stroke, type Tool, Toolbox } from "./toolbox.js";

export const TERRAIN_LAYER = "fleetfootTerrain";

type PointerOnCanvas = foundry.canvas.Canvas.Event.Pointer;

const TAKES_LETTERS = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]";

const isTurnKey = ({ code, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean =>
  code === "KeyR" && !ctrlKey && !metaKey && !altKey && !repeat;

interface Parts {
  readonly overlay: TerrainOverlay;
  readonly walls: PIXI.Container;
  readonly preview: PIXI.Graphics;
  readonly toolbox: Toolbox;
  readonly palette: TerrainPalette;
}

/** Shows the terrain overlay to anyone who asks for it, and takes the GM's strokes while it is the active layer. */
export class TerrainLayer extends foundry.canvas.layers.InteractionLayer {
  static override get layerOptions(): foundry.canvas.layers.InteractionLayer.LayerOptions {
    return { ...super.layerOptions, name: TERRAIN_LAYER, zIndex: 20 };
  }

  /** The layer while a scene is on the canvas. */
  static drawn: TerrainLayer | undefined;

  #tool: Tool = "paint";
  #parts: Parts | undefined;
  #stroke: { trail: Pixel[]; turns: number } | undefined;
  #isDragging = false;

  protected override async _draw(options: Record<string, never>): Promise<void> {
    await super._draw(options);
    if (!canvas.scene) return;
    const toolbox = new Toolbox(canvas.scene);
    const easel: Easel = {
      toolbox,
      preview: (stroke) => this.#preview(stroke),
      apply: (stroke) => this.#apply(stroke),
    };
    this.#parts = {
      overlay: this.addChild(new TerrainOverlay()),
      walls: this.addChild(new PIXI.Container()),
      preview: this.addChild(new PIXI.Graphics()),
      toolbox,
      palette: new TerrainPalette(easel),
    };
    TerrainLayer.drawn = this;
    window.addEventListener("keydown", this.#turnOnKey, true);
    if (this.active) this._activate();
  }

  protected override async _tearDown(): Promise<void> {
    this.#parts?.overlay.hide();
    await this.#parts?.palette.close({ animate: false });
    window.removeEventListener("keydown", this.#turnOnKey, true);
    this.#parts = this.#stroke = TerrainLayer.drawn = undefined;
    emptyContainer(this);
  }

  protected override _activate(): void {
    this.refresh();
    const reason = canvas.scene && boardProblem(canvas.scene, viewedLevel());
    if (reason) notify("error", localize("FLEETFOOT.Terrain.NoBoard", { reason }));
    else void this.#parts?.palette.render({ force: true });
  }

  protected override _deactivate(): void {
    this.refresh();
    void this.#parts?.palette.close({ animate: false });
  }

  /** Also opens the palette again, if the GM has closed it. */
  pick(tool: Tool): void {
    this.#tool = tool;
    if (this.active) this._activate();
  }

  refresh(): void {
    if (!this.#parts) return;
    const { overlay, walls, toolbox, palette } = this.#parts;
    const hasBoard = !boardProblem(toolbox.scene, viewedLevel());
    toolbox.tool = this.#tool;
    if (hasBoard && (this.active || game.settings.get(SYSTEM_ID, "showTerrain"))) overlay.show(toolbox.scene);
    else overlay.hide();
    emptyContainer(walls);
    if (this.active && this.#tool === "walls") drawWallTops(walls, toolbox.frame);
    this.#preview(this.#stroke);
    if (palette.rendered) void palette.render();
  }

  #preview(stroke?: Stroke): void {
    if (!this.#parts) return;
    const { preview, toolbox } = this.#parts;
    preview.clear();
    if (!this.active) return;
    const { outlines, color } = toolbox.preview(stroke);
    strokeOutlines(preview, outlines, { color, width: 7 }, toolbox.frame);
  }

  async #apply(stroke: Stroke): Promise<void> {
    await this.#parts?.toolbox.apply(stroke);
    if (this.#tool === "edit") this.refresh();
  }

  /** Not a keybinding, which Foundry would leave unheard while a preset or a field of the palette has the focus. */
  readonly #turnOnKey = (event: KeyboardEvent): void => {
    const { toolbox } = this.#parts ?? {};
    if (!this.active || !isTurnKey(event) || !(toolbox?.drawsRamps || toolbox?.turnable)) return;
    if (!this.#stroke && targetOf(event, TAKES_LETTERS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!this.#stroke) return void toolbox.turn();
    this.#stroke.turns += 1;
    this.#preview(this.#stroke);
  };

  // Foundry reports a click when the button goes down, before it is known whether a drag follows.
  #begin(origin: Pixel | undefined): void {
    const scene = this.#parts?.toolbox.scene;
    if (!origin || !game.user.isGM || !scene || boardProblem(scene, viewedLevel())) return;
    this.#parts?.palette.commit();
    this.#stroke = { trail: [{ x: origin.x, y: origin.y }], turns: 0 };
    this.#preview(this.#stroke);
    window.addEventListener("pointerup", () => this.#isDragging || this.#finish(), { once: true });
  }

  #finish(): void {
    const stroke = this.#stroke;
    this.#abandon();
    if (stroke) void this.#apply(stroke);
  }

  #abandon(): void {
    this.#stroke = undefined;
    this.#isDragging = false;
    this.#preview();
  }

  protected override _onClickLeft(event: PointerOnCanvas): void {
    this.#begin(event.interactionData.origin);
  }

  protected override _onClickLeft2(event: PointerOnCanvas): void {
    this.#begin(event.interactionData.origin);
  }

  protected override _canDragLeftStart(): boolean {
    return this.#stroke !== undefined;
  }

  protected override _onDragLeftStart(): void {
    this.#isDragging = true;
  }

  protected override _onDragLeftMove(event: PointerOnCanvas): void {
    const { destination } = event.interactionData;
    if (destination) this.#stroke?.trail.push({ x: destination.x, y: destination.y });
    this.#preview(this.#stroke);
  }

  protected override _onDragLeftDrop(event: PointerOnCanvas): void {
    this._onDragLeftMove(event);
    this.#finish();
  }

  protected override _onDragLeftCancel(): void {
    if (this.#isDragging) this.#abandon();
  }

  protected _onUndoKey(): boolean {
    if (canvas.scene) void undoEdit(canvas.scene);
    return true;
  }
}
