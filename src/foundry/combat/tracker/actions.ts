import { CHECKS } from "../../data/bonuses.js";
import { isCreature } from "../../data/creature-data.js";
import { DATA_VERSION, SYSTEM_ID } from "../../host/system.js";
import { rollCheck } from "../../rolls/checks.js";
import { edgeOf } from "../../rolls/d20.js";
import { useItem } from "../../rolls/use.js";
import { declare, giveUpCast } from "../declaring.js";
import { choicesOf, deedWithId } from "../deeds.js";
import { SIDES } from "../flags.js";
import { idOf } from "../participants.js";
import { askForTurnChoice, TURN_CHOICES } from "../requests.js";

/** A press of one of the tracker's buttons, with the creatures and the data that it names. */
export interface Press {
  combat: Combat.Implementation;
  combatants: Combatant.Implementation[];
  data: DOMStringMap;
  event: Event;
}

const STEPS = ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousRound", "endCombat"] as const;

/** A GM who chooses for one of several selected tokens chooses for them all. */
function withSelected({ combat, combatants }: Press): Combatant.Implementation[] {
  const selected = new Set(game.user.isGM ? canvas.tokens?.controlled.map(({ document }) => document) : []);
  const isSelected = ({ token }: Combatant.Implementation) => token !== null && selected.has(token);
  return combatants.every(isSelected) ? combat.combatants.filter(isSelected) : combatants;
}

async function chooseAction(press: Press): Promise<void> {
  const { combatants, data } = press;
  const id = data.item ?? "";
  const name = deedWithId(combatants[0], id)?.name;
  for (const combatant of withSelected(press)) {
    const deed = deedWithId(combatant, id) ?? choicesOf(combatant).find((choice) => choice.name === name);
    if (deed) await declare(combatant, deed, data.rank ? Number(data.rank) : undefined);
  }
}

async function toggleSurprised({ combat, data }: Press): Promise<void> {
  const before = combat.getFlag(SYSTEM_ID, "surprised") ?? [];
  const surprised = SIDES.filter((side) => before.includes(side) !== (side === data.side));
  await combat.update({ flags: { [SYSTEM_ID]: { version: DATA_VERSION, surprised } } });
}

export const TRACKER_ACTIONS: Record<string, (press: Press) => Promise<unknown>> = {
  chooseAction,
  toggleSurprised,
  giveUpCast: ({ combatants: [combatant] }) => giveUpCast(combatant),
  rollD20: ({ combat, combatants }) => combat.rollInitiative(combatants.map(idOf)),

  async step({ combat, data }) {
    const method = STEPS.find((known) => known === data.method);
    if (method) await combat[method]();
  },

  async chooseTurn({ combatants, data }) {
    const choice = TURN_CHOICES.find((known) => known === data.choice);
    if (choice) await askForTurnChoice(combatants, choice, Number(data.rank ?? 0));
  },

  async useItem({ combatants: [{ actor, token }], data, event }) {
    const item = actor?.items.get(data.item ?? "");
    if (item) await useItem(item, { token: token ?? undefined, edge: edgeOf(event), occasion: "scheduled" });
  },

  async rollCheck({ combatants: [{ actor, token }], data, event }) {
    const check = CHECKS.find((known) => known === data.check);
    if (check && isCreature(actor)) await rollCheck(actor, check, { token: token ?? undefined, edge: edgeOf(event) });
  },
};
