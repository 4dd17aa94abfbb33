import { canForecast, type Forecast, USUAL_FIGHTS } from "../../core/index.js";
import { runForecast } from "../fight/forecasting.js";
import { seatAt } from "../fight/store.js";
import { templatePath } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { markDrops } from "./drop-marks.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const ID = "fleetfoot-forecast";

function resultContext(combat: Combat.Implementation, result: Forecast): object {
  const { fights, wins, draws, margin, rounds, drops, unplayed } = result;
  const { table } = seatAt(combat).client.now;
  const nameOf = (id: string) => table.pieceOf(id)?.name ?? "";
  const percentOf = (count: number) => Math.round((100 * count) / fights);
  // Rounded so that the shares of the wins make 100.
  const share = (label: string, count: number, tone: string, before = 0) => ({
    ...{ label, tone },
    percent: percentOf(before + count) - percentOf(before),
  });
  // A mob's items are listed once.
  const items = Map.groupBy(unplayed, ({ name }) => name);
  return {
    summary: localize("FLEETFOOT.Forecast.Margin", { fights, margin: Math.ceil(100 * margin) }),
    wins: [
      share(localize("FLEETFOOT.Forecast.Wins.friendly"), wins.friendly, "good"),
      share(localize("FLEETFOOT.Forecast.Wins.hostile"), wins.hostile, "bad", wins.friendly),
      ...(draws > 0 ? [share(localize("FLEETFOOT.Forecast.Wins.nobody"), draws, "warn", fights - draws)] : []),
    ],
    rounds: rounds.map((count, index) => ({
      round: index + 1,
      height: Math.round((100 * count) / Math.max(...rounds)),
      hint: localize("FLEETFOOT.Forecast.Round", { round: index + 1, count, fights }),
    })),
    drops: Object.entries(drops).map(([id, count]) => share(nameOf(id), count, "bad")),
    unplayed: [...items].map(([name, [{ who }, ...others]]) =>
      others.length > 0 ? name : localize("FLEETFOOT.Consequence.Detailed", { name, details: nameOf(who) }),
    ),
  };
}

class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["ff-forecast"],
    window: { title: "FLEETFOOT.Forecast.Title", icon: "fa-solid fa-chart-simple" },
    position: { width: 400, top: 70, left: 120 },
    actions: { again: ForecastWindow.#again, cancel: ForecastWindow.#cancel },
  };

  static override PARTS = { body: { template: templatePath("forecast/window") } };

  #combat: Combat.Implementation | undefined;
  #result: object | undefined;
  /** The run under way. One that finds another here stops. */
  #run: object | undefined;

  async start(combat: Combat.Implementation): Promise<void> {
    if (!canForecast(seatAt(combat).client.now)) return notify("warn", localize("FLEETFOOT.Forecast.NoSides"));
    const run = (this.#run = {});
    [this.#combat, this.#result] = [combat, undefined];
    markDrops();
    await this.render({ force: true });
    const result = await runForecast(combat, {}, (done) => {
      this.element?.querySelector("progress")?.setAttribute("value", `${done}`);
      return this.#run === run;
    }).finally(() => this.#run === run && (this.#run = undefined));
    if (!result || !this.rendered || this.#run) return;
    this.#result = resultContext(combat, result);
    markDrops(combat, result);
    await this.render();
  }

  static async #again(this: ForecastWindow): Promise<void> {
    if (this.#combat && !this.#run) await this.start(this.#combat);
  }

  static async #cancel(this: ForecastWindow): Promise<void> {
    await this.close();
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<RenderContext> {
    return Object.assign(await super._prepareContext(options), { fights: USUAL_FIGHTS, result: this.#result });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#run = undefined;
    markDrops();
  }
}

export function openForecast(combat: Combat.Implementation): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  return (open instanceof ForecastWindow ? open : new ForecastWindow()).start(combat);
}
