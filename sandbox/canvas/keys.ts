import type { KeyAction, KeyContext } from "../applications/keyboard/keybindings.js";
import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { isOn } from "../client/session.js";
import { KEYBINDING_PRECEDENCE } from "../common/constants.js";
import { canvas } from "./canvas.js";
import type { TokenDocument } from "./documents/token.js";
import { startMoves } from "./movement/commands.js";
import type { Pointer } from "./pointer.js";

const DIRECTIONS: Record<string, [keys: string[], dx: number, dy: number, dz: number]> = {
  moveUp: [["ArrowUp", "KeyW", "Numpad8"], 0, -1, 0],
  moveLeft: [["ArrowLeft", "KeyA", "Numpad4"], -1, 0, 0],
  moveDown: [["ArrowDown", "KeyS", "Numpad2"], 0, 1, 0],
  moveRight: [["ArrowRight", "KeyD", "Numpad6"], 1, 0, 0],
  moveUpLeft: [["Numpad7"], -1, -1, 0],
  moveUpRight: [["Numpad9"], 1, -1, 0],
  moveDownLeft: [["Numpad1"], -1, 1, 0],
  moveDownRight: [["Numpad3"], 1, 1, 0],
  ascend: [["KeyE"], 0, 0, 1],
  descend: [["KeyQ"], 0, 0, -1],
};

let clipboard: { tokens: TokenDocument[]; isCut: boolean } = { tokens: [], isCut: false };

/** Moves the controlled tokens one cell; during a drag, changes its elevation [foundryvtt issue 12233]. */
function step(dx: number, dy: number, dz: number): boolean {
  const { drag, controlled } = canvas.tokens;
  if (drag) drag.changeElevation(dz);
  if (drag || controlled.length === 0) return drag !== null;
  const moves = controlled
    .filter(({ document }) => !document.locked)
    .map((token) => {
      const marks = { action: token._getKeyboardMovementAction(), snapped: true, checkpoint: true };
      return [token.id, { destination: { ...token._getShiftedPosition(dx, dy, dz), ...marks } }];
    });
  void canvas.track(startMoves(canvas.viewed, Object.fromEntries(moves), { method: "keyboard" }));
  return true;
}

function copy(isCut: boolean): boolean {
  if (getSelection()?.toString()) return false;
  clipboard = { tokens: canvas.tokens.controlled.map(({ document }) => document), isCut };
  return clipboard.tokens.length > 0;
}

/** Pasting what was cut moves it, with the method "paste"; pasting a copy makes new tokens. */
function paste(): boolean {
  const [first] = clipboard.tokens;
  if (!first || !game.user.isGM) return false;
  const { x, y } = first.getCenterPoint();
  const pasted = clipboard.tokens.map((token) => {
    const shifted = { x: token.x + canvas.mousePosition.x - x, y: token.y + canvas.mousePosition.y - y };
    const place = token.getSnappedPosition(shifted);
    return {
      ...(clipboard.isCut ? { _id: token.id } : token.toObject()),
      x: Math.round(place.x),
      y: Math.round(place.y),
    };
  });
  // Listeners may change the data [api hookEvents.pastePlaceableObject].
  const objects = clipboard.tokens.map(({ object }) => object);
  if (!Hooks.call("pasteToken", objects, pasted, { cut: clipboard.isCut })) return true;
  const scene = canvas.viewed;
  const saved = clipboard.isCut
    ? scene.updateEmbeddedDocuments("Token", pasted, { isPaste: true, animate: false })
    : scene.createEmbeddedDocuments(
        "Token",
        pasted.map((data) => ({ ...data, _movementHistory: [] })),
      );
  void canvas.track(saved);
  return true;
}

/** Core's keys for the canvas [foundryvtt.com/article/controls]. */
export function registerKeys(pointer: Pointer): void {
  const register = (
    id: string,
    keys: string[],
    onDown: (context: KeyContext) => unknown,
    more: Partial<KeyAction> & { modifiers?: string[] } = {},
  ): void => {
    const { modifiers = [], ...config } = more;
    const name = id
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/^./, (first) => first.toUpperCase());
    const editable = keys.map((key) => ({ key, modifiers }));
    game.keybindings.register("core", id, {
      name,
      editable,
      onDown: (context) => canvas.ready && onDown(context),
      ...config,
    });
  };
  const withControl = { modifiers: ["Control"] };
  const first = { precedence: KEYBINDING_PRECEDENCE.PRIORITY };
  const duringDrag =
    (act: (drag: NonNullable<typeof canvas.tokens.drag>, context: KeyContext) => void) => (context: KeyContext) => {
      const { drag } = canvas.tokens;
      if (drag) act(drag, context);
      return drag !== null;
    };

  for (const [id, [keys, ...direction]] of Object.entries(DIRECTIONS))
    register(id, keys, () => step(...direction), { repeat: true });
  register(
    "placeWaypoint",
    ["KeyF"],
    duringDrag((drag) => drag.addWaypoint()),
  );
  register(
    "cycleMovementAction",
    ["Tab"],
    duringDrag((drag, { isShift }) => drag.cycleAction(isShift ? -1 : 1)),
    { ...first, reservedModifiers: ["Shift"] },
  );
  register("cancelDrag", ["Escape"], ({ event }) => pointer.cancelDrag(event), first);
  register("releaseTokens", ["Escape"], ({ event }) => canvas.activeLayer?._onDismissKey(event), {
    precedence: KEYBINDING_PRECEDENCE.DEFERRED,
  });
  register("undo", ["KeyZ"], ({ event }) => isOn("breakUndoKey") || canvas.activeLayer?._onUndoKey(event), withControl);
  register("delete", ["Delete", "Backspace"], ({ event }) => canvas.activeLayer?._onDeleteKey(event));
  register("copy", ["KeyC"], () => copy(false), withControl);
  register("cut", ["KeyX"], () => copy(true), withControl);
  register("paste", ["KeyV"], paste, withControl);
  register(
    "selectAll",
    ["KeyA"],
    () => canvas.tokens.placeables.filter((token) => token.control({ releaseOthers: false })),
    withControl,
  );
  register(
    "target",
    ["KeyT"],
    ({ isShift }) => {
      const { hover } = canvas.tokens;
      hover?.setTarget(!hover.isTargeted, { releaseOthers: !isShift });
      return hover !== null;
    },
    { reservedModifiers: ["Shift"] },
  );
}
