import { effectText } from "../data/statuses.js";
import type { Token } from "../fight/holders.js";
import { onFightChange, situationOf } from "../fight/store.js";
import { movementLeft, movesThisTurn } from "../fight/summary.js";
import { isRepeatedClick } from "../host/clicks.js";
import { templatePath } from "../host/system.js";
import { localize } from "../host/text.js";
import { maneuversOf } from "./catalog.js";
import type { Maneuver } from "./maneuver.js";
import { press } from "./pressing.js";

/** Screen pixels that Foundry's own controls take at the left, and the least room to keep at the top and bottom. */
const MARGIN = { side: 110, edge: 56 };

function contextOf(token: Token, maneuvers: Maneuver[]) {
  const left = movementLeft(token);
  const share = left && Math.round(100 * Math.max(0, Math.min(1, left.feet / (left.full || 1))));
  const ending = situationOf(token)
    .effectsOf(token.id ?? "")
    .filter(({ rounds, terms }) => rounds !== undefined || terms?.escape);
  return { left: left && { ...left, share }, statuses: ending.map(effectText), maneuvers, moves: movesThisTurn(token) };
}

/** What a token has left, has done and can do, beside Foundry's own HUD buttons. */
class Panel {
  readonly #element = Object.assign(document.createElement("section"), { className: "ff-maneuvers" });
  #html = "";
  /** The button that the keyboard is on, kept here because each render of the HUD takes the focus away. */
  #focused: string | undefined;

  constructor(readonly token: Token) {
    const idAt = ({ target }: Event) =>
      target instanceof Element ? target.closest("button")?.dataset.maneuver : undefined;
    this.#element.addEventListener("focusin", (event) => (this.#focused = idAt(event)));
    this.#element.addEventListener("click", (event) => {
      // After a mouse click the arrow keys should move the token again.
      if (event.detail > 0) this.#releaseFocus();
      const maneuver = maneuversOf(token).find(({ id }) => id === idAt(event));
      // Give and Take are meant to be clicked many times.
      if (maneuver && (!isRepeatedClick(event) || ["give", "take"].includes(maneuver.id))) void press(token, maneuver);
    });
    // Foundry leaves keys alone while a button of the HUD has the focus.
    this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && void canvas.tokens?.hud?.close());
  }

  async drawIn(hud: HTMLElement): Promise<void> {
    const maneuvers = maneuversOf(this.token);
    if (maneuvers.length === 0) return;
    const { renderTemplate } = foundry.applications.handlebars;
    const html = await renderTemplate(templatePath("maneuvers/panel"), contextOf(this.token, maneuvers));
    if (panel !== this) return;
    // Redrawing for nothing would swallow a click that is under way.
    if (html !== this.#html) this.#element.innerHTML = this.#html = html;
    if (!hud.contains(this.#element)) hud.append(this.#element);
    this.#element.ariaLabel = localize("FLEETFOOT.Maneuver.Panel", { name: this.token.name });
    this.fit();
    // Foundry may place the HUD only after its render hook.
    requestAnimationFrame(() => this.fit());
    if (this.#focused && document.activeElement === document.body) this.focus();
  }

  focus(): void {
    const buttons = [...this.#element.querySelectorAll("button")];
    (buttons.find(({ dataset }) => dataset.maneuver === this.#focused) ?? buttons.at(0))?.focus();
  }

  #releaseFocus(): void {
    this.#element.querySelector<HTMLElement>(":focus")?.blur();
    this.#focused = undefined;
  }

  /** The HUD grows and shrinks with the map. The panel keeps its size, and stays on the screen. */
  fit(): void {
    const element = this.#element;
    if (!element.isConnected) return;
    element.style.cssText = "";
    element.classList.remove("flipped");
    const scale = element.offsetWidth / element.getBoundingClientRect().width;
    element.style.setProperty("--unzoom", String(scale));
    const { left, top, bottom } = element.getBoundingClientRect();
    const shift = Math.max(MARGIN.edge - top, Math.min(0, innerHeight - MARGIN.edge - bottom));
    element.style.setProperty("--shift", `${shift * scale}px`);
    element.classList.toggle("flipped", left < MARGIN.side);
  }

  remove(): void {
    this.#element.remove();
  }
}

let panel: Panel | undefined;

function showPanel(hud: HTMLElement, token: Token): Promise<void> {
  if (panel?.token !== token) {
    panel?.remove();
    panel = new Panel(token);
  }
  return panel.drawIn(hud);
}

/** Opens the token's HUD with the keyboard on its first maneuver. */
export async function openPanel(token: Token): Promise<void> {
  const hud = canvas.tokens?.hud;
  if (!hud || !token.object) return;
  await (hud as typeof hud & BindableHUD).bind(token.object);
  await showPanel(hud.element, token);
  panel?.focus();
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", ({ object }, element) => void (object && showPanel(element, object.document)));
  Hooks.on("closeTokenHUD", () => void (panel = undefined));
  Hooks.on("canvasPan", () => panel?.fit());
  // A neighbour's change counts too: it may have become someone to help up.
  const redraw = foundry.utils.debounce(() => {
    const element = canvas.tokens?.hud?.element;
    if (element) void panel?.drawIn(element);
  }, 0);
  onFightChange(() => panel && redraw());
}
