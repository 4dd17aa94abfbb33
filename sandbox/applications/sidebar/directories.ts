import { game } from "../../client/game.js";
import type { Document } from "../../documents/document.js";
import { fromUuid } from "../../documents/uuid.js";
import type { Options } from "../api/options.js";
import { h, icon, localize } from "../dom.js";
import type { MenuEntry } from "../ux/context-menu.js";
import { DragDrop, getDragEventData } from "../ux/drag-drop.js";
import { askNameAndType } from "./create-dialog.js";
import { entryList, openEntry, type Entry } from "./entries.js";
import { configureOwnership } from "./ownership-dialog.js";
import { AbstractSidebarTab } from "./sidebar.js";

type Listed = Document & Omit<Entry, "folder"> & { folder?: { name: string } | null };

/** [api DocumentDirectory] */
export class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Options = { classes: ["directory", "flexcol"] };

  get collection(): typeof game.journal {
    return Reflect.get(game, this.tabName);
  }

  get documentName(): string {
    return this.collection.documentName;
  }

  override async _renderHTML(): Promise<Node[]> {
    const label = localize("DOCUMENT.Create", { type: localize(`DOCUMENT.${this.documentName}`) });
    const create = h(
      "button",
      { type: "button", class: "create-entry", "data-action": "createEntry" },
      icon("fa-solid fa-plus"),
      label,
    );
    const entries = (this.collection.contents as Listed[])
      .filter((entry) => entry.testUserPermission(game.user, "LIMITED"))
      .map(({ id, uuid, name, img, folder }) => ({ id, uuid, name, img, folder: folder?.name }));
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, game.user.isGM && create),
      ),
      entryList(entries, this.documentName),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", { hookName });
    const permissions = { drop: () => game.user.isGM };
    new DragDrop({ permissions, callbacks: { drop: (event) => this.#import(event) } }).bind(this.element);
  }

  async #import(event: DragEvent) {
    const { type, uuid = "" } = getDragEventData(event);
    const dropped = type === this.documentName ? await fromUuid(uuid) : null;
    if (dropped?.pack) await this.collection.documentClass.create({ ...dropped.toObject(), folder: null });
  }

  protected entryAt(target: HTMLElement): Document | undefined {
    return this.collection.get(target.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "");
  }

  _getEntryContextOptions(): MenuEntry[] {
    const condition = game.user.isGM;
    const share = (row: HTMLElement) => {
      const entry = this.entryAt(row);
      return entry && configureOwnership(entry);
    };
    return [
      { name: "OWNERSHIP.Configure", icon: "fa-solid fa-lock", condition, callback: share },
      { name: "Delete", icon: "fa-solid fa-trash", condition, callback: (row) => this.entryAt(row)?.deleteDialog() },
    ];
  }

  override async _onClickAction(event: PointerEvent, target: HTMLElement): Promise<void> {
    // A right click is for the context menu alone.
    if (event.button !== 0) return;
    if (target.dataset.action === "activateEntry") return this.activateEntry(target);
    if (target.dataset.action !== "createEntry") return;
    const data = await askNameAndType(
      this.documentName,
      Object.keys(game.system.documentTypes[this.documentName] ?? {}),
    );
    const created = data && (await this.collection.documentClass.create(data));
    await created?.sheet?.render({ force: true });
  }

  protected activateEntry(target: HTMLElement): Promise<void> {
    return openEntry(target);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors" as const;
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items" as const;
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal" as const;
}

/** With no scene navigation, a click views a scene; its sheet is in the context menu. */
export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes" as const;

  #sceneAt(target: HTMLElement) {
    return this.entryAt(target) as Document & Record<"view" | "activate", () => Promise<void>>;
  }

  protected override activateEntry(target: HTMLElement): Promise<void> {
    return this.#sceneAt(target).view();
  }

  override _getEntryContextOptions(): MenuEntry[] {
    return [
      { name: "SCENE.Activate", icon: "fa-solid fa-bullseye", callback: (row) => this.#sceneAt(row).activate() },
      { name: "SCENE.Configure", icon: "fa-solid fa-gears", callback: openEntry },
      ...super._getEntryContextOptions(),
    ];
  }
}
