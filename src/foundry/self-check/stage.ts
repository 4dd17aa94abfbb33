import { usesRanks } from "../fight/settings.js";
import { localize } from "../host/text.js";
import { call, expectMembers, listen, read, until } from "./probe.js";
import { removeScratch, scratchFlags } from "./scratch.js";

export type Token = TokenDocument.Implementation;

/** What was seen where Foundry's sources leave the answer open. It goes into the report. */
export type Observations = Record<string, unknown>;

/** Checks by the id that docs/foundry.md gives them. One fails by throwing. */
export type Checks = Record<string, (stage: Stage) => Promise<Observations | undefined> | Promise<void>>;

interface Fight {
  combat: Combat.Implementation;
  quick: Token;
  slow: Token;
}

const CELL = 100;

export const cell = (column: number, row: number): { x: number; y: number } => ({ x: column * CELL, y: row * CELL });

export const box = (column: number, row: number, width = 1, height = 1): object => ({
  type: "rectangle",
  ...cell(column, row),
  width: width * CELL,
  height: height * CELL,
});

export const sceneData = (): object => ({
  name: localize("FLEETFOOT.SelfCheck.Title"),
  active: false,
  navigation: false,
  width: 12 * CELL,
  height: 10 * CELL,
  padding: 0,
  grid: { type: CONST.GRID_TYPES.SQUARE, size: CELL, distance: 5, units: "ft" },
  environment: { globalLight: { enabled: true } },
});

/** A scratch scene with all that the checks make. Nothing else in the world is touched. */
export class Stage {
  readonly #heard = new Set<string>();
  readonly #stopListening: (() => void)[];
  readonly #sceneBefore = canvas.scene;
  #scene?: Scene.Implementation;
  #fight?: Promise<Fight>;

  constructor(hooks: readonly string[]) {
    this.#stopListening = hooks.map((hook) => listen(hook, () => void this.#heard.add(hook)));
  }

  get scene(): Scene.Implementation {
    if (!this.#scene) throw new Error(localize("FLEETFOOT.SelfCheck.Missing", { names: "Scene" }));
    return this.#scene;
  }

  hasHeard(hook: string): boolean {
    return this.#heard.has(hook);
  }

  async open(): Promise<void> {
    await removeScratch();
    this.#scene = await this.create<Scene.Implementation>("Scene", sceneData());
    await this.#scene.view();
    await until("canvasReady", () => canvas.ready && canvas.scene === this.#scene);
  }

  async close(): Promise<void> {
    for (const stop of this.#stopListening) stop();
    await this.#sceneBefore?.view();
    await removeScratch();
  }

  /** Makes a document in the world, until the stage closes. */
  async create<Made extends object>(documentName: string, data: object, options: object = {}): Promise<Made> {
    const flagged = foundry.utils.mergeObject(scratchFlags(), data);
    const made = await call(CONFIG, `${documentName}.documentClass.create`, flagged, options);
    expectMembers({ [documentName]: made }, documentName);
    return made as Made;
  }

  async embed<Made extends object>(parent: object, documentName: string, data: object): Promise<Made> {
    const made = read(await call(parent, "createEmbeddedDocuments", documentName, [data]), "0");
    expectMembers({ [documentName]: made }, documentName);
    return made as Made;
  }

  actor(type: "character" | "npc", system: object = {}): Promise<Actor.Implementation> {
    return this.create("Actor", { name: localize(`TYPES.Actor.${type}`), type, system });
  }

  /** With no actor, a token is left to Foundry's own movement. */
  async token(data: object, actor?: Actor.Implementation): Promise<Token> {
    const source = actor
      ? (await actor.getTokenDocument(data)).toObject()
      : { name: "?", movementAction: "walk", ...data };
    const token = await this.embed<Token>(this.scene, "Token", source);
    await until("Token#ruler", () => read(token, "object.ruler"));
    return token;
  }

  /** A fight between a quick character and a slow NPC, started when first asked for. */
  fight(): Promise<Fight> {
    return (this.#fight ??= this.#startFight());
  }

  async #startFight(): Promise<Fight> {
    const slow = await this.token(cell(10, 9), await this.actor("npc", { abilities: { dexterity: 4 } }));
    const quick = await this.token(cell(1, 9), await this.actor("character", { abilities: { dexterity: 20 } }));
    const combat = await this.create<Combat.Implementation>("Combat", { scene: this.scene.id, active: true });
    // Foundry's own order would be by these ids. Initiative is for a world that does not use ranks.
    const initiatives = usesRanks() ? [null, null] : [1, 20];
    await this.enlist(combat, slow, { _id: "AAAAAAAAAAAAAAAA", initiative: initiatives[0] });
    await this.enlist(combat, quick, { _id: "BBBBBBBBBBBBBBBB", initiative: initiatives[1] });
    await combat.startCombat();
    return { combat, quick, slow };
  }

  enlist(combat: Combat.Implementation, token: Token, data: object = {}): Promise<unknown> {
    const combatant = { tokenId: token.id, sceneId: this.scene.id, actorId: token.actorId, ...data };
    return Promise.resolve(
      call(combat, "createEmbeddedDocuments", "Combatant", [combatant], { keepId: "_id" in data }),
    );
  }
}

/** Moves a token and waits for the end of the whole move, which on 13 comes after `move` resolves. */
export async function moveFully(token: Token, waypoints: object | object[], options: object = {}): Promise<void> {
  await call(token, "move", waypoints, { animate: false, showRuler: false, ...options });
  await until("TokenDocument#movement", () => read(token, "movement.state") !== "pending");
}

/** The cell that a token is in, whatever its animation shows. */
export const cellOf = ({ _source: { x, y } }: Token): number[] => [x / CELL, y / CELL];
