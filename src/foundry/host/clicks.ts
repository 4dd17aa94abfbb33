/** The second click of a double click may land on a button that the first has changed, so it must do nothing. */
export const isRepeatedClick = (event: Event | undefined): boolean =>
  event?.type === "click" && "detail" in event && Number(event.detail) > 1;

const DOUBLE_CLICK = { milliseconds: 500, pixels: 5 };
let presses: PointerEvent[] = [];

/** It must hear of a press before anyone who asks `isSecondPress`. */
export const watchPresses = (): void =>
  addEventListener("pointerdown", (event) => (presses = [...presses.slice(-1), event]), { capture: true });

/** The same for a press of the pointer, which does not count clicks. The first may have been on something now gone. */
export function isSecondPress(event: PointerEvent): boolean {
  const last = presses.findLast((press) => press !== event);
  const isSoon = last !== undefined && event.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds;
  return isSoon && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_CLICK.pixels;
}

/** Resolves once the pointer is up and its click has been delivered. */
export function pointerReleased(view: Window): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const release = () => {
      listening.abort();
      setTimeout(resolve);
    };
    for (const type of ["pointerup", "pointercancel", "blur", "pagehide"]) {
      view.addEventListener(type, release, { signal: listening.signal, capture: type.startsWith("pointer") });
    }
  });
}
