import { attacksOf, does, type FightItem, type Position, shotAt } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { situationOf, turnOf } from "../../fight/store.js";
import { shotText } from "../../fight/targets.js";
import { localize } from "../../host/text.js";
import { sceneOf } from "../../terrain/boards.js";
import { strokeOutlines } from "../../terrain/drawing.js";
import { frameOf, type Pixel } from "../../terrain/frame.js";
import { boxOf } from "../../terrain/positions.js";
import { pick, TONE_COLORS } from "./picker.js";

/** The creatures that this user knows of, each with what the item would do to it: those in range first, nearest first. */
function candidatesFor(token: Token, item: FightItem) {
  const [now, who] = [situationOf(token), token.id ?? ""];
  const [attack] = attacksOf(now, who, item);
  const ids = [
    ...(turnOf(token)?.others.map(({ id }) => id) ?? []),
    ...(attack.resolution === "automatic" ? [who] : []),
  ];
  // The dead lie under the living, and would take their clicks.
  return ids
    .filter((id) => !now.isDefeated(id) || does(attack, "healing"))
    .flatMap((id) => {
      const [target, shot] = [token.parent?.tokens.get(id), shotAt(now, who, attack, id)];
      return target && shot ? { id, target, shot, box: boxOf(target), text: shotText(target, shot, attack) } : [];
    })
    .sort(
      ({ shot: one }, { shot: other }) =>
        Number(!!one.refusal) - Number(!!other.refusal) || (one.aim?.distance ?? 0) - (other.aim?.distance ?? 0),
    );
}

export const isInBox = ([first, , third]: Pixel[], { x, y }: Pixel): boolean =>
  x >= first.x && x < third.x && y >= first.y && y < third.y;

/** Has the user pick an item's target, among those in range, who are marked. */
export function pickTargets(token: Token, item: FightItem): Promise<string[] | undefined> {
  const frame = frameOf(sceneOf(token));
  let known = { now: situationOf(token), all: candidatesFor(token, item) };
  const candidates = () =>
    (known.now === situationOf(token) ? known : (known = { now: situationOf(token), all: candidatesFor(token, item) }))
      .all;
  // A place here is only the number of a candidate.
  const NOBODY: Position = [-1, -1];
  const placeOf = (index: number): Position => (index < 0 ? NOBODY : [index, -1]);
  return pick(token, {
    title: localize("FLEETFOOT.Aim.Target", { item: item.name }),
    help: localize("FLEETFOOT.Aim.TargetHelp"),
    instead: { label: localize("FLEETFOOT.Aim.NoTarget"), choice: [] },
    placeAt: (pixel) => placeOf(candidates().findIndex(({ box }) => isInBox(box, pixel))),
    step([index, row], direction) {
      const { length } = candidates();
      return placeOf(row >= 0 || index < 0 ? Math.min(0, length - 1) : (index + direction + length) % length);
    },
    show([index, row], marker) {
      const chosen = row < 0 ? candidates()[index] : undefined;
      const graphics = marker.addChild(new PIXI.Graphics());
      const inRange = candidates().flatMap(({ shot, box }) => (shot.refusal ? [] : [box]));
      strokeOutlines(graphics, inRange, { color: TONE_COLORS.good, width: 3, isDashed: true }, frame);
      if (!chosen)
        return {
          text: localize("FLEETFOOT.Aim.InRange", { count: inRange.length }),
          tone: inRange.length > 0 ? "good" : "warn",
        };
      const { refusal } = chosen.shot;
      const tone = refusal ? "bad" : "good";
      strokeOutlines(graphics, [chosen.box], { color: TONE_COLORS[tone], width: 7 }, frame);
      const isRefused = refusal && situationOf(token).table.settings.range === "automatic";
      return { text: chosen.text, tone, choice: [chosen.id], isRefused };
    },
  });
}
