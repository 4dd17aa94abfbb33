import { areaAt, areAllies, type FightItem, isHarmful, type Position, spoilsGround } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { situationOf, turnOf } from "../../fight/store.js";
import { reasonFor } from "../../fight/text.js";
import { distanceText } from "../../fight/units.js";
import { localize } from "../../host/text.js";
import { sceneOf } from "../../terrain/boards.js";
import { drawCells, strokeOutlines } from "../../terrain/drawing.js";
import { frameOf, type Pixel } from "../../terrain/frame.js";
import { boxOf } from "../../terrain/positions.js";
import { pick, type Prospect, TONE_COLORS } from "./picker.js";

/** A sphere can also sit on a grid line, and a cube has the pointer in its middle. */
function anchorUnder(token: Token, { area }: FightItem, pixel: Pixel): Position {
  const frame = frameOf(sceneOf(token));
  if (frame.isHex) return frame.cellAt(pixel);
  const side = area?.shape === "cube" ? Math.max(1, Math.round(area.size / (turnOf(token)?.board.cellSize ?? 1))) : 1;
  const grain = frame.kind === "gridless" ? 4 : area?.shape === "sphere" ? 2 : 1;
  const [column, row] = frame.pointOf(pixel).map((each) => Math.round((each - side / 2) * grain) / grain + 0);
  return [column, row];
}

function showArea(token: Token, item: FightItem, at: Position, marker: PIXI.Container): Prospect<Position> {
  const [now, who, frame] = [situationOf(token), token.id ?? "", frameOf(sceneOf(token))];
  const [area, user] = [areaAt(now, who, item, at), now.creatureOf(who)];
  if (!area || !user) return { text: "", tone: "bad" };
  const caught = area.creatures.flatMap((id) => {
    const [each, creature] = [token.parent?.tokens.get(id), now.creatureOf(id)];
    return each && creature ? { token: each, isAlly: id === who || areAllies(user, creature) } : [];
  });

  const hurtsAlly = ({ isAlly }: { isAlly: boolean }) => isAlly && (isHarmful(item) || spoilsGround(item));
  const tone = area.refusal ? "bad" : caught.some(hurtsAlly) ? "warn" : "good";
  const graphics = marker.addChild(
    drawCells(area.cells, { color: TONE_COLORS[area.refusal ? "bad" : "good"], width: 4 }, frame),
  );
  for (const each of caught) {
    const pen = { color: TONE_COLORS[hurtsAlly(each) ? "warn" : "bad"], width: 7, isDashed: hurtsAlly(each) };
    strokeOutlines(graphics, [boxOf(each.token)], pen, frame);
  }
  const names = caught.map((each) =>
    hurtsAlly(each) ? localize("FLEETFOOT.Aim.Ally", { name: each.token.name }) : each.token.name,
  );
  const catches =
    names.length > 0
      ? localize("FLEETFOOT.Aim.Catches", { names: game.i18n.getListFormatter().format(names) })
      : localize("FLEETFOOT.Aim.CatchesNobody");
  const height =
    at[2] !== undefined && localize("FLEETFOOT.Aim.Height", { elevation: distanceText(at[2], token.parent) });
  return {
    text: [area.refusal ? reasonFor(area.refusal) : catches, height].filter(Boolean).join(" "),
    tone,
    choice: at,
    isRefused: area.refusal && now.table.settings.range === "automatic",
    elevation: turnOf(token)?.board.groundAt(Math.round(at[0]), Math.round(at[1]))?.height,
  };
}

/** Puts an item's shape under the pointer, cut by walls and ground, until the user places it. */
export const pickArea = (token: Token, item: FightItem): Promise<Position | undefined> =>
  pick(token, {
    title: localize("FLEETFOOT.Aim.Area", { item: item.name }),
    help: localize("FLEETFOOT.Aim.Help"),
    placeAt: (pixel) => anchorUnder(token, item, pixel),
    show: (at, marker) => showArea(token, item, at, marker),
  });
