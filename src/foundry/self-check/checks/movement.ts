import { mouse } from "../input.js";
import { type Call, call, expectSame, hearing, listen, pause, pluck, read, spyOn, until, Untried } from "../probe.js";
import { cell, cellOf, type Checks, moveFully, type Token } from "../stage.js";

const PATH_METHODS = ["findMovementPath", "createTerrainMovementPath", "constrainMovementPath", "measureMovementPath"];

function spyOnMovement(token: Token): Call[] {
  const calls = spyOn(Object(token.object), PATH_METHODS);
  return spyOn(token, ["_preUpdateMovement", "_onUpdateMovement"], calls);
}

/** The methods called for the move itself, in the order of their first calls. */
const orderOf = (calls: Call[]): string[] => [
  ...new Set(calls.filter(({ args }) => !read(args, "1.preview")).map(({ name }) => name)),
];

export const movementChecks = {
  async "movement-actions"(stage) {
    const token = await stage.token({ ...cell(0, 0), movementAction: null });
    expectSame("TokenDocument#movementAction", token.movementAction, "auto");
    const { actions } = CONFIG.Token.movement;
    expectSame("displace", pluck([actions.displace, actions.walk], "teleport"), [true, false]);
    const measured = call(token, "object.measureMovementPath", [cell(0, 0), { ...cell(2, 0), action: "swim" }]);
    expectSame("getCostFunction", read(measured, "cost"), 10);
    return { frozen: Object.isFrozen(actions.walk) };
  },

  async pathfinding(stage) {
    const token = await stage.token(cell(1, 1));
    const calls = spyOnMovement(token);
    const job = call(token, "object.findMovementPath", [cell(1, 1), cell(3, 1)], { preview: true });
    expectSame("TokenFindMovementPathJob#promise", pluck(await read(job, "promise"), "x"), [100, 300]);
    expectSame("TokenFindMovementPathJob#cancel", typeof read(job, "cancel"), "function");
    return { calls: calls.map(({ name }) => name) };
  },

  async "waypoint-cost"(stage) {
    const token = await stage.token({ ...cell(1, 1), width: 2, height: 2 });
    const measured = call(token, "object.measureMovementPath", [cell(1, 1), { ...cell(2, 1), cost: 7 }, cell(3, 1)]);
    expectSame("waypoint.cost", pluck(read(measured, "waypoints"), "cost"), [0, 7, 12]);
    await token.delete();
  },

  async move(stage) {
    const token = await stage.token(cell(1, 1));
    const calls = spyOnMovement(token);
    const stop = listen("preMoveToken", () => void calls.push({ name: "preMoveToken", args: [] }));
    const waypoint = { ...cell(3, 1), elevation: 5, action: "fly" };
    await Promise.resolve(call(token, "move", waypoint, { showRuler: false })).finally(stop);
    const isAnimated = token.x !== token._source.x;
    expectSame("TokenDocument#_source", [...cellOf(token), token._source.elevation], [3, 1, 5]);
    const order = orderOf(calls);
    const relied = ["constrainMovementPath", "_preUpdateMovement", "_onUpdateMovement"];
    expectSame(
      "TokenDocument#move",
      order.filter((name) => relied.includes(name)),
      relied,
    );
    const movement = calls.find(({ name }) => name === "_preUpdateMovement")?.args[0];
    expectSame(
      "movement",
      ["method", "origin.x", "destination.x"].map((key) => read(movement, key)),
      ["api", 100, 300],
    );
    expectSame("movement.passed", pluck(read(movement, "passed.waypoints"), "action").at(-1), "fly");
    return { order, isAnimated };
  },

  async drag(stage) {
    const token = await stage.token(cell(1, 7));
    const calls = spyOnMovement(token);
    await canvas.animatePan({ ...cell(3, 7), duration: 0 });
    await mouse("move", cell(1, 7), 0);
    await mouse("down", cell(1, 7), 1);
    for (const column of [1.3, 2, 3, 4]) await mouse("move", cell(column, 7), 1);
    const isDragging = calls.some(({ name }) => name === "findMovementPath");
    const labels = () => document.querySelectorAll("#measurement .waypoint-label").length;
    try {
      if (!isDragging) throw new Untried();
      await until("#measurement .waypoint-label", labels);
    } finally {
      await mouse("up", cell(4, 7), 0);
    }
    await until("TokenDocument#_onUpdateMovement", () => orderOf(calls).includes("_onUpdateMovement"));
    expectSame("movement.method", [read(token, "movement.method"), ...cellOf(token)], ["dragging", 4, 7]);
    expectSame("createTerrainMovementPath", orderOf(calls).includes("createTerrainMovementPath"), true);
    await token.delete();
    return { order: orderOf(calls) };
  },

  async veto(stage) {
    const token = await stage.token(cell(1, 1));
    Reflect.set(token, "_preUpdateMovement", () => pause().then(() => false));
    await moveFully(token, cell(2, 1));
    expectSame("_preUpdateMovement", cellOf(token), [1, 1]);
    Reflect.deleteProperty(token, "_preUpdateMovement");
    await moveFully(token, cell(2, 1));
    expectSame("TokenDocument#move", cellOf(token), [2, 1]);
  },

  /** A key press that comes before the last is saved is read from the update's options. */
  async "update-options"(stage) {
    const token = await stage.token(cell(1, 1));
    const seen: unknown[] = [];
    const preUpdate: unknown = Reflect.get(token, "_preUpdate");
    Reflect.set(token, "_preUpdate", (...args: unknown[]) => {
      seen.push(read(args, `1.movement.${token.id}.method`), read(args, `1.movement.${token.id}.waypoints.0.x`));
      return Reflect.apply(Object(preUpdate), token, args);
    });
    const heard = await hearing("preUpdateToken", () => moveFully(token, cell(2, 1), { method: "keyboard" }));
    expectSame("_preUpdate", seen, ["keyboard", 200]);
    return { hookIsGivenPlace: read(heard, "0.1.x") === 200 };
  },

  async checkpoints(stage) {
    const token = await stage.token(cell(1, 1));
    const path = [2, 3, 4].map((column) => ({ ...cell(column, 1), checkpoint: true }));
    const stop = listen(
      "moveToken",
      (moved) => void (moved === token && cellOf(token)[0] === 3 && token.stopMovement()),
    );
    const moves = await hearing("moveToken", () => moveFully(token, path)).finally(stop);
    expectSame("movement.chain", pluck(moves, "1.chain"), [[], [read(moves, "0.1.id")]]);
    expectSame("movement.pending", pluck(read(moves, "0.1.pending.waypoints"), "x"), [300, 400]);
    expectSame("TokenDocument#stopMovement", cellOf(token), [3, 1]);
  },

  async history(stage) {
    const { combat } = await stage.fight();
    const token = await stage.token(cell(1, 1));
    const [combatant] = Array.from(Object(await stage.enlist(combat, token, { initiative: 0 })));
    const recorded = () => [...new Set(pluck(token.movementHistory, "movementId"))];
    const moveTo = async (column: number) =>
      read(await hearing("moveToken", () => moveFully(token, cell(column, 1))), "0.1.id");
    try {
      const ids = [await moveTo(2), await moveTo(4)];
      expectSame("TokenDocument#movementHistory", recorded(), ids);
      const undone = await hearing("moveToken", () => call(token, "revertRecordedMovement", ids[1]));
      expectSame("revertRecordedMovement", [recorded(), cellOf(token)], [[ids[0]], [2, 1]]);
      const last = await moveTo(5);
      const [byKey] = await hearing("moveToken", () => call(canvas, "tokens.undoHistory"));
      expectSame("TokenLayer#undoHistory", [read(byKey, "1.method"), cellOf(token)], ["undo", [2, 1]]);
      const undoTrimsHistory = !recorded().includes(last);
      await token.clearMovementHistory();
      expectSame("clearMovementHistory", recorded(), []);
      return { undoTrimsHistory, revertsBy: pluck(read(undone, "0.1.passed.waypoints"), "action") };
    } finally {
      await call(combatant, "delete");
    }
  },
} satisfies Checks;
