import type { Knowledge, Piece, Surroundings, Table, User } from "../../core/index.js";
import { SYSTEM_ID } from "../host/system.js";
import { type LevelId, levelOfToken } from "../host/versions.js";
import { exploredFor, knownBoard, lowestWallOver, publicBoard, sceneOf, trueBoard } from "../terrain/boards.js";
import { isKnownToPlayer } from "../terrain/fog.js";
import { actorOf, bodyIn, combatantOf, combatantsOf, type Holder, type Token, tokenIn } from "./holders.js";
import { OWNER_OF } from "./pending.js";
import { isOnBoard, pieceOf } from "./pieces.js";
import { readSettings, ruleSetNamed } from "./settings.js";

export const SIDES = ["friendly", "neutral", "hostile"] as const;

declare global {
  interface FlagConfig {
    Combat: { fleetfoot: { version: number; surprised: string[] } };
  }
}

/** A hidden token that is not in the fight is not there at all. */
function tokensOn(scene: Scene.Implementation, level: LevelId): Token[] {
  return scene.tokens.filter((token) => levelOfToken(token) === level && (!token.hidden || !!combatantOf(token)));
}

/** The documents of one history as they are now. The store makes a new one after any change. */
export class DocumentTable implements Table {
  readonly settings = readSettings();
  readonly combatants: readonly string[];
  readonly surprised: readonly string[];
  readonly isPaused = game.paused;
  readonly hasGM = Boolean(game.users.activeGM);
  readonly ruleSetNamed = ruleSetNamed;
  readonly #combat: Combat.Implementation | undefined;
  readonly #pieces = new Map<string, Piece | undefined>();
  readonly #surroundings = new Map<string, Surroundings>();
  readonly #tokensThere = new Map<string, readonly Token[]>();
  readonly #tokenIds = new Map<Scene.Implementation, readonly string[]>();
  /** Who is in sight changes with no document, but not within one pointer move, which asks many times. */
  readonly #justAsked = new Set<string>();

  constructor(private readonly holder: Holder) {
    this.#combat = holder instanceof Combat ? holder : undefined;
    this.combatants = this.#combat ? [...combatantsOf(this.#combat).keys()] : [];
    this.surprised = this.#combat?.getFlag(SYSTEM_ID, "surprised") ?? [];
  }

  pieceOf(id: string): Piece | undefined {
    if (!this.#pieces.has(id)) this.#pieces.set(id, pieceOf(bodyIn(this.holder, id), this.#combatant(id)));
    return this.#pieces.get(id);
  }

  surroundingsOf(id: string, asked: Knowledge): Surroundings | undefined {
    const knowledge = asked === "known" && game.user.isGM ? "true" : asked;
    const key = `${id} ${knowledge}`;
    const known = this.#surroundings.get(key);
    const token = this.#justAsked.has(key) ? undefined : tokenIn(this.holder, id);
    if (!isOnBoard(token)) return known;
    const isKnownOnly = knowledge === "known";
    const board = isKnownOnly ? knownBoard(token) : knowledge === "public" ? publicBoard(token) : trueBoard(token);
    if (this.#justAsked.size === 0) queueMicrotask(() => this.#justAsked.clear());
    this.#justAsked.add(key);
    if (known?.board === board && !isKnownOnly) return known;
    const others = isKnownOnly || knowledge === "true" ? this.#tokensAround(token, isKnownOnly) : [];
    const isSame = known?.others.length === others.length && others.every((id, index) => id === known.others[index]);
    if (isSame && known.board === board) return known;
    this.#surroundings.set(key, { board, others, explored: isKnownOnly ? exploredFor(token) : undefined });
    return this.#surroundings.get(key);
  }

  neighboursOf(id: string): readonly string[] {
    const scene = tokenIn(this.holder, id)?.parent;
    if (scene && !this.#tokenIds.has(scene)) this.#tokenIds.set(scene, [...scene.tokens.keys()]);
    return (scene && this.#tokenIds.get(scene)) ?? [];
  }

  hidesGroundUnder(id: string): boolean {
    const [token, [column = 0, row = 0] = []] = [tokenIn(this.holder, id), this.pieceOf(id)?.place.at];
    if (!isOnBoard(token)) return false;
    const [truth, seen] = [trueBoard(token), publicBoard(token)].map((board) =>
      board.groundAt(Math.round(column), Math.round(row)),
    );
    return truth?.height !== seen?.height || truth?.bed !== seen?.bed;
  }

  lowestWallOver(id: string): number {
    const token = tokenIn(this.holder, id);
    return isOnBoard(token) ? lowestWallOver(token) : Infinity;
  }

  userOf(userId: string): User {
    const user = game.users.get(userId);
    if (!user) return { isGM: false, owns: (id) => userId === OWNER_OF + id };
    const owns = (id: string) =>
      (actorOf(bodyIn(this.holder, id)) ?? this.#combatant(id))?.testUserPermission(user, "OWNER");
    return { isGM: user.isGM, owns: (id) => user.isGM || owns(id) === true };
  }

  #tokensAround(token: Token, isKnownOnly: boolean): string[] {
    const [scene, level] = [sceneOf(token), levelOfToken(token)];
    const key = `${scene.id} ${level}`;
    const tokens = this.#tokensThere.get(key) ?? tokensOn(scene, level);
    this.#tokensThere.set(key, tokens);
    return tokens.filter((each) => each !== token && (!isKnownOnly || isKnownToPlayer(each))).map(({ id }) => id ?? "");
  }

  #combatant(id: string): Combatant.Implementation | undefined {
    return this.#combat && combatantsOf(this.#combat).get(id);
  }
}
