import { call, pause } from "./probe.js";

/** Sends the canvas what a mouse would, at the middle of a cell. */
export async function mouse(
  action: "move" | "down" | "up",
  { x, y }: { x: number; y: number },
  buttons: number,
): Promise<void> {
  const client = canvas.clientCoordinatesFromCanvas({ x: x + 50, y: y + 50 });
  const init = { bubbles: true, clientX: client.x, clientY: client.y, button: action === "move" ? -1 : 0, buttons };
  const pointer = { ...init, pointerId: 1, pointerType: "mouse", isPrimary: true };
  call(canvas, "app.view.dispatchEvent", new PointerEvent(`pointer${action}`, pointer));
  call(canvas, "app.view.dispatchEvent", new MouseEvent(`mouse${action}`, init));
  await pause(100);
}

/** Sends the page what a key would, at the pace of a quick typist. Says whether Foundry heard it. */
export async function pressKey(code: string, { key = code, ctrlKey = false } = {}): Promise<boolean> {
  const send = (type: string) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, code, key, ctrlKey }));
  document.querySelector<HTMLElement>(":focus")?.blur();
  send("keydown");
  const isHeard = game.keyboard.downKeys.has(code);
  await pause(100);
  send("keyup");
  await pause(100);
  return isHeard;
}
