import type { Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { turnOf } from "../../fight/store.js";
import { isSecondPress } from "../../host/clicks.js";
import { templatePath } from "../../host/system.js";
import { emptyContainer } from "../../terrain/drawing.js";
import type { Pixel } from "../../terrain/frame.js";
import { positionOf } from "../../terrain/positions.js";

type Step = readonly [columns: number, rows: number, levels: number];

const STEPS: Record<string, Step | undefined> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  KeyE: [0, 0, 1],
  KeyQ: [0, 0, -1],
};

const KEEPS_ITS_KEYS = "input, textarea, select, [contenteditable], .ff-aim button";

export const TONE_COLORS = { good: "#c3abff", warn: "#ffcf5c", bad: "#ff6b5e" };

/** What would come of choosing a place, as far as this user can know. */
export interface Prospect<Picked> {
  readonly text: string;
  readonly tone: keyof typeof TONE_COLORS;
  /** Undefined where there is nothing to choose. */
  readonly choice?: Picked;
  readonly isRefused?: boolean;
  /** Where the place is, if it has not been raised or lowered. */
  readonly elevation?: number;
}

/** One thing to pick on the map. */
export interface Picking<Picked> {
  readonly title: string;
  readonly help: string;
  /** A way out that has a button of its own. */
  readonly instead?: { readonly label: string; readonly choice: Picked };
  /** The place that is shown first, if not the token's own. */
  readonly start?: Position;
  placeAt(pixel: Pixel): Position;
  /** Where an arrow key leads, if not to the next cell. */
  step?(from: Position, direction: number): Position;
  /** What is drawn once, under every place. */
  backdrop?(): PIXI.Container[];
  /** Draws a place into an empty container. */
  show(at: Position, marker: PIXI.Container): Prospect<Picked>;
}

/** Takes the pointer and the arrow keys from the canvas until a place is chosen. Panning and zooming go on working. */
class Picker<Picked> {
  static current: { finish(): void } | undefined;

  readonly #listening = new AbortController();
  readonly #layer = new PIXI.Container();
  readonly #marker = new PIXI.Container();
  readonly #tearDownHook = Hooks.on("canvasTearDown", () => this.finish());
  #at: Position;
  #prospect: Prospect<Picked> | undefined;

  constructor(
    readonly token: Token,
    readonly picking: Picking<Picked>,
    readonly banner: HTMLElement,
    readonly resolve: (choice: Picked | undefined) => void,
  ) {
    Picker.current?.finish();
    Picker.current = this;
    const [column, row] = picking.start ?? positionOf(token);
    this.#at = [column, row];
    this.#layer.eventMode = "none";
    this.#layer.addChild(...(picking.backdrop?.() ?? []), this.#marker);
    canvas.controls?.addChild(this.#layer);
    document.body.append(banner);
    banner.querySelector(".cancel")?.addEventListener("click", () => this.finish());
    banner.querySelector(".instead")?.addEventListener("click", () => this.finish(picking.instead?.choice));
    // The button that began this must not get the Enter that ends it.
    document.querySelector<HTMLElement>("button:focus")?.blur();
    // Capturing on the window comes before PIXI's listeners and Foundry's keybindings.
    const first = { capture: true, signal: this.#listening.signal };
    addEventListener("pointermove", (event) => this.#follow(event), first);
    addEventListener("pointerdown", (event) => this.#click(event), first);
    addEventListener("keydown", (event) => this.#press(event), first);
    if (picking.step || picking.start) this.#show(this.#at);
  }

  finish(choice?: Picked): void {
    Picker.current = undefined;
    this.#listening.abort();
    Hooks.off("canvasTearDown", this.#tearDownHook);
    this.#layer.destroy({ children: true });
    this.banner.remove();
    this.resolve(this.token.object ? choice : undefined);
  }

  #follow({ target, clientX, clientY }: PointerEvent): boolean {
    if (target !== canvas.app?.view) return false;
    const [column, row] = this.picking.placeAt(canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY }));
    if (!this.#prospect || column !== this.#at[0] || row !== this.#at[1]) this.#show([column, row, this.#at[2]]);
    return true;
  }

  #click(event: PointerEvent): void {
    if (event.button !== 0 || !this.#follow(event)) return;
    consume(event);
    if (!isSecondPress(event)) this.#choose();
  }

  /** A place that the rules refuse ends nothing, so that a slip of the hand does not waste a spell. */
  #choose(): void {
    const { choice, isRefused } = this.#prospect ?? {};
    if (choice && (game.user.isGM || !isRefused)) this.finish(choice);
  }

  #press(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.closest(KEEPS_ITS_KEYS)) return;
    const step = STEPS[event.code];
    if (step) this.#step(step);
    else if (event.key === "Enter") this.#choose();
    else if (event.key === "Escape") this.finish();
    else return;
    consume(event);
  }

  /** Until it is raised or lowered, the place has no elevation and the rules choose one. */
  #step([columns, rows, levels]: Step): void {
    if (this.picking.step) return this.#show(this.picking.step(this.#at, columns + rows + levels));
    const [column, row, elevation] = this.#at;
    const base = elevation ?? this.#prospect?.elevation ?? positionOf(this.token)[2];
    const rise = levels * (turnOf(this.token)?.board.cellSize ?? 0);
    this.#show([column + columns, row + rows, rise ? base + rise : elevation]);
  }

  #show([column, row, elevation]: readonly [number, number, (number | undefined)?]): void {
    if (!turnOf(this.token)) return this.finish();
    this.#at = elevation === undefined ? [column, row] : [column, row, elevation];
    emptyContainer(this.#marker);
    this.#prospect = this.picking.show(this.#at, this.#marker);
    this.banner.dataset.tone = this.#prospect.tone;
    this.banner.querySelector(".forecast")?.replaceChildren(this.#prospect.text);
  }
}

export const isPicking = (): boolean => Picker.current !== undefined;

export function consume(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Has the user pick on the map, showing what would come of it. Undefined if they give up. */
export async function pick<Picked>(token: Token, picking: Picking<Picked>): Promise<Picked | undefined> {
  if (!token.object) return undefined;
  void canvas.tokens?.hud?.close();
  const { title, help, instead } = picking;
  const banner = Object.assign(document.createElement("section"), { className: "ff-aim", ariaLabel: title });
  const { renderTemplate } = foundry.applications.handlebars;
  banner.innerHTML = await renderTemplate(templatePath("maneuvers/aim"), { title, help, instead: instead?.label });
  const { ActorSheetV2 } = foundry.applications.sheets;
  const covering = [...foundry.applications.instances.values()].filter(
    (app) => app instanceof ActorSheetV2 && !app.minimized && app.element?.ownerDocument === document,
  );
  for (const sheet of covering) void sheet.minimize();
  const choice = await new Promise<Picked | undefined>((resolve) => new Picker(token, picking, banner, resolve));
  for (const sheet of covering) if (sheet.rendered) void sheet.maximize();
  return choice;
}
