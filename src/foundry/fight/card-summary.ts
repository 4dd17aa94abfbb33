import { checkName } from "../data/bonuses.js";
import { joinList } from "../data/working.js";
import { localize } from "../host/text.js";
import type { StoredCard } from "./card-data.js";

/** A card in one line, for chat exports. It has nothing that the card keeps from anyone who may read it. */
export function summaryOf({ kind, data }: StoredCard): string {
  switch (kind) {
    case "impact": {
      const seen = Object.values(data.outcomes).filter(
        ({ target, isGivenAway }) => !target.wasHidden && !target.wasUnseen && !isGivenAway,
      );
      const rows = seen.map(({ target, verdict, damage, healing }) =>
        [
          target.name,
          verdict && localize(`FLEETFOOT.Verdict.${verdict}`),
          damage > 0 && localize("FLEETFOOT.Card.DamageAmount", { amount: damage }),
          healing > 0 && localize("FLEETFOOT.Card.HealingAmount", { amount: healing }),
        ]
          .filter(Boolean)
          .join(", "),
      );
      return [data.title, ...rows].join("; ");
    }
    case "check":
      return joinList([data.title ?? checkName(data.check), `${data.total}`, data.meaning]);
    case "notice":
      return `${data.title}; ${data.text}`;
    case "provocation":
      return localize("FLEETFOOT.Provoking.Title", { name: data.target.name });
    case "lostCast":
      return `${data.item}; ${localize(`FLEETFOOT.Interruption.Cause.${data.cause}`, { name: data.name })}`;
  }
}
