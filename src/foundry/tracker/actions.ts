import { CHECK_NAMES, choicesOf, dueStrikesOf, fightItemsOf, itemOf, ordinaryActionOf } from "../../core/index.js";
import { isCreature } from "../data/creature-data.js";
import { useTogether } from "../fight/batches.js";
import { rollCheck, rollChecks } from "../fight/checks.js";
import type { FleetfootCombat } from "../fight/combat-document.js";
import { edgeOf } from "../fight/dice.js";
import { idOf } from "../fight/holders.js";
import { npcsInRow, playProposals, wish } from "../fight/proposals.js";
import { askOf, chooseTurn, declare, TURN_CHOICES } from "../fight/rounds.js";
import { seatAt } from "../fight/store.js";
import { SIDES } from "../fight/table.js";
import { pickTarget, useItem } from "../fight/use.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { openForecast } from "./forecast-window.js";

/** A press of one of the tracker's buttons, with the creatures and the data that it names. */
export interface Press {
  combat: Combat.Implementation;
  combatants: Combatant.Implementation[];
  data: DOMStringMap;
  event: Event;
  /** The row that was current in what the user saw. */
  row: string | undefined;
}

const STEPS = ["nextTurn", "previousTurn", "nextRound", "previousRound"] as const;

/** A GM's choice is for the selected tokens: all of them if the button's own are among them, else those of its group. */
function withSelected({ combat, combatants }: Press): Combatant.Implementation[] {
  const selected = new Set(game.user.isGM ? canvas.tokens?.controlled.map(({ document }) => document) : []);
  const isSelected = ({ token }: Combatant.Implementation) => token !== null && selected.has(token);
  if (combatants.every(isSelected)) return combat.combatants.filter(isSelected);
  return combatants.some(isSelected) ? combatants.filter(isSelected) : combatants;
}

async function chooseAction(press: Press): Promise<void> {
  const { combat, combatants, data } = press;
  const { now } = seatAt(combat).client;
  const chosen = itemOf(now, idOf(combatants[0]), data.item ?? "");
  const chosenFor = withSelected(press);
  const declaring = chosenFor.map(async (combatant) => {
    const choices = choicesOf(now, idOf(combatant));
    const item = choices.find(({ id }) => id === chosen?.id) ?? choices.find(({ name }) => name === chosen?.name);
    if (item)
      await declare(combatant, item.id, {
        start: data.rank ? Number(data.rank) : undefined,
        asks: chosenFor.length === 1,
      });
  });
  await Promise.all(declaring);
}

async function toggleSurprised({ combat, data }: Press): Promise<void> {
  const before = combat.getFlag(SYSTEM_ID, "surprised") ?? [];
  const surprised = SIDES.filter((side) => before.includes(side) !== (side === data.side));
  await combat.update({ flags: { [SYSTEM_ID]: { version: DATA_VERSION, surprised } } });
}

export const TRACKER_ACTIONS: Record<string, (press: Press) => Promise<unknown>> = {
  chooseAction,
  toggleSurprised,
  giveUpCast: ({ combat, combatants: [combatant] }) => askOf(combat, { type: "give-up" }, combatant),
  begin: ({ combat }) => combat.startCombat(),
  end: ({ combat }) => combat.endCombat(),
  rollD20: ({ combat, combatants }) => combat.rollInitiative(combatants.flatMap(({ id }) => id ?? [])),

  async step({ combat, data, row }) {
    const method = STEPS.find((known) => known === data.method);
    if (method) await (combat as FleetfootCombat)[method](row);
  },

  async chooseTurn({ combatants, data, row }) {
    const choice = TURN_CHOICES.find((known) => known === data.choice);
    if (choice) await chooseTurn(combatants, choice, Number(data.rank ?? 0), row);
  },

  async useItem(press) {
    const {
      combat,
      combatants: [{ actor, token }],
      data,
      event,
    } = press;
    const [item, seat, all] = [actor?.items.get(data.item ?? ""), seatAt(combat), withSelected(press).map(idOf)];
    const uses = all.flatMap((who) => {
      const own = fightItemsOf(seat.client.now, who).find(({ name }) => name === item?.name);
      return own && !own.area ? { who, item: own.id } : [];
    });
    if (uses.length > 1) await useTogether(seat, uses, edgeOf(event));
    else if (item) await useItem(item, { token: token ?? undefined, edge: edgeOf(event) });
  },

  async rollTogether(press) {
    const seat = seatAt(press.combat);
    const ids = withSelected(press).map(idOf);
    await useTogether(
      seat,
      ids.flatMap((who) => dueStrikesOf(seat.client.now, who).map((item) => ({ who, item }))),
      edgeOf(press.event),
    );
  },

  async rollCheck(press) {
    const {
      combatants: [{ actor, token }],
      data,
      event,
    } = press;
    const [check, edge] = [CHECK_NAMES.find((known) => known === data.check), edgeOf(event)];
    const tokens = withSelected(press).flatMap((combatant) => combatant.token ?? []);
    if (check && tokens.length > 1) await rollChecks(tokens, check, { edge });
    else if (check && isCreature(actor)) await rollCheck(actor, check, { token: token ?? undefined, edge });
  },

  playRow: ({ combat, row }) => playProposals(seatAt(combat), npcsInRow(seatAt(combat).client.now), row),
  undoBatch: ({ combat, data }) => askOf(combat, { type: "undo", entry: data.entry ?? "" }),
  resetWish: async ({ combatants: [combatant] }) => wish(idOf(combatant)),
  forecast: ({ combat }) => openForecast(combat),

  async wishTarget({ combat, combatants: [combatant] }) {
    const [{ now }, who] = [seatAt(combat).client, idOf(combatant)];
    const item = ordinaryActionOf(now, who) ?? choicesOf(now, who).at(0);
    const picked = item && combatant.token ? await pickTarget(combatant.token, item) : undefined;
    if (picked) wish(who, { target: picked.at(0) });
  },
};
