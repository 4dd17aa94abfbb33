import { parseHTML } from "../dom.js";
import { loadTemplates, renderTemplate } from "../handlebars/templates.js";
import type { ApplicationV2 } from "./application.js";
import type { Context, FormConfiguration, Options, RenderOptions } from "./options.js";

/** [api HandlebarsTemplatePart] */
export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfiguration>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
  details?: [key: string, open: boolean][];
}

export interface HandlebarsApplication {
  readonly parts: Record<string, HTMLElement>;
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context>;
  _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

const within = (part: HTMLElement, selector: string) => (selector ? part.querySelector(selector) : part);

/** Foundry finds the focused control again by its id or its name, and by nothing else. */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused && name ? `${focused.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

/** [api HandlebarsApplicationMixin] */
export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(
  base: Base,
): Omit<Base, "prototype"> & {
  PARTS: Record<string, Part>;
  new (options?: Options): InstanceType<Base> & HandlebarsApplication;
} {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts() {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return Object.fromEntries(
        Object.entries((this.constructor as typeof HandlebarsApplication).PARTS).map(([id, part]) => [id, { ...part }]),
      );
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions) {
      await loadTemplates(
        Object.values(this.#descriptors).flatMap((part) => [part.template, ...(part.templates ?? [])]),
      );
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = this.#parse(id, part, html);
      }
      return rendered;
    }

    #parse(id: string, part: Part, html: string): HTMLElement {
      const parsed = parseHTML(part.root ? `<div>${html}</div>` : html);
      // A detached window's parts are made by its own document. [issue 14167]
      const { ownerDocument } = this.element;
      const nodes = (ownerDocument === document ? parsed : ownerDocument.importNode(parsed, true)).children;
      if (nodes.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
      const element = nodes[0] as HTMLElement;
      element.dataset.applicationPart = id;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState) {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => {
        const element = within(prior, selector);
        return [selector, element?.scrollTop ?? 0, element?.scrollLeft ?? 0];
      });
      const details = prior.querySelectorAll<HTMLDetailsElement>("details[data-sync]");
      state.details = [...details].map(({ dataset, open }) => [dataset.sync ?? "", open]);
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState) {
      for (const [key, open] of state.details ?? []) {
        fresh.querySelector(`details[data-sync="${key}"]`)?.toggleAttribute("open", open);
      }
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions) {
      for (const [selector, config] of Object.entries(this.#descriptors[id].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
  }
  return HandlebarsApplication as never;
}
