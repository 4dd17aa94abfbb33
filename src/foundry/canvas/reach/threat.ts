import { areAllies, type Cell } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { situationOf, turnOf } from "../../fight/store.js";
import { localize } from "../../host/text.js";
import { exploredFor, sceneOf } from "../../terrain/boards.js";
import { beginPattern, fillOutlines, strokeOutlines } from "../../terrain/drawing.js";
import { frameOf } from "../../terrain/frame.js";
import type { LegendEntry } from "../../terrain/legend.js";
import { outlinesOfCells } from "../../terrain/outline.js";
import { SHADES } from "./shading.js";

const creatureAt = (token: Token) => situationOf(token).creatureOf(token.id ?? "");

/** With no token of the user's own to compare it with, a hostile token is an enemy. */
export function isEnemy(token: Token, own: Token | undefined): boolean {
  const [creature, ownCreature] = [creatureAt(token), own && creatureAt(own)];
  const isSecret = token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !token.isOwner;
  if (!creature || token === own || isSecret) return false;
  return ownCreature ? !areAllies(creature, ownCreature) : token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
}

/** The cells within a token's reach, of those that this user has explored. */
export function cellsThreatenedBy(token: Token): Cell[] {
  const turn = turnOf(token);
  const hasSeen = exploredFor(token);
  return turn?.threatenedBy(turn.mover.id).filter((cell) => hasSeen?.(...cell) ?? true) ?? [];
}

export function drawThreat(graphics: PIXI.Graphics, token: Token): LegendEntry[] {
  const frame = frameOf(sceneOf(token));
  const outlines = outlinesOfCells(cellsThreatenedBy(token), frame);
  beginPattern(graphics, SHADES.threat, frame);
  fillOutlines(graphics, outlines);
  graphics.endFill();
  strokeOutlines(graphics, outlines, { color: SHADES.threat.color, width: 4 }, frame);
  return outlines.length ? [{ ...SHADES.threat, label: localize("FLEETFOOT.Reach.Threatened") }] : [];
}
