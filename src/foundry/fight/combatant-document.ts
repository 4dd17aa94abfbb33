import { d20Formula, LAST_RANK } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { abilityModifier } from "../data/statistics.js";
import { SYSTEM_ID } from "../host/system.js";
import { startWithBearer } from "../host/versions.js";
import { combatantOf } from "./holders.js";
import { usesRanks } from "./settings.js";

export function watchNewEffects(): void {
  Hooks.on("preCreateActiveEffect", (effect, data) => {
    const tokens = effect.parent instanceof Actor ? effect.parent.getActiveTokens(false, true) : [];
    const [bearer] = tokens.flatMap((token) => combatantOf(token) ?? []);
    if (bearer) startWithBearer(effect, data, bearer);
  });
}

export class FleetfootCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /**
   * By speed rank nothing is rolled, and `initiative` reads as the Personal rank. Other trackers show it, and would
   * otherwise ask for a roll. It follows the setting, whose change prepares no document again.
   */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.defineProperty(this, "initiative", {
      configurable: true,
      get: () => (usesRanks() ? (this.getFlag(SYSTEM_ID, "sortKey")?.personal ?? LAST_RANK) : this._source.initiative),
      // Foundry sets each field from the source before it prepares a document.
      set: () => undefined,
    });
  }

  /** The tracker must not show what the map hides. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  protected override _getInitiativeFormula(): string {
    const bonus = isCreature(this.actor) ? abilityModifier(this.actor, "dexterity") : 0;
    return d20Formula(bonus);
  }
}
