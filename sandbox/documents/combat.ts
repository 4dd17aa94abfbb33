import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { isOn } from "../client/session.js";
import { BASE_DOCUMENT_TYPE } from "../common/constants.js";
import { getProperty, type Source } from "../common/utils.js";
import * as fields from "../data/fields.js";
import type { ActorToken } from "./actor-token.js";
import type { Actor } from "./actor.js";
import type { EmbeddedCollection } from "./collections.js";
import { Combatant } from "./combatant.js";
import { confirm } from "./dialogs.js";
import { Document, type AfterDescendants } from "./document.js";
import { identityFields, typeFields } from "./schema.js";
import { runTurnEvents, type PlacedToken, type TurnContext } from "./turn-events.js";
import type { WorldScene } from "./world-collections.js";

/** [api CombatHistoryData] */
export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const clearHistory = async ({ token }: Combatant) => (token as PlacedToken | null)?.clearMovementHistory();

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: WorldScene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState;

  static override defineSchema(): fields.DataSchema {
    return {
      ...identityFields(),
      ...typeFields(this, BASE_DOCUMENT_TYPE),
      scene: new fields.ForeignDocumentField({ documentName: "Scene" }),
      combatants: new fields.EmbeddedCollectionField(Combatant),
      active: new fields.BooleanField(),
      round: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new fields.NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: new fields.IntegerSortField(),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns?.[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  get isActive(): boolean {
    return this.active && game.combats.combats.includes(this);
  }

  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", "combatTrackerConfig") as { skipDefeated: boolean };
  }

  /** The order is built once, and again only when combatants change. [issue 12808] */
  override prepareDerivedData(): void {
    if (!this.turns || (this.turns.length === 0 && this.combatants.size > 0)) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    const compare = isOn("sortCombatantsBound") ? this._sortCombatants.bind(this) : this._sortCombatants;
    this.turns = isOn("breakCombatantSorting") ? this.combatants.contents : this.combatants.contents.sort(compare);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant): CombatState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: ActorToken | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** The hook fires here only, before saving. [issue 9664] */
  async #goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #firstToAct(from: number): number {
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= from && !(isDefeated && this.settings.skipDefeated));
  }

  /** The sandbox has no sounds. [api Combat] */
  _playCombatSound(_announcement: string): void {}

  async startCombat(): Promise<this> {
    this._playCombatSound("startEncounter");
    return this.#goTo("combatStart", 1, 0, 1);
  }

  async nextTurn(): Promise<this> {
    const turn = this.#firstToAct((this.turn ?? -1) + 1);
    return turn < 0 || !this.started ? this.nextRound() : this.#goTo("combatTurn", this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.#goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return this.#goTo("combatRound", this.round + 1, this.turn === null ? null : Math.max(0, this.#firstToAct(0)), 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.#goTo("combatRound", this.round - 1, this.round === 1 ? null : Math.max(0, this.turns.length - 1), -1);
  }

  async endCombat(): Promise<this> {
    if (await confirm("End Encounter?", "End this encounter and empty the tracker?")) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates = [];
    for (const _id of [ids].flat()) {
      const roll = await this.combatants.get(_id, { strict: true }).getInitiativeRoll(formula).evaluate();
      updates.push({ _id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollAll(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isOwner && one.initiative === null).map(({ id }) => id),
    );
  }

  async rollNPC(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isNPC && one.initiative === null).map(({ id }) => id),
    );
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ _id }) => ({ _id, initiative: null })),
    );
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    await Promise.all(Array.from(combatants, clearHistory));
  }

  async _manageTurnEvents(): Promise<void> {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onStartRound(_context: TurnContext): Promise<void> {}
  async _onEndRound(_context: TurnContext): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}

  async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: TurnContext): Promise<void> {
    await clearHistory(combatant);
  }

  async _clearMovementHistoryOnExit(combatant: Combatant): Promise<void> {
    await clearHistory(combatant);
  }

  #settle(prior: CombatState, options: Source): void {
    const { round, turn, combatantId } = (this.current = this._getCurrentState());
    if (round === prior.round && turn === prior.turn && combatantId === prior.combatantId) return;
    this.previous = prior;
    const isReindexed = "combatTurn" in options && combatantId === prior.combatantId;
    if (options.turnEvents !== false && !isReindexed && !isOn("breakTurnEvents")) void this._manageTurnEvents();
  }

  #onCombatantsChanged(options: Source): void {
    const prior = this.current;
    if (options.combatTurn !== undefined) this.updateSource({ turn: options.combatTurn });
    this.setupTurns();
    this.#settle(prior, options);
    if (options.render) game.combats.render();
  }

  #exit(combatants: Combatant[]): void {
    if (!game.user.isActiveGM) return;
    for (const combatant of combatants)
      void this._onExit(combatant).then(() => this._clearMovementHistoryOnExit(combatant));
  }

  /** The server has done the same. */
  #deactivateOthers(): void {
    for (const combat of game.combats) if (combat.active && combat !== this) combat.updateSource({ active: false });
  }

  override _onCreate(data: Source, options: Source, userId: string): void {
    super._onCreate(data, options, userId);
    if (data.active) this.#deactivateOthers();
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#deactivateOthers();
    // An update can advance the world's time. [api hookEvents.combatRound]
    game.time.worldTime += Number(getProperty(options, "worldTime.delta") ?? 0);
    const prior = this.current;
    if (Object.keys(changes).some((key) => key.endsWith("combatants"))) this.setupTurns();
    this.#settle(prior, options);
  }

  override _onDelete(options: Source, userId: string): void {
    super._onDelete(options, userId);
    this.#exit(this.combatants.contents);
  }

  override _onCreateDescendantDocuments(...args: AfterDescendants<Source>): void {
    super._onCreateDescendantDocuments(...args);
    this.#onCombatantsChanged(args[4]);
    if (game.user.isActiveGM) for (const combatant of args[2]) void this._onEnter(combatant as Combatant);
  }

  override _onUpdateDescendantDocuments(...args: AfterDescendants<Source>): void {
    super._onUpdateDescendantDocuments(...args);
    this.#onCombatantsChanged(args[4]);
  }

  override _onDeleteDescendantDocuments(...args: AfterDescendants<string>): void {
    super._onDeleteDescendantDocuments(...args);
    this.#onCombatantsChanged(args[4]);
    this.#exit(args[2] as Combatant[]);
  }
}
