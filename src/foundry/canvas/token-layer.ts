import { situationOf } from "../fight/store.js";
import { undo } from "../fight/undo.js";
import { reportFault } from "../host/faults.js";

const { TokenLayer } = foundry.canvas.layers;
type Base = foundry.canvas.layers.TokenLayer;

export class FleetfootTokenLayer extends TokenLayer {
  /** Foundry's own undo knows only this client's moves since its last reload. A fight's history knows all. */
  protected _onUndoKey(event: KeyboardEvent): boolean {
    const tokens = this.controlled.map(({ document }) => document);
    const fighting = tokens.filter((token) => situationOf(token).isFighting(token.id ?? ""));
    if (fighting.length === 0) return (TokenLayer.prototype as Base & LayerWithKeys)._onUndoKey.call(this, event);
    undo(...fighting).catch(reportFault);
    return true;
  }
}
