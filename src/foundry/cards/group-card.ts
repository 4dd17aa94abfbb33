import { knowsOf } from "../data/token-ref.js";
import { joinList } from "../data/working.js";
import type { Group } from "../fight/messages.js";
import type { Seat } from "../fight/store.js";
import { localize } from "../host/text.js";
import type { CardView } from "./card-view.js";
import { viewCheck } from "./report-cards.js";
import { briefRows, viewResult } from "./result-card.js";

/** The rolls of several creatures, a row for each. An attack that is alone has its usual card. */
export function viewGroup({ data }: Group, seat: Seat | undefined): CardView {
  const parts = Object.entries(data).map(([id, part]) => {
    const card = seat?.client.now.fight.cards[id];
    return { part, live: seat && card && { seat, card } };
  });
  const standing = parts.filter(({ part, live }) => live || !part.isUndone);
  const views = (standing.length > 0 ? standing : parts).flatMap(({ part, live }): CardView | [] => {
    if (part.kind === "check") return knowsOf(part.data.roller) ? viewCheck(part.data) : [];
    if (part.kind !== "impact") return [];
    const { title, img, source } = part.data;
    return parts.length > 1
      ? { title, img, rows: briefRows(part.data, live) }
      : { ...viewResult(part.data, live), ...(source && { title: joinList([source.name, title]) }) };
  });
  const title = joinList([...new Set(views.map((view) => view.title))]);
  if (standing.length === 0) return { title, subtitle: localize("FLEETFOOT.Card.Undone"), rows: [] };
  return { ...views[0], title, rows: views.flatMap(({ rows }) => rows) };
}
