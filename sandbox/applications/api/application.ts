import { Hooks } from "../../client/hooks.js";
import { generation } from "../../client/session.js";
import { h, localize } from "../dom.js";
import { ui } from "../ui.js";
import { ContextMenu, showMenu, type MenuEntry, type MenuOptions } from "../ux/context-menu.js";
import { FormDataExtended } from "../ux/form-data.js";
import { openDetachedWindow } from "./detached.js";
import { buildFrame, place, type Frame } from "./frame.js";
import { BASE_OPTIONS, mergeOptions } from "./options.js";
import type * as App from "./options.js";
import { describeTabs, showTab } from "./tabs.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

/** `foundry.applications.instances`: every application that is on the page, by id. */
export const instances = new Map<string, ApplicationV2>();

let lastId = 0;
let topLayer = 100;

/** [api ApplicationV2] */
export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, App.TabsConfiguration> = {};
  static DEFAULT_OPTIONS = BASE_OPTIONS;

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  readonly options: Readonly<App.Configuration>;
  readonly position: App.Position;
  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #element?: HTMLElement;
  #frame?: Frame;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: App.Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options: App.Options): App.Configuration {
    const layers = [...(this.constructor as typeof ApplicationV2).inheritanceChain()]
      .filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"))
      .map((each) => each.DEFAULT_OPTIONS);
    const merged = [...layers.reverse(), options].reduce(mergeOptions, {}) as App.Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Undefined while the application is not on the page, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: boolean | App.RenderOptions = {}, more: App.RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: App.Context = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._removeElement(this.#element);
      instances.delete(this.id);
      this.#element = this.#frame = undefined;
      this.#state = STATES.CLOSED;
      if (ui.activeWindow === this) ui.activeWindow = null;
      this._onClose(options);
      this.#announce("close");
    });
  }

  #inTurn(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: App.RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn((error as Error).message);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    const element = (this.#element ??= await this._renderFrame(options));
    if (options.isFirstRender) this._attachFrameListeners();
    this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? element, options);
    if (options.isFirstRender) this._insertElement(element);
    instances.set(this.id, this);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...details);
  }

  _canRender(_options: App.RenderOptions): false | undefined {
    return undefined;
  }

  _configureRenderOptions(options: App.RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [group] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }

  async _prepareContext(_options: App.RenderOptions): Promise<App.Context> {
    const groups = Object.keys(this.#class.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group: string): App.TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, App.Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, _options: App.Context = {}): void {
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  async _renderFrame(_options: App.RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(element, this.options.window, (to) => this.setPosition(to));
    return element;
  }

  _updateFrame({ window = {} }: App.RenderOptions): void {
    if (!this.#frame) return;
    if (window.title !== undefined) this.#frame.title.textContent = window.title;
    if (window.icon) this.#frame.icon.className = `window-icon fa-fw ${window.icon}`;
    this.#frame.controls.hidden = this.#controls().length === 0;
  }

  _getHeaderControls(): App.HeaderControl[] {
    return [...this.options.window.controls];
  }

  #controls(): App.HeaderControl[] {
    const isShown = ({ visible = true }: App.HeaderControl) =>
      typeof visible === "function" ? visible.call(this) : visible;
    return this._getHeaderControls().filter(isShown);
  }

  async _renderHTML(_context: App.Context, _options: App.RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it has no _renderHTML.`);
  }

  /** Suits the sandbox's own applications, whose `_renderHTML` gives a list of nodes. */
  _replaceHTML(result: unknown, content: HTMLElement, _options: App.RenderOptions): void {
    content.replaceChildren(...(result as Node[]));
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  setPosition(position: App.Position = {}): App.Position | undefined {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, this._updatePosition({ ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position: App.Position): App.Position {
    return place(this.element, position);
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** The window is held to its header's height, and only styles hide its content. [dnd5e less/v2/character.less] */
  async minimize(): Promise<void> {
    if (!this.#frame || Reflect.get(this.options.window, "minimizable") === false) return;
    this.element.style.maxHeight = `${this.#frame.header.offsetHeight}px`;
    this.element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.element.style.maxHeight = "";
    this.element.classList.remove("minimized");
  }

  bringToFront(): void {
    if (!this.hasFrame) return;
    this.element.style.zIndex = String((this.position.zIndex = ++topLayer));
    ui.activeWindow = this;
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.#element && this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) {
      element.addEventListener(type, (event) => {
        const target = (event.target as Element).closest<HTMLElement>("[data-action]");
        if (target) this.#act(target.dataset.action ?? "", event as PointerEvent, target);
      });
    }
    this.#frame?.header.addEventListener("dblclick", (event) => {
      if (!(event.target as Element).closest("button")) void (this.minimized ? this.maximize() : this.minimize());
    });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(name: string, event: PointerEvent, target: HTMLElement): unknown {
    const action = this.options.actions[name];
    if (name === "close") return this.close();
    if (name === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "", { event });
    if (name === "toggleControls") {
      const entry = (control: App.HeaderControl): MenuEntry => ({
        name: control.label,
        icon: control.icon,
        callback: () => this.#act(control.action, event, target),
      });
      return showMenu(this.#controls().map(entry), target);
    }
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && Reflect.apply(handler, this, [event, target]);
  }

  _createContextMenu(
    entries: () => MenuEntry[],
    selector: string,
    {
      container = this.element,
      hookName,
      ...options
    }: MenuOptions & { container?: HTMLElement; hookName?: string } = {},
  ): ContextMenu {
    const items = entries.call(this);
    if (hookName) Hooks.callAll(hookName, this, items);
    return new ContextMenu(container, selector, items, { jQuery: false, ...options });
  }

  _onChangeForm(config: App.FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: App.FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      if (config.handler) await Reflect.apply(config.handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: App.Context = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }

  async _preFirstRender(_context: App.Context, _options: App.RenderOptions): Promise<void> {}
  async _preRender(_context: App.Context, _options: App.RenderOptions): Promise<void> {}
  async _onFirstRender(_context: App.Context, _options: App.RenderOptions): Promise<void> {}
  async _onRender(_context: App.Context, _options: App.RenderOptions): Promise<void> {}
  async _postRender(_context: App.Context, _options: App.RenderOptions): Promise<void> {}
  async _preClose(_options: App.Context): Promise<void> {}
  _onClose(_options: App.Context): void {}
  _onPosition(_position: App.Position): void {}
  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}
}

if (generation >= 14) {
  Object.assign(ApplicationV2.prototype, {
    /** [issues 13132, 14418] */
    async detachWindow(this: ApplicationV2) {
      const view = openDetachedWindow(this.element);
      this.addEventListener("close", () => view.close(), { once: true });
      await this.render({ position: { left: 0, top: 0 } });
    },
  });
}
