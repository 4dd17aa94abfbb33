import { Container, Polygon } from "pixi.js";
import { game } from "../../client/game.js";
import { Hooks } from "../../client/hooks.js";
import { canvas, coalesced } from "../canvas.js";
import type { Point } from "../geometry.js";
import type { Token } from "../placeables/token.js";
import { sightPolygon } from "./collisions.js";

/** What this user's tokens see now [api CanvasVisibility]. Everything is lit here: only walls limit sight. */
export class CanvasVisibility extends Container {
  readonly requestRefresh = coalesced(() => this.refresh());
  #views = new Map<Token, Polygon>();

  get tokenVision(): boolean {
    return canvas.scene?.tokenVision ?? false;
  }

  /** As `canvas.effects.visionSources` holds them [api EffectsCanvasGroup, PointVisionSource#los]. */
  get visionSources(): { los: Polygon }[] {
    return [...this.#views.values()].map((los) => ({ los }));
  }

  /** A GM who controls no token with sight sees everything. */
  get #seesAll(): boolean {
    return !this.tokenVision || (game.user.isGM && this.#views.size === 0);
  }

  testVisibility(point: Point, { tolerance = 2, object }: { tolerance?: number; object?: object } = {}): boolean {
    if (this.#seesAll || this.#views.has(object as Token)) return true;
    const near = tolerance ? [0, -tolerance, tolerance] : [0];
    const isIn = (view: Polygon): boolean =>
      near.some((dx) => near.some((dy) => view.contains(point.x + dx, point.y + dy)));
    return [...this.#views.values()].some(isIn);
  }

  refresh(): void {
    const scene = canvas.viewed;
    const viewOf = ({ document }: Token): Polygon => {
      const position = document.sourcePosition;
      return new Polygon(
        sightPolygon(scene, document.getCenterPoint(position), 2 * scene.dimensions.maxR, position.level),
      );
    };
    this.#views = new Map(this.tokenVision ? this.#sources().map((token) => [token, viewOf(token)]) : []);
    this.visible = !this.#seesAll;
    if (this.visible) canvas.fog.reveal([...this.#views.values()]);
    for (const token of canvas.tokens.placeables) if (token.visible !== token.isVisible) token.refresh();
    if (!this.tokenVision) return;
    canvas.controls.refreshFor("Wall");
    Hooks.callAll("sightRefresh", this);
  }

  /** The controlled tokens that have sight; for a player who controls none, all that they may observe. */
  #sources(): Token[] {
    const { user } = game;
    const hasSight = ({ document }: Token): boolean =>
      document.sight.enabled && (user.isGM || !document.hidden) && document.level === canvas.level?.id;
    const controlled = canvas.tokens.controlled.filter(hasSight);
    if (controlled.length > 0 || user.isGM) return controlled;
    return canvas.tokens.placeables.filter(
      (token) => hasSight(token) && token.actor?.testUserPermission(user, "OBSERVER"),
    );
  }
}
