import { game } from "../client/game.js";
import { Hooks } from "../client/hooks.js";
import { generation, isOn } from "../client/session.js";
import { BASE_DOCUMENT_TYPE, CHAT_MESSAGE_STYLES } from "../common/constants.js";
import { escapeHTML, getProperty, type Source } from "../common/utils.js";
import * as fields from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import type { ActorToken } from "./actor-token.js";
import type { Actor } from "./actor.js";
import { Document } from "./document.js";
import { identityFields, typeFields } from "./schema.js";
import type { User } from "./user.js";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

type TokenObject = { document: ActorToken };

export const controlledToken = (): TokenObject | undefined =>
  getProperty(globalThis, "canvas.tokens.controlled.0") as TokenObject | undefined;

/** Version 13 has roll modes, and 14 message modes. [dnd5e module/dice/basic-roll.mjs] */
export const MODES =
  generation === 13
    ? { setting: "rollMode", method: "applyRollMode", names: ["publicroll", "gmroll", "blindroll", "selfroll"] }
    : { setting: "messageMode", method: "applyMode", names: ["public", "gm", "blind", "self"] };

function applyMode(data: Source, given?: unknown): Source {
  const mode = String(!given || given === "roll" ? game.settings.get("core", MODES.setting) : given);
  if (!MODES.names.includes(mode)) throw new Error(`"${mode}" is not a ${MODES.setting}.`);
  const [open, , blind, self] = MODES.names;
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const listeners = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : gms;
  return Object.assign(data, {
    whisper: mode === open ? [] : mode === self ? [game.userId] : listeners,
    blind: mode === blind,
  });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static {
    Object.assign(this, { [MODES.method]: applyMode });
  }

  static override defineSchema(): fields.DataSchema {
    const id = () => new fields.DocumentIdField();
    return {
      ...identityFields(),
      ...typeFields(this, BASE_DOCUMENT_TYPE),
      style: new fields.NumberField({ required: true, choices: Object.values(CHAT_MESSAGE_STYLES), initial: 0 }),
      author: new fields.ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId }),
      timestamp: new fields.NumberField({ required: true, initial: Date.now }),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(id()),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new fields.JSONField()),
      sound: new fields.FilePathField(),
    };
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: ActorToken | TokenObject | null; alias?: string } = {}): Speaker {
    const found =
      token ?? (actor ? (actor.token ?? (actor.getActiveTokens()[0] as TokenObject | undefined)) : controlledToken());
    const document = found && "document" in found ? found.document : found;
    const speaker = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? game.scenes.viewed)?.id ?? null,
      token: document?.id ?? null,
      actor: speaker?.id ?? null,
      alias: alias ?? (document ?? speaker ?? game.user).name,
    };
  }

  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((data) => Roll.fromData(data));
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a whispered roll was made, though not what it was. [api ChatMessage#visible] */
  override get visible(): boolean {
    if (isOn("breakWhispers")) return true;
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override async _preCreate(data: Source, options: Source, user: User): Promise<unknown> {
    const mode = options[MODES.setting];
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }

  /** A roll's own markup is shown unless the content brings some. */
  async #renderContent(): Promise<string> {
    if (!this.isRoll || (this.isContentVisible && this.content.includes("<"))) return this.content;
    return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !this.isContentVisible })))).join("");
  }

  async renderHTML(): Promise<HTMLElement> {
    const html = document.createElement("li");
    html.className = `chat-message message flexcol${this.whisper.length > 0 ? " whisper" : ""}${this.blind ? " blind" : ""}`;
    html.dataset.messageId = this.id;
    const listeners = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
    html.innerHTML = `<header class="message-header flexrow">
        <h4 class="message-sender">${escapeHTML(this.isContentVisible ? this.alias : this.author?.name)}</h4>
        <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
        ${listeners && `<span class="whisper-to">To: ${escapeHTML(listeners)}</span>`}
        ${this.flavor && this.isContentVisible ? `<span class="flavor-text">${this.flavor}</span>` : ""}
      </header>
      <div class="message-content">${await this.#renderContent()}</div>`;
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(false), user: game.user });
    return html;
  }
}
