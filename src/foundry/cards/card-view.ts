import type { Card, FightCommand } from "../../core/index.js";
import { request } from "../fight/perform.js";
import type { Seat } from "../fight/store.js";
import { isRepeatedClick } from "../host/clicks.js";

/** A card as its history has it now, which may be ahead of its message. */
export interface Live {
  readonly seat: Seat;
  readonly card: Card;
}

/** Has these commands done, by the creature `who` if they are one's own. */
export const answer = ({ seat }: Live, commands: FightCommand[], who?: string): Promise<unknown> =>
  request(seat, { who, commands });

export type Tone = "plain" | "good" | "warn" | "bad" | "magic" | "accent";

export interface CardButton {
  label: string;
  /** Font Awesome classes. */
  icon?: string;
  /** Without one it only says what has been done, and keeps the next button from moving under the pointer. */
  onClick?(event: MouseEvent): unknown;
}

export interface CardRow {
  text: string;
  /** Smaller, under the text: the working of a roll. */
  detail?: string;
  /** A second such line. */
  note?: string;
  /** Small buttons that show only their icons. */
  tools?: CardButton[];
  total?: number;
  verdict?: { text: string; tone: Tone };
  buttons?: CardButton[];
  /** Each button has the same place whether or not the other is there. */
  keepsPlaces?: boolean;
}

/** A card as one user sees it. Every string is shown as plain text. */
export interface CardView {
  title: string;
  subtitle?: string;
  img?: string;
  description?: string;
  rows: CardRow[];
}

type Child = Node | string | false | undefined;

// Built by hand because Foundry does not await the hook that draws a message, and templates render asynchronously.
function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

function drawButton({ label, icon, onClick }: CardButton, row: CardRow): HTMLElement {
  const picture = icon !== undefined && Object.assign(element("i", icon), { ariaHidden: "true" });
  const button = Object.assign(element("button", "ff-button", picture, label), { type: "button" });
  button.setAttribute("aria-description", row.text);
  if (!onClick) return Object.assign(button, { disabled: true });
  button.addEventListener("click", async (event) => {
    if (button.ariaDisabled === "true" || isRepeatedClick(event)) return;
    button.ariaDisabled = "true";
    try {
      await onClick(event);
    } finally {
      button.ariaDisabled = null;
    }
  });
  return button;
}

function drawTool(tool: CardButton, row: CardRow): HTMLElement {
  const button = Object.assign(drawButton({ ...tool, label: "" }, row), { ariaLabel: tool.label });
  button.dataset.tooltipText = tool.label;
  button.classList.add("quiet");
  return button;
}

function drawRow(row: CardRow): HTMLElement {
  const { text, detail, note, tools = [], total, verdict, buttons = [], keepsPlaces } = row;
  return element(
    "div",
    "ff-card-row",
    total !== undefined && element("strong", "total", String(total)),
    element(
      "div",
      "text",
      element("span", "name", text),
      ...[detail, note].map((line) => !!line && element("small", "detail", line)),
    ),
    verdict && element("span", `ff-chip ${verdict.tone}`, verdict.text),
    buttons.length > 0 &&
      element("div", keepsPlaces ? "buttons steady" : "buttons", ...buttons.map((button) => drawButton(button, row))),
    tools.length > 0 && element("div", "tools", ...tools.map((tool) => drawTool(tool, row))),
  );
}

export function drawCard({ title, subtitle, img, description, rows }: CardView): HTMLElement {
  const heading = element(
    "div",
    "ff-card-heading",
    !!img && Object.assign(element("img", "icon"), { src: img, alt: "" }),
    element("div", "text", element("strong", "title", title), !!subtitle && element("small", "detail", subtitle)),
  );
  return element(
    "div",
    "ff-card",
    heading,
    !!description && element("p", "ff-card-description", description),
    ...rows.map(drawRow),
  );
}
