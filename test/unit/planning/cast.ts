import { judge, seededDice, stageFight } from "../../../src/core/index.js";
import { Simulation } from "../../../src/core/planning/simulation.js";
import { creature, item } from "../fight/table.js";
import { boardOf, FIELD } from "../rules/support.js";

export const club = item("club", { damage: "1d8 + 2", attack: { ability: "", bonus: 4 } });
export const bow = item("bow", { damage: "1d8 + 1", attack: { ability: "", bonus: 4 }, range: 60, longRange: 120 });
export const blast = item("blast", {
  ...{ kind: "spell", resolution: "save", damage: "3d6", range: 60, area: { shape: "sphere", size: 10 } },
  save: { ability: "dexterity", difficulty: 13, half: true },
});
export const slowBlast = { ...blast, interruptible: true, rankModifier: 4 };

/** A monster acts on rank 3, and a hero on rank 7. */
export const monster = (at, fields = {}) => creature(at, { rank: 3, items: [club], ...fields });
export const hero = (at, fields = {}) => creature(at, { rank: 7, owners: ["ann"], items: [club], ...fields });

export const staged = (pieces, { picture = FIELD, board = {}, rules = "psr", settings = {} } = {}) =>
  stageFight({
    ...{ board: Array.isArray(picture) ? boardOf(picture, board) : picture, rules, settings },
    pieces: Object.fromEntries(Object.entries(pieces).map(([name, piece]) => [name, { name, ...piece }])),
  });

export function begun(pieces, plan = {}) {
  const simulation = new Simulation(staged(pieces, plan), seededDice(1));
  simulation.run(undefined, [{ type: "start" }]);
  return simulation;
}

const cellsBetween = (one, other) => Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));

/** "Walk to the nearest and hit it", with its first weapon, and with a Dash when it cannot get there. */
export function nearestAndHit(now, who) {
  const turn = now.turnOf(who);
  const { at: from, side } = turn.mover;
  const [target] = turn.others
    .filter((other) => other.side !== side && now.hitPointsOf(other.id) > 0)
    .sort((one, other) => cellsBetween(from, one.at) - cellsBetween(from, other.at));
  const [weapon] = now.table.pieceOf(who).sheet.items;
  const takes = (commands) =>
    judge(now, { id: "try", user: "", who, commands, overrule: false, takesRisk: true }, seededDice(1)).ok;
  const proposal = (...steps) => ({ who, steps: steps.filter(({ commands }) => commands.length > 0) });
  const place = turn.approach(target.id, { range: weapon.range, longRange: weapon.longRange });
  if (place) {
    const moves = place.cost > 0 ? [{ type: "move", path: turn.route(place.at).path }] : [];
    const strike = { type: "use", item: weapon.id, targets: [target.id] };
    return proposal({ from, commands: moves }, { from: place.at, commands: takes([...moves, strike]) ? [strike] : [] });
  }
  const dash = turn.after({ type: "extra-move" });
  const trail = now.turnOf(who, { knowledge: "bare", isFresh: true }).route(target.at)?.path ?? [];
  const { legalSteps = 0 } = dash?.price(trail) ?? {};
  const commands = [{ type: "extra-move" }, { type: "move", path: trail.slice(0, legalSteps) }];
  return proposal({ from, commands: legalSteps > 0 && takes(commands) ? commands : [] });
}
