import type { Piece, PiecePlace, Spent } from "../../core/index.js";
import { type CreatureActor, isCreature } from "../data/creature-data.js";
import { sheetOf } from "../data/sheet.js";
import { statusEffectsOf } from "../data/statuses.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { levelOfToken } from "../host/versions.js";
import { boardProblem } from "../terrain/boards.js";
import { footprintOf, positionOf } from "../terrain/positions.js";
import { actorOf, type Body, type Token } from "./holders.js";

/** What the rules keep about one token that neither its actor nor its position tells. */
type Lasting = Omit<PiecePlace, "at">;

declare global {
  interface FlagConfig {
    Token: { fleetfoot: { lasting?: { version: number; json: string } } };
  }
}

export function lastingOf(token: Token): Lasting {
  const json = token.flags.fleetfoot?.lasting?.json;
  return json ? JSON.parse(json) : {};
}

/** Stored as text, since an update would merge an object and keep what has been forgotten. Undefined if it is so. */
export function lastingUpdate(token: Token, { stance, memory }: Lasting): object | undefined {
  const json = JSON.stringify({ stance, memory });
  const isSo = json === JSON.stringify(lastingOf(token));
  return isSo ? undefined : { flags: { [SYSTEM_ID]: { lasting: { version: DATA_VERSION, json } } } };
}

function sideOf({ disposition }: Token): string | undefined {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE ? "hostile" : undefined;
}

/** A scene that is past the limits of a board has none, and its tokens move as in Foundry alone. */
export const isOnBoard = (body: Body | undefined): body is Token =>
  body instanceof TokenDocument && body.parent !== null && !boardProblem(body.parent, levelOfToken(body));

/** An update cannot leave a key out, so one that is given back stays as 0. */
const spentOf = ({ system }: CreatureActor): Spent =>
  Object.fromEntries(Object.entries(system._source.spent).filter(([, count]) => Number(count) > 0)) as Spent;

function readPiece(body: Body | undefined, combatant?: Combatant.Implementation): Piece {
  const actor = actorOf(body);
  const token = isOnBoard(body) ? body : undefined;
  const isOneOfMany = actor?.type === "npc" && combatant?.isNPC;
  return {
    name: `${combatant?.name ?? body?.name}`,
    sheet: isCreature(actor) ? sheetOf(actor) : undefined,
    side: body instanceof TokenDocument ? sideOf(body) : undefined,
    footprint: token && footprintOf(token),
    place: token ? { at: positionOf(token), ...lastingOf(token) } : { at: [0, 0, 0] },
    hitPoints: isCreature(actor) ? actor.system._source.hitPoints.value : 0,
    temporary: isCreature(actor) ? actor.system._source.hitPoints.temp : 0,
    spent: isCreature(actor) ? spentOf(actor) : {},
    statuses: actor ? statusEffectsOf(actor) : [],
    isHidden: body instanceof TokenDocument && body.hidden,
    hasPlayer: actor?.hasPlayerOwner,
    kind: (isOneOfMany && combatant.actorId) || undefined,
    initiative: combatant?._source.initiative ?? undefined,
    isDefeated: combatant?.defeated,
  };
}

let pieces = new WeakMap<object, Map<object | undefined, Piece>>();

/** Reading an actor's items is the costly part of a crowd, so a piece is kept until one of its documents changes. */
export function pieceOf(body: Body | undefined, combatant?: Combatant.Implementation): Piece | undefined {
  const key = body ?? combatant;
  if (!key) return undefined;
  const known = pieces.get(key) ?? new Map<object | undefined, Piece>();
  const piece = known.get(combatant) ?? readPiece(body, combatant);
  pieces.set(key, known.set(combatant, piece));
  return piece;
}

/** If not, nothing that is shown of a fight depends on it. */
export const hasBeenRead = (body: Body): boolean => pieces.has(body);

export function forgetPieces(documents?: readonly (object | null | undefined)[]): void {
  if (!documents) pieces = new WeakMap();
  for (const document of documents ?? []) if (document) pieces.delete(document);
}
