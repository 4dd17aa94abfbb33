import { tokenOf } from "../data/tokens.js";
import { DATA_VERSION, SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { applyChosenVisibility } from "../host/versions.js";
import { drawCard, type CardView } from "./card-view.js";

export type { CardButton, CardRow, CardView } from "./card-view.js";

declare global {
  interface FlagConfig {
    ChatMessage: { [SYSTEM_ID]: { version: number; kind: string; data: object } };
  }
}

export interface PostOptions {
  actor?: Actor.Implementation | null;
  token?: TokenDocument.Implementation | null;
  /** Evaluated rolls, for the sound and for modules that animate dice. */
  rolls?: foundry.dice.Roll[];
  gmOnly?: boolean;
}

type Changes<Data> = { [Key in keyof Data]?: Changes<Data[Key]> };

export interface Card<Data> {
  post(data: Data, options?: PostOptions): Promise<ChatMessage.Implementation | undefined>;
  /** The message's data, if it is a card of this kind. */
  read(message: ChatMessage.Implementation | undefined): Data | undefined;
  /** Merges into the data. Only the message's author and the GM may. */
  update(message: ChatMessage.Implementation, changes: Changes<Data>): Promise<void>;
}

const viewers = new Map<string, (message: ChatMessage.Implementation) => CardView | undefined>();

async function post(kind: string, data: object, options: PostOptions) {
  const { actor = options.token?.actor, rolls = [] } = options;
  const token = options.token ?? (actor && tokenOf(actor));
  const message: ChatMessage.CreateData = {
    speaker: actor || token ? ChatMessage.getSpeaker({ actor, token }) : { alias: game.system.title },
    // Foundry draws a message's rolls itself unless its content has an element.
    content: `<p>${localize("FLEETFOOT.Card.Placeholder")}</p>`,
    flags: { [SYSTEM_ID]: { version: DATA_VERSION, kind, data } },
  };
  if (options.gmOnly || token?.hidden) {
    // Without its rolls, since Foundry tells everyone that a whispered roll was made.
    message.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  } else if (rolls.length > 0) {
    Object.assign(message, { rolls, sound: CONFIG.sounds.dice });
    applyChosenVisibility(message);
  }
  return ChatMessage.implementation.create(message);
}

/** A kind of chat card. Its message stores only data, from which each client draws what its user may see and do. */
export function defineCard<Data extends object>(
  kind: string,
  view: (data: Data, message: ChatMessage.Implementation) => CardView,
): Card<Data> {
  const read: Card<Data>["read"] = (message) => {
    const stored = message?.flags[SYSTEM_ID];
    return stored?.kind === kind ? (stored.data as Data) : undefined;
  };
  viewers.set(kind, (message) => {
    const data = read(message);
    return data && view(data, message);
  });
  return {
    read,
    post: (data, options = {}) => post(kind, data, options),
    async update(message, data) {
      await message.update({ flags: { [SYSTEM_ID]: { data } } });
    },
  };
}

/** An update replaces the message's element, so the keyboard is put back on the row that it was on. */
function keepFocus(messageId: string | null, card: HTMLElement): void {
  const row = document.activeElement?.closest(`[data-message-id="${messageId}"] .ff-card-row`);
  if (!row?.parentElement) return;
  const successor = card.children[[...row.parentElement.children].indexOf(row)]?.querySelector("button");
  requestAnimationFrame(() => successor?.focus());
}

export function registerCards(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const view = message.isContentVisible && viewers.get(message.flags[SYSTEM_ID]?.kind ?? "")?.(message);
    if (!view) return;
    const card = drawCard(view);
    keepFocus(message.id, card);
    html.querySelector(".message-content")?.replaceChildren(card);
  });
}
