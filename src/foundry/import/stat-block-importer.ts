import { checkFileSize } from "../../core/import/file-size.js";
import { InputError, parseStatBlocks, type StatBlock } from "../../core/index.js";
import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { createNpcs } from "./npcs.js";
import { previewOf } from "./preview.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const TYPING_PAUSE_MS = 200;

/** Takes pasted text or files, shows what it understood, and makes the NPCs that the GM keeps ticked. */
export class StatBlockImporter extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-stat-blocks",
    tag: "form",
    classes: ["ff-importer"],
    window: { title: "FLEETFOOT.StatBlocks.Title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 860, height: 620 },
    form: { handler: StatBlockImporter.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = {
    source: { template: templatePath("import/source") },
    preview: { template: templatePath("import/preview") },
    footer: { template: templatePath("import/footer") },
  };

  #blocks: StatBlock[] = [];
  #problem = "";
  #isCreating = false;

  static async #onSubmit(this: StatBlockImporter): Promise<void> {
    const ticked = this.element.querySelectorAll<HTMLInputElement>("input[name=creature]:checked");
    const blocks = [...ticked].map(({ value }) => this.#blocks[Number(value)]);
    if (blocks.length === 0) return notify("warn", localize("FLEETFOOT.StatBlocks.NoneChosen"));
    if (!this.#isCreating) await this.#create(blocks);
  }

  async #create(blocks: StatBlock[]): Promise<void> {
    await this.#setCreating(true);
    try {
      await createNpcs(blocks, (made) => {
        this.element?.querySelector("progress")?.setAttribute("value", String(made / blocks.length));
      });
      notify("info", localize("FLEETFOOT.StatBlocks.Done", { count: blocks.length }));
      await this.close();
    } catch (error) {
      notify("error", localize("FLEETFOOT.StatBlocks.Failed", { reason: (error as Error).message }));
      await this.#setCreating(false);
    }
  }

  async #setCreating(isCreating: boolean): Promise<void> {
    this.#isCreating = isCreating;
    await this.render({ parts: ["footer"] });
  }

  async #preview(read: () => string | Promise<string>): Promise<void> {
    try {
      const text = await read();
      [this.#blocks, this.#problem] = [text.trim() ? parseStatBlocks(text) : [], ""];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      [this.#blocks, this.#problem] = [[], error.message];
    }
    await this.render({ parts: ["preview", "footer"] });
  }

  /** The text box is drawn once. Detaching the window or opening it again would otherwise lose its text and listeners. */
  protected override _configureRenderOptions(options: { parts?: string[]; isFirstRender?: boolean }): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "source");
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    return Object.assign(await super._prepareContext(options), {
      creatures: this.#blocks.map(previewOf),
      isSingle: this.#blocks.length === 1,
      problem: this.#problem,
      isCreating: this.#isCreating,
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const [textarea] = this.element.getElementsByTagName("textarea");
    const picker = this.element.querySelector<HTMLInputElement>("input[type=file]");

    const load = (files: File[]) =>
      this.#preview(async () => {
        checkFileSize("statBlocks", new Blob(files).size);
        // The text stays out of the box, which takes seconds to lay out a whole book.
        textarea.value = "";
        return (await Promise.all(files.map((file) => file.text()))).join("\n\n");
      });

    textarea.addEventListener(
      "input",
      foundry.utils.debounce(() => this.#preview(() => textarea.value), TYPING_PAUSE_MS),
    );
    picker?.addEventListener("change", () => picker.files?.length && load([...picker.files]));
    // The page allows files to be dropped, but a detached window is not on the page.
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void load([...event.dataTransfer.files]);
    });
    textarea.focus();
  }
}

export function openStatBlockImporter(): void {
  const open = foundry.applications.instances.get(StatBlockImporter.DEFAULT_OPTIONS.id);
  void (open ?? new StatBlockImporter()).render({ force: true });
}
