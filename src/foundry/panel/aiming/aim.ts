import type { Command, Position } from "../../../core/index.js";
import type { Token } from "../../fight/holders.js";
import { turnOf } from "../../fight/store.js";
import { templatePath } from "../../host/system.js";
import { positionCentredOn, positionOf } from "../../terrain/positions.js";
import { type Forecast, forecastOf } from "./forecast.js";
import { drawMarker } from "./marker.js";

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

interface Choice {
  readonly at: Position;
  readonly command: Command;
  readonly forecast: Forecast;
}

/** Takes the pointer and the arrow keys from the canvas until a place is chosen. Panning and zooming go on working. */
class Aim {
  static current: Aim | undefined;

  readonly #listening = new AbortController();
  readonly #marker = new PIXI.Container();
  readonly #tearDownHook = Hooks.on("canvasTearDown", () => this.finish());
  #at: Position;
  #choice: Choice | undefined;

  constructor(
    readonly token: Token,
    readonly commandFor: (to: Position) => Command,
    readonly banner: HTMLElement,
    readonly resolve: (choice: Choice | undefined) => void,
  ) {
    Aim.current?.finish();
    Aim.current = this;
    const [column, row] = positionOf(token);
    this.#at = [column, row];
    this.#marker.eventMode = "none";
    canvas.controls?.addChild(this.#marker);
    document.body.append(banner);
    banner.querySelector("button")?.addEventListener("click", () => this.finish());
    // Capturing on the window comes before PIXI's listeners and Foundry's keybindings.
    const first = { capture: true, signal: this.#listening.signal };
    addEventListener("pointermove", (event) => this.#follow(event), first);
    addEventListener("pointerdown", (event) => this.#click(event), first);
    addEventListener("keydown", (event) => this.#press(event), first);
  }

  finish(choice?: Choice): void {
    Aim.current = undefined;
    this.#listening.abort();
    Hooks.off("canvasTearDown", this.#tearDownHook);
    this.#marker.destroy({ children: true });
    this.banner.remove();
    this.resolve(this.token.object ? choice : undefined);
  }

  #follow({ target, clientX, clientY }: PointerEvent): boolean {
    if (target !== canvas.app?.view) return false;
    const [column, row] = positionCentredOn(this.token, canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY }));
    if (!this.#choice || column !== this.#at[0] || row !== this.#at[1]) this.#show(column, row, this.#at[2]);
    return true;
  }

  #click(event: PointerEvent): void {
    if (event.button !== 0 || !this.#follow(event)) return;
    consume(event);
    this.#choose();
  }

  /** A place that the rules refuse ends nothing, so that a slip of the hand does not waste a spell. */
  #choose(): void {
    if (this.#choice && (game.user.isGM || !this.#choice.forecast.isRefused)) this.finish(this.#choice);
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
    const [column, row, elevation] = this.#at;
    const base = elevation ?? this.#choice?.forecast.arrival?.[2] ?? positionOf(this.token)[2];
    const rise = levels * (turnOf(this.token)?.board.cellSize ?? 0);
    this.#show(column + columns, row + rows, rise ? base + rise : elevation);
  }

  #show(column: number, row: number, elevation: number | undefined): void {
    const turn = turnOf(this.token);
    if (!turn) return this.finish();
    this.#at = elevation === undefined ? [column, row] : [column, row, elevation];
    const command = this.commandFor(this.#at);
    const forecast = forecastOf(this.token, turn, command);
    this.#choice = { at: this.#at, command, forecast };
    drawMarker(this.#marker, this.token, this.#at, forecast);
    this.banner.dataset.tone = forecast.tone;
    this.banner.querySelector(".forecast")?.replaceChildren(forecast.text);
  }
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Lets the user pick a place for a command, showing what would come of it. Undefined if they give up. */
export async function aim(
  token: Token,
  title: string,
  commandFor: (to: Position) => Command,
): Promise<Choice | undefined> {
  if (!token.object) return undefined;
  void canvas.tokens?.hud?.close();
  const banner = Object.assign(document.createElement("section"), { className: "ff-aim", ariaLabel: title });
  banner.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("maneuvers/aim"), { title });
  return new Promise((resolve) => new Aim(token, commandFor, banner, resolve));
}
