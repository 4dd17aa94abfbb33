/** The second click of a double click may land on a button that the first has changed, so it must do nothing. */
export const isRepeatedClick = (event: Event | undefined): boolean =>
  event?.type === "click" && "detail" in event && Number(event.detail) > 1;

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
