import { compareParticipants, type FightEvent, LAST_RANK } from "../../core/index.js";
import { isModuleActive } from "../host/modules.js";
import { inOrder } from "../host/queue.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { refreshEffectExpiry } from "../host/versions.js";
import { eventsIn, rollMissingInitiative } from "./combat-pointers.js";
import { combatantsOf, idOf } from "./holders.js";
import { announceEvent } from "./hooks.js";
import { askOf, chooseTurn, ownedInCurrentRow, rowNow } from "./rounds.js";
import { usesRanks } from "./settings.js";

function sortable(combatant: Combatant.Implementation): Parameters<typeof compareParticipants>[0] {
  const stored = combatant.getFlag(SYSTEM_ID, "sortKey") ?? { name: "", personal: LAST_RANK, dexterity: 0 };
  return { ...stored, id: idOf(combatant), initiative: combatant._source.initiative ?? undefined };
}

async function startCombat(this: FleetfootCombat): Promise<FleetfootCombat> {
  if (this.started) return this;
  if (game.user.isGM) await rollMissingInitiative(this);
  if (!(await askOf(this, { type: "start" }))) return this;
  // As Foundry's own start does [hero6e module/combat-single.mjs].
  this._playCombatSound("startEncounter");
  await refreshEffectExpiry("combatStart", this, { round: this.round });
  return this;
}

async function nextTurn(this: FleetfootCombat, row = rowNow(this)): Promise<FleetfootCombat> {
  if (game.user.isGM) await (this.started ? askOf(this, { type: "next", row }) : this.startCombat());
  else if (ownedInCurrentRow(this).length > 0) await chooseTurn(ownedInCurrentRow(this), "next", 0, row);
  else notify("warn", localize("FLEETFOOT.Combat.NotYourRow"));
  return this;
}

// Monk's Combat Details wraps these two on Foundry's own class. An override would pass its wrappers by, since Foundry's
// steps cannot be called here. So ours take their place, before any module's `init`.
Object.assign(Combat.prototype, { startCombat, nextTurn });

/** A combat whose steps are the rows of a timeline. Each step is for the row that it names, or else the current one. */
export class FleetfootCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** The row is read at once, since a module's wrapper may take a while. */
  override nextTurn(row = rowNow(this)): Promise<this> {
    return Reflect.apply(super.nextTurn, this, [row]);
  }

  override async previousTurn(row = rowNow(this)): Promise<this> {
    await askOf(this, { type: "step-back", row });
    return this;
  }

  override async nextRound(row = rowNow(this)): Promise<this> {
    await (this.started ? askOf(this, { type: "skip-round", row }) : this.startCombat());
    return this;
  }

  override async previousRound(row = rowNow(this)): Promise<this> {
    await askOf(this, { type: "step-back", row, toRound: true });
    return this;
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    return usesRanks() ? this : super.rollInitiative(ids, options);
  }

  /** Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareParticipants(sortable(a), sortable(b));
  }

  /**
   * Foundry takes a change of `turn` for the end of one turn and the start of each up to the next. Ours overlap, so
   * the timeline says when they start and end (foundryvtt/foundryvtt#13983).
   */
  protected override async _manageTurnEvents(): Promise<void> {
    if (this.started) Hooks.callAll("combatTurnChange", this, this.previous ?? this.current, this.current);
  }

  /** Modules read an update as they would one of Foundry's own steps. */
  protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | undefined> {
    const [changes] = args;
    // Monk's modules know the start of a fight by turn 0. If another acts first, the next update says so.
    const isStart = this.round === 0 && changes.round === 1;
    if (isStart && (isModuleActive("combatDetails") || isModuleActive("activeTiles"))) changes.turn = 0;
    // Each entry in the log is saved with the round and the turn, and Active Tiles would take that for a turn's end.
    if (changes.round === this._source.round) delete changes.round;
    if (changes.turn === this._source.turn && !("round" in changes)) delete changes.turn;
    return (await super._preUpdate(...args)) !== false;
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    for (const event of eventsIn(options)) {
      const isOwn = userId === game.user.id;
      // Foundry's hooks for the update come first, and have the store read it.
      if (event.type === "rank" || (event.type === "interrupt" && isOwn))
        queueMicrotask(() => announceEvent(this, event));
      else if (isOwn) inOrder("turn events", () => this.#announce(event)).catch(console.error);
    }
  }

  /** Tells Foundry's handlers, effects and regions that a turn or round has started or ended. */
  async #announce(event: FightEvent): Promise<void> {
    if (!("round" in event)) return;
    const context = { round: event.round, skipped: false };
    const { TOKEN_ROUND_START, TOKEN_ROUND_END, TOKEN_TURN_START, TOKEN_TURN_END } = CONST.REGION_EVENTS;
    if (event.type === "round-start" || event.type === "round-end") {
      const starts = event.type === "round-start";
      await (starts ? this._onStartRound(context) : this._onEndRound(context));
      await refreshEffectExpiry(starts ? "roundStart" : "roundEnd", this, context);
      for (const each of this.combatants)
        this.#tellRegions(starts ? TOKEN_ROUND_START : TOKEN_ROUND_END, each, context);
    } else if (event.type === "turn-start" || event.type === "turn-end") {
      const combatant = combatantsOf(this).get(event.combatant);
      if (!combatant) return;
      const starts = event.type === "turn-start";
      const turnContext = { ...context, turn: this.turns.indexOf(combatant) };
      await (starts ? this._onStartTurn(combatant, turnContext) : this._onEndTurn(combatant, turnContext));
      await refreshEffectExpiry(starts ? "turnStart" : "turnEnd", this, turnContext, combatant);
      this.#tellRegions(starts ? TOKEN_TURN_START : TOKEN_TURN_END, combatant, turnContext);
    }
  }

  #tellRegions(name: string, combatant: Combatant.Implementation, context: object): void {
    const { token } = combatant;
    if (!token) return;
    // Foundry marks this method as internal, but offers no other way to a region's turn events.
    for (const region of token.regions ?? []) {
      void region["_triggerEvent"](name, { ...context, token, combatant, combat: this });
    }
  }
}
