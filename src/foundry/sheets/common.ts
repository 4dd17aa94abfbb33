import { roundsLeftOf } from "../data/statuses.js";
import { assetPath, templatePath } from "../host/system.js";
import { localize } from "../host/text.js";

type Holder = Actor.Implementation | Item.Implementation;

export const FIELD_TEMPLATES = [templatePath("actors/field"), templatePath("actors/input")];

export const ROW_TEMPLATES = [templatePath("actors/row-controls")];

/** The parts that actor and item sheets share. */
export const COMMON_PARTS = {
  tabs: { template: templatePath("actors/tabs") },
  details: {
    template: templatePath("actors/details"),
    templates: [...FIELD_TEMPLATES, templatePath("items/consequences")],
    scrollable: [""],
  },
  effects: { template: templatePath("actors/effects"), templates: ROW_TEMPLATES, scrollable: [""] },
  notes: { template: templatePath("actors/notes"), scrollable: [""] },
};

export const COMMON_OPTIONS = { form: { submitOnChange: true }, window: { resizable: true } };

/** The item or effect on whose row a button is. */
export async function documentOfRow(
  button: HTMLElement,
): Promise<Item.Implementation | ActiveEffect.Implementation | null> {
  const found = await foundry.utils.fromUuid(button.closest<HTMLElement>("[data-row]")?.dataset.row);
  return found instanceof Item || found instanceof ActiveEffect ? found : null;
}

export const COMMON_ACTIONS = {
  async openRow(_event: Event, button: HTMLElement): Promise<void> {
    const sheet = (await documentOfRow(button))?.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  },
  async deleteRow(_event: Event, button: HTMLElement): Promise<void> {
    const found = await documentOfRow(button);
    const isBareStatus = found instanceof ActiveEffect && found.statuses.size > 0;
    await (isBareStatus ? found.delete() : found?.deleteDialog());
  },
  async toggleEffect(_event: Event, button: HTMLElement): Promise<void> {
    const effect = await documentOfRow(button);
    if (effect instanceof ActiveEffect) await effect.update({ disabled: !effect.disabled });
  },
  async addEffect(this: { document: Holder }): Promise<void> {
    const data = { name: localize("FLEETFOOT.Effect.New"), img: assetPath("documents/feature.svg") };
    await ActiveEffect.implementation.create(data, { parent: this.document, renderSheet: true });
  },
};

function effectNote(effect: ActiveEffect.Implementation, holder: Holder): string | undefined {
  const rounds = roundsLeftOf(effect);
  if (rounds === 0) return localize("FLEETFOOT.Effect.LastTurn");
  if (rounds !== undefined) return localize("FLEETFOOT.Effect.TurnsLeft", { rounds });
  return effect.parent === holder ? undefined : effect.parent?.name;
}

export function effectRows(holder: Holder): object[] {
  const effects = holder instanceof Actor ? [...holder.allApplicableEffects()] : holder.effects.contents;
  return effects.map((effect) => ({
    id: effect.id,
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    note: effectNote(effect, holder),
    isOn: !effect.disabled,
    isActive: effect.active,
  }));
}

/** The context of the rich-text editor for one field. */
export async function editorOf(holder: Holder, name: string): Promise<object> {
  const value = String(foundry.utils.getProperty(holder._source, name));
  const options = { relativeTo: holder, secrets: holder.isOwner };
  return { name, value, html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options) };
}
