import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { CHECK_COUNT, reportOf, type Result, runSelfCheck, summaryOf } from "./run.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const ICONS = { passed: "fa-check", failed: "fa-xmark", untried: "fa-minus" };

/** A run outlives the window, so that closing it loses nothing and cannot start a second. */
const run = { results: [] as Result[], isUnderWay: false };

export class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fleetfoot-self-check",
    classes: ["ff-self-check"],
    window: { title: "FLEETFOOT.SelfCheck.Title", icon: "fa-solid fa-stethoscope" },
    position: { width: 620, top: 60 },
    actions: { start: SelfCheckWindow.#start, copy: SelfCheckWindow.#copy },
  };

  static override PARTS = { body: { template: templatePath("self-check/window"), scrollable: [".results"] } };

  static async #start(this: SelfCheckWindow): Promise<void> {
    if (run.isUnderWay) return;
    // The fight's steps are taken on the active GM's client, where the checks could not follow them.
    if (!game.user.isActiveGM) return notify("warn", localize("FLEETFOOT.SelfCheck.OnlyActiveGM"));
    const show = () => void foundry.applications.instances.get(this.id)?.render();
    Object.assign(run, { results: [], isUnderWay: true });
    show();
    await runSelfCheck((result) => (run.results.push(result), show()));
    run.isUnderWay = false;
    show();
  }

  static async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(run.results));
    notify("info", localize("FLEETFOOT.SelfCheck.Copied"));
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    const { results, isUnderWay } = run;
    const failedFirst = results.toSorted((a, b) => Number(b.verdict === "failed") - Number(a.verdict === "failed"));
    return Object.assign(await super._prepareContext(options), {
      isUnderWay,
      total: CHECK_COUNT,
      summary: summaryOf(results),
      report: !isUnderWay && results.length > 0 && reportOf(results),
      results: failedFirst.map((result) => ({
        ...result,
        icon: ICONS[result.verdict],
        title: localize(`FLEETFOOT.SelfCheck.Item.${result.id}`),
        verdictName: localize(`FLEETFOOT.SelfCheck.Verdict.${result.verdict}`),
        fault: result.verdict === "failed" && result.detail,
      })),
    });
  }
}
