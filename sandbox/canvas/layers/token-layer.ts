import { Container, Graphics, Rectangle } from "pixi.js";
import { CONFIG } from "../../client/config.js";
import { game } from "../../client/game.js";
import { isOn } from "../../client/session.js";
import { applyChanges, changesBetween } from "../../common/changes.js";
import { deepClone, type Source } from "../../common/utils.js";
import { canvas } from "../canvas.js";
import type { TokenDocument } from "../documents/token.js";
import type { Point } from "../geometry.js";
import { layerControl, type SceneControl } from "../hud/scene-controls.js";
import type { TokenHUD } from "../hud/token-hud.js";
import { TokenDrag } from "../placeables/token-drag.js";
import type { Token } from "../placeables/token.js";
import { InteractionLayer, type CanvasEvent, type LayerOptions } from "./canvas-layer.js";

const UNDO_DEPTH = 100;
let isUnconstrained = false;

/** [api TokenLayer] */
export class TokenLayer extends InteractionLayer {
  /** What undoes each of this user's updates, oldest first. */
  history: Source[][] = [];
  hover: Token | null = null;
  drag: TokenDrag | null = null;
  _rulerPaths = new Container();
  objects = new Container();
  readonly controlledObjects = new Map<string, Token>();
  readonly #tokens = new Map<string, Token>();
  #selection = new Graphics();

  static override get layerOptions(): LayerOptions {
    return { name: "tokens", zIndex: 200 };
  }

  static override prepareSceneControls(): SceneControl {
    const control = layerControl(this, "Token controls", "user", {
      select: ["Select tokens", "expand"],
      target: ["Select targets", "bullseye"],
      unconstrainedMovement: ["Unconstrained movement", "ghost"],
    });
    const onChange = (_event: Event, active: boolean): void => void (isUnconstrained = active);
    const toggle = { toggle: true, active: isUnconstrained, visible: game.user.isGM, onChange };
    Object.assign(control.tools.unconstrainedMovement, toggle);
    return control;
  }

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  /** Every token is looked at, where Foundry has a tree [api Quadtree; dnd5e module/canvas/layers/tokens.mjs]. */
  readonly quadtree = {
    getObjects: (
      area: Rectangle,
      { collisionTest }: { collisionTest?(entry: { t: Token }): boolean } = {},
    ): Set<Token> =>
      new Set(this.placeables.filter((t) => t.bounds.intersects(area) && (collisionTest?.({ t }) ?? true))),
  };

  get hud(): TokenHUD {
    return canvas.hud.token;
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  add(document: TokenDocument): void {
    if (this.#tokens.has(document.id)) return;
    const token = this.objects.addChild(new CONFIG.Token.objectClass(document));
    this.#tokens.set(document.id, token);
    void canvas.track(token.draw());
    canvas.visibility.requestRefresh();
  }

  remove(token: Token): void {
    if (this.drag?.includes(token)) this.drag.end();
    if (this.hud.object === token) void this.hud.close();
    if (this.hover === token) this.hover = null;
    token.release();
    token.setTarget(false, { releaseOthers: false });
    this.#tokens.delete(token.id);
    token.destroy({ children: true });
    canvas.visibility.requestRefresh();
  }

  /** The topmost token that this user can see at a point. */
  tokenAt(point: Point): Token | undefined {
    const under = this.placeables.filter((token) => token.isVisible && token.bounds.contains(point.x, point.y));
    return under.sort((a, b) => a.zIndex - b.zIndex).at(-1);
  }

  setHover(token: Token | null): void {
    const previous = this.hover;
    if (token === previous) return;
    previous?._onHoverOut();
    token?._onHoverIn();
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of this.placeables) token.setTarget(wanted.has(token.id), { releaseOthers: false });
  }

  recalculatePlannedMovementPaths(): void {
    this.drag?.recalculate();
  }

  /**
   * Ctrl+Z takes back all that an update changed, flags too [foundryvtt issues 11265, 11706].
   * Unconfirmed: each update is undone by itself, and takes the movement history back with it.
   */
  storeHistory(updates: Source[]): void {
    const entry = updates.map((changes) => {
      const before = canvas.viewed.tokens.get(String(changes._id), { strict: true })._source;
      const after = deepClone(before);
      applyChanges("Token", after, changes);
      const back = changesBetween("Token", after, before);
      if (isOn("undoKeepsHistory")) delete back._movementHistory;
      return { ...back, _id: changes._id };
    });
    this.history = [...this.history, entry].slice(-UNDO_DEPTH);
  }

  async undoHistory(): Promise<unknown> {
    const updates = this.history.pop()?.filter(({ _id }) => this.#tokens.has(String(_id))) ?? [];
    return canvas.viewed.updateEmbeddedDocuments("Token", updates, { isUndo: true, animate: false });
  }

  override async _draw(options: object): Promise<void> {
    await super._draw(options);
    this._rulerPaths = this.addChild(new Container());
    this.objects = this.addChild(Object.assign(new Container(), { sortableChildren: true }));
    this.#selection = this.addChild(new Graphics());
    for (const document of canvas.viewed.tokens) this.add(document);
  }

  override async _tearDown(options: object): Promise<void> {
    for (const token of this.placeables) this.remove(token);
    this.history = [];
    await super._tearDown(options);
  }

  override _deactivate(): void {
    this.setHover(null);
    this.releaseAll();
  }

  override _onClickLeft(event: CanvasEvent): void {
    const token = this.tokenAt(event.interactionData.origin);
    void this.hud.close();
    if (token) token._onClickLeft(event);
  }

  override _onClickLeft2(event: CanvasEvent): void {
    this.tokenAt(event.interactionData.origin)?._onClickLeft2(event);
  }

  override _onClickRight(event: CanvasEvent): void {
    const token = this.tokenAt(event.interactionData.origin);
    if (token) token._onClickRight(event);
    else void this.hud.close();
  }

  override _onDragLeftStart(event: CanvasEvent): void {
    const token = this.tokenAt(event.interactionData.origin);
    if (token?.controlled && !token.document.locked) this.drag = new TokenDrag(token, event);
  }

  override _onDragLeftMove(event: CanvasEvent): void {
    if (this.drag) return this.drag.move(event);
    this.#selection
      .clear()
      .lineStyle(3 * canvas.uiScale, 0xff9829)
      .drawShape(rectangleOf(event));
  }

  override _onDragLeftDrop(event: CanvasEvent): void {
    if (this.drag) return this.drag.release(event);
    this.#selection.clear();
    const area = rectangleOf(event);
    const inside = this.placeables.filter(({ center, isVisible }) => isVisible && area.contains(center.x, center.y));
    if (game.activeTool === "target") return this.setTargets(inside.map(({ id }) => id));
    if (!event.shiftKey) for (const token of this.controlled) if (!inside.includes(token)) token.release();
    for (const token of inside) token.control({ releaseOthers: false });
  }

  override _onDragLeftCancel(event: Event): void {
    this.#selection.clear();
    if (event.type === "contextmenu" && this.drag?.removeWaypoint()) event.preventDefault();
    else this.drag?.end();
  }

  override _onUndoKey(): boolean {
    if (this.history.length > 0) void canvas.track(this.undoHistory());
    return true;
  }

  override _onDeleteKey(): boolean {
    const ids = this.controlled.map(({ id }) => id);
    if (game.user.isGM && ids.length > 0) void canvas.track(canvas.viewed.deleteEmbeddedDocuments("Token", ids));
    return ids.length > 0;
  }

  /** Escape releases only a GM's tokens. */
  override _onDismissKey(): boolean {
    if (this.hud.rendered) return Boolean(this.hud.close());
    return game.user.isGM && this.releaseAll() > 0;
  }
}

function rectangleOf({ interactionData: { origin, destination } }: CanvasEvent): Rectangle {
  const [x, y] = [Math.min(origin.x, destination.x), Math.min(origin.y, destination.y)];
  return new Rectangle(x, y, Math.abs(destination.x - origin.x), Math.abs(destination.y - origin.y));
}
