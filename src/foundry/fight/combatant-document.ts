import { isCreature } from "../data/creature-data.js";
import { abilityModifier } from "../data/statistics.js";
import { startWithBearer } from "../host/versions.js";
import { combatantOf } from "./holders.js";

export function watchNewEffects(): void {
  Hooks.on("preCreateActiveEffect", (effect, data) => {
    const tokens = effect.parent instanceof Actor ? effect.parent.getActiveTokens(false, true) : [];
    const [bearer] = tokens.flatMap((token) => combatantOf(token) ?? []);
    if (bearer) startWithBearer(effect, data, bearer);
  });
}

export class FleetfootCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The tracker must not show what the map hides. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  protected override _getInitiativeFormula(): string {
    const bonus = isCreature(this.actor) ? abilityModifier(this.actor, "dexterity") : 0;
    return `1d20 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}
