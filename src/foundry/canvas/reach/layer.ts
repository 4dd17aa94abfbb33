import type { Turn } from "../../../core/index.js";
import { combatantOf } from "../../fight/holders.js";
import { mayMove } from "../../fight/perform.js";
import { isCharged, turnOf } from "../../fight/store.js";
import { clearShotAt, targetsFor } from "../../fight/targets.js";
import { BY_FRAME, inSlices, nextFrame } from "../../host/slices.js";
import { SYSTEM_ID } from "../../host/system.js";
import { viewedLevel } from "../../host/versions.js";
import { boardProblem } from "../../terrain/boards.js";
import { emptyContainer } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import { showInLegend } from "../../terrain/legend.js";
import { drawComingAreas } from "./area-marks.js";
import { drawReach } from "./shading.js";
import { drawStoppers } from "./stopper-marks.js";
import { drawThreat, isEnemy } from "./threat.js";

export const REACH_LAYER = "fleetfootReach";

function selectedToken(): TokenDocument.Implementation | undefined {
  const controlled = canvas.tokens?.controlled ?? [];
  return controlled.length === 1 ? controlled[0].document : undefined;
}

const isShown = (): boolean =>
  game.settings.get(SYSTEM_ID, "showReach") && !!canvas.scene && !boardProblem(canvas.scene, viewedLevel());

/** Shows where the selected combatant can go, what a hovered enemy threatens, who can stop a spell, and the areas that are coming. */
export class ReachLayer extends foundry.canvas.layers.CanvasLayer {
  static override get layerOptions(): foundry.canvas.layers.CanvasLayer.LayerOptions {
    return Object.assign(super.layerOptions, { name: REACH_LAYER });
  }

  /** The layer while a scene is on the canvas. */
  static drawn: ReachLayer | undefined;

  #parts: { reach: PIXI.Container; threat: PIXI.Graphics; stoppers: PIXI.Graphics; areas: PIXI.Container } | undefined;
  /** The turn whose reach is shown or being searched. Null after a search was dropped. */
  #shaded: Turn | undefined | null;
  #target: TokenDocument.Implementation | undefined;
  #isStale = false;

  protected override async _draw(): Promise<void> {
    this.zIndex = 30;
    this.eventMode = "none";
    this.#parts = {
      reach: this.addChild(new PIXI.Container()),
      areas: this.addChild(new PIXI.Container()),
      threat: this.addChild(new PIXI.Graphics()),
      stoppers: this.addChild(new PIXI.Graphics()),
    };
    ReachLayer.drawn = this;
  }

  protected override async _tearDown(): Promise<void> {
    this.#parts = this.#shaded = ReachLayer.drawn = undefined;
    emptyContainer(this);
    for (const part of ["reach", "threat", "stoppers"]) showInLegend(part, []);
  }

  /** Draws again in the next frame, once however often it is asked. */
  async refresh(): Promise<void> {
    if (this.#isStale) return;
    this.#isStale = true;
    await nextFrame();
    this.#isStale = false;
    if (!this.#parts) return;
    this.refreshThreat();
    drawComingAreas(this.#parts.areas);
    this.#parts.stoppers.clear();
    showInLegend("stoppers", isShown() ? drawStoppers(this.#parts.stoppers) : []);
    await this.#shadeReach(this.#parts.reach);
  }

  refreshThreat(): void {
    if (!this.#parts) return;
    const graphics = this.#parts.threat.clear();
    const hovered = canvas.tokens?.hover?.document;
    const isThreat = hovered && combatantOf(hovered) && isShown() && isEnemy(hovered, selectedToken());
    showInLegend("threat", isThreat ? drawThreat(graphics, hovered) : []);
  }

  async #shadeReach(into: PIXI.Container): Promise<void> {
    const token = selectedToken();
    const turn = token && isShown() && isCharged(token) && mayMove(token) ? turnOf(token) : undefined;
    // The same Turn is handed out until something changes.
    const [target] = token ? targetsFor(token.id ?? "") : [];
    if (turn === this.#shaded && target === this.#target) return;
    [this.#shaded, this.#target] = [turn, target];
    const picture = new PIXI.Container();
    const isWanted = () => turn === this.#shaded && target === this.#target && !!token && turn === turnOf(token);
    const legend =
      turn && token?.parent
        ? await inSlices(
            drawReach(picture, turn, frameOf(token.parent), clearShotAt(token, target)),
            BY_FRAME,
            isWanted,
          )
        : [];
    if (!legend || !this.#parts) {
      picture.destroy({ children: true });
      if (turn === this.#shaded) this.#shaded = null;
      return this.refresh();
    }
    // The old picture stays until the new one is whole, so that nothing flickers.
    emptyContainer(into);
    into.addChild(picture);
    showInLegend("reach", legend);
  }
}
