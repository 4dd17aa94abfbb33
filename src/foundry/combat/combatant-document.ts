import { isCreature } from "../data/creature-data.js";
import { abilityModifier } from "../data/statistics.js";

export class FleetfootCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  protected override _getInitiativeFormula(): string {
    const bonus = isCreature(this.actor) ? abilityModifier(this.actor, "dexterity") : 0;
    return `1d20 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  }
}
