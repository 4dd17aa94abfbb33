import { isOpen, itemOf, mayStop, type Opening } from "../../core/index.js";
import { knowsOf } from "../data/token-ref.js";
import type { CardData } from "../fight/card-data.js";
import { reactionName } from "../fight/command-names.js";
import { edgeOf } from "../fight/dice.js";
import { localize } from "../host/text.js";
import { answer, type CardButton, type CardRow, type CardView, type Live, type Tone } from "./card-view.js";

type State = Exclude<Opening["state"], "stopped"> | "lapsed";

const TONES: Record<State, Tone> = { waiting: "warn", hit: "good", missed: "bad", passed: "plain", lapsed: "plain" };

function buttonsFor(live: Live, enemy: string, target: string): CardButton[] {
  const { card, seat } = live;
  const { now } = seat.client;
  const opening = card.kind === "provocation" ? card.rows[enemy] : undefined;
  if (card.kind !== "provocation" || !opening || !now.table.userOf(game.user.id).owns(enemy)) return [];
  if (mayStop(now, card, opening)) {
    const label = localize("FLEETFOOT.Provoking.PutBack", { name: target });
    const onClick = () => answer(live, [{ type: "stop-mover", card: card.id }], enemy);
    return [{ label, icon: "fa-solid fa-hand", onClick }];
  }
  if (!isOpen(now, card, opening)) return [];
  const attacks = opening.attacks
    .flatMap((id) => itemOf(now, enemy, id) ?? [])
    .map(({ id: item, name }) => ({
      label: localize("FLEETFOOT.Provoking.Attack", { item: name }),
      icon: "fa-solid fa-burst",
      onClick: (event: Event) => answer(live, [{ type: "use", item, opening: card.id, edge: edgeOf(event) }], enemy),
    }));
  const pass = () => answer(live, [{ type: "pass", card: card.id }], enemy);
  return [...attacks, { label: localize("FLEETFOOT.Provoking.Pass"), onClick: pass }];
}

function stateOf(live: Live | undefined, enemy: string, stored: Opening["state"] | undefined): State | "stopped" {
  const opening = live?.card.kind === "provocation" ? live.card.rows[enemy] : undefined;
  if (live?.card.kind === "provocation" && opening && isOpen(live.seat.client.now, live.card, opening))
    return "waiting";
  const state = opening?.state ?? stored ?? "waiting";
  return state === "waiting" ? "lapsed" : state;
}

/** Lets each provoked enemy's owner attack or pass. Nothing waits for it. */
export function viewProvocation({ target, reaction, openings }: CardData["provocation"], live?: Live): CardView {
  const rows = Object.entries(openings)
    .filter(([, { enemy }]) => knowsOf(enemy))
    .map(([id, opening]): CardRow => {
      const state = stateOf(live, id, opening.answer);
      const shown = state === "stopped" ? "hit" : state;
      return {
        text: opening.enemy.name,
        detail: state === "stopped" ? localize("FLEETFOOT.Provoking.WasPutBack") : undefined,
        verdict: { text: localize(`FLEETFOOT.Provoking.State.${shown}`), tone: TONES[shown] },
        buttons: live && buttonsFor(live, id, target.name),
      };
    });
  return {
    title: localize("FLEETFOOT.Provoking.Title", { name: target.name }),
    subtitle: localize("FLEETFOOT.Provoking.Subtitle", { action: reactionName(reaction ?? "psr") }),
    rows,
  };
}
