import { checkFileSize, InputError, parseStatBlocks, type StatBlock } from "../../core/index.js";
import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { type Catalogue, loadCatalogue } from "./compendia.js";
import { withoutMisfits } from "./misfits.js";
import { createNpcs } from "./npcs.js";
import { previewOf } from "./preview.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const TYPING_PAUSE_MS = 200;

/** What was read, and why anything was not. */
interface Found {
  blocks: StatBlock[];
  problems: string[];
}

function attempt(read: () => StatBlock[]): Found {
  try {
    return { blocks: read(), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { blocks: [], problems: [error.message] };
  }
}

/** Each file is read by itself, since an exported actor is one file of JSON. One that fails does not stop the rest. */
async function readFiles(files: File[]): Promise<Found> {
  const size = attempt(() => (checkFileSize("statBlocks", new Blob(files).size), []));
  if (size.problems.length > 0) return size;
  const texts = await Promise.all(files.map((file) => file.text()));
  const found = texts.map((text) => attempt(() => parseStatBlocks(text)));
  return {
    blocks: found.flatMap(({ blocks }) => blocks),
    problems: found.flatMap(({ problems }, index) =>
      problems.map((reason) => localize("FLEETFOOT.StatBlocks.InFile", { file: files[index].name, reason })),
    ),
  };
}

/** Which of the new blocks were unticked before the text changed. One is known by its name, or if that was edited, by its place. */
function carriedOver(unticked: Set<number>, before: StatBlock[], after: StatBlock[]): Set<number> {
  const keysOf = (blocks: StatBlock[]) => {
    const counts = new Map<string, number>();
    return blocks.map(({ name }) => `${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)} ${name}`);
  };
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const [places, kept] = [new Map(oldKeys.map((key, index) => [key, index])), new Set(newKeys)];
  const wasRenamed = (index: number) => before.length === after.length && !kept.has(oldKeys[index]);
  const placeBefore = (key: string, index: number) => places.get(key) ?? (wasRenamed(index) ? index : -1);
  return new Set(newKeys.flatMap((key, index) => (unticked.has(placeBefore(key, index)) ? index : [])));
}

/** Takes pasted text or files, shows what it understood, and makes the NPCs that the GM keeps ticked. */
class StatBlockImporter extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-stat-blocks",
    tag: "form",
    classes: ["ff-importer"],
    window: { title: "FLEETFOOT.StatBlocks.Title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 860, height: 620 },
    form: { handler: StatBlockImporter.#onSubmit, closeOnSubmit: false },
    actions: { tickAll: StatBlockImporter.#onTickAll, tickNone: StatBlockImporter.#onTickNone },
  };

  static override PARTS = {
    source: { template: templatePath("import/source") },
    preview: { template: templatePath("import/preview"), scrollable: [""] },
    footer: { template: templatePath("import/footer") },
  };

  #blocks: StatBlock[] = [];
  /** The last blocks that were found, and which of them are unticked. Both outlast text that has none. */
  #listed: StatBlock[] = [];
  #unticked = new Set<number>();
  #catalogue?: Catalogue;
  #problems: string[] = [];
  #isCreating = false;

  static async #onSubmit(this: StatBlockImporter): Promise<void> {
    const blocks = this.#blocks.filter((_, index) => !this.#unticked.has(index));
    if (blocks.length === 0) return notify("warn", localize("FLEETFOOT.StatBlocks.NoneChosen"));
    if (!this.#isCreating) await this.#create(blocks);
  }

  static #onTickAll(this: StatBlockImporter): void {
    this.#tickEvery(true);
  }

  static #onTickNone(this: StatBlockImporter): void {
    this.#tickEvery(false);
  }

  #tickEvery(isTicked: boolean): void {
    this.#unticked = new Set(isTicked ? [] : this.#blocks.keys());
    for (const box of this.element.querySelectorAll<HTMLInputElement>("input[name=creature]")) box.checked = isTicked;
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

  async #preview(found: Found): Promise<void> {
    const { blocks, misfits } = withoutMisfits(found.blocks);
    [this.#blocks, this.#problems] = [blocks, [...found.problems, ...misfits]];
    if (blocks.length > 0) [this.#unticked, this.#listed] = [carriedOver(this.#unticked, this.#listed, blocks), blocks];
    await this.render({ parts: ["preview", "footer"] });
  }

  /** The text box is drawn once. Detaching the window or opening it again would otherwise lose its text and listeners. */
  protected override _configureRenderOptions(options: { parts?: string[]; isFirstRender?: boolean }): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "source");
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    const catalogue = (this.#catalogue ??= await loadCatalogue());
    return Object.assign(await super._prepareContext(options), {
      creatures: this.#blocks.map((block, index) => ({
        ...previewOf(block, catalogue),
        isTicked: !this.#unticked.has(index),
      })),
      isSingle: this.#blocks.length === 1,
      problems: this.#problems,
      isCreating: this.#isCreating,
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const [textarea] = this.element.getElementsByTagName("textarea");
    const picker = this.element.querySelector<HTMLInputElement>("input[type=file]");

    const load = async (files: File[]) => {
      const found = await readFiles(files);
      // The text stays out of the box, which takes seconds to lay out a whole book.
      if (found.blocks.length > 0) textarea.value = "";
      await this.#preview(found);
    };

    textarea.addEventListener(
      "input",
      foundry.utils.debounce(
        () => this.#preview(attempt(() => (textarea.value.trim() ? parseStatBlocks(textarea.value) : []))),
        TYPING_PAUSE_MS,
      ),
    );
    this.element.addEventListener("change", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "creature") this.#unticked[checked ? "delete" : "add"](Number(value));
    });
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
