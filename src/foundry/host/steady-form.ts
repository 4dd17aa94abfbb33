import { pointerReleased } from "./clicks.js";
import { stepOnArrow, targetOf } from "./inputs.js";

const TEXT_INPUT = "input[type=text]";
const POLL_MS = 50;

const pause = (milliseconds = 0) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/**
 * Keeps a window usable while it is redrawn. Foundry replaces every control and gives back only the focus, which
 * loses a click that is half made, an open list, the selection, and what is being typed.
 */
export class SteadyForm {
  #element: HTMLElement | undefined;
  #click: Promise<void> | undefined;
  /** Tab reports a change before it moves the focus, and loses it if the next input is replaced in between. */
  #tab: Promise<void> | undefined;
  /** The input whose text has been edited and not yet taken. */
  #edited: HTMLInputElement | undefined;
  #isRedrawing = false;

  /** Call it before any other listener is added to the window's element. */
  attach(element: HTMLElement): void {
    this.#element = element;
    this.#edited = undefined;
    element.addEventListener("pointerdown", (event) => {
      const view = element.ownerDocument.defaultView;
      // An open list may keep the release to itself.
      if (view && event.button === 0 && targetOf(event, ".window-content :not(select, option)"))
        this.#click = pointerReleased(view);
    });
    element.addEventListener("input", (event) => (this.#edited = targetOf(event, TEXT_INPUT)));
    element.addEventListener("change", (event) => {
      this.#tab = pause();
      // Chromium reports a change when an edited input is removed.
      if (this.#isRedrawing && targetOf(event, TEXT_INPUT)) event.stopImmediatePropagation();
      else if (event.target === this.#edited) this.#edited = undefined;
    });
    element.addEventListener("focusout", () => this.commit());
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !targetOf(event, TEXT_INPUT)) return stepOnArrow(event);
      event.preventDefault();
      this.commit();
    });
  }

  get isTyping(): boolean {
    return this.#edited !== undefined;
  }

  /** Has what was typed taken now. A browser reports no change of a text that a redraw has put back. */
  commit(): void {
    const input = this.#edited;
    if (!input || this.#isRedrawing) return;
    // Setting the text keeps the browser from reporting the same change later.
    const { value } = input;
    input.value = "";
    input.value = value;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** Resolves when a redraw would spoil no click, and no move of the focus. */
  async untilIdle(): Promise<void> {
    await this.#tab;
    await this.#click;
    while (CSS.supports("selector(:open)") && this.#element?.querySelector("select:open")) await pause(POLL_MS);
  }

  /** Runs `replace`, and carries the text and the selection over to the input that it puts in the focused one's place. */
  redraw(replace: () => void): void {
    const focused = this.#element?.ownerDocument.activeElement;
    const old = [...(this.#element?.querySelectorAll<HTMLInputElement>(TEXT_INPUT) ?? [])].find(
      (one) => one === focused,
    );
    const { value = "", selectionStart, selectionEnd, selectionDirection } = old ?? {};
    this.#isRedrawing = true;
    try {
      replace();
    } finally {
      this.#isRedrawing = false;
    }
    if (!old || old.isConnected) return;
    const fresh = this.#element?.querySelector<HTMLInputElement>(`#${CSS.escape(old.id)}`) ?? undefined;
    if (this.#edited === old) this.#edited = fresh;
    if (!fresh) return;
    if (this.#edited === fresh) fresh.value = value;
    fresh.focus({ preventScroll: true });
    const toNewText = (index?: number | null) => (index === value.length ? fresh.value.length : (index ?? 0));
    const start = selectionStart === 0 ? 0 : toNewText(selectionStart);
    fresh.setSelectionRange(start, toNewText(selectionEnd), selectionDirection ?? undefined);
  }
}
