import { game } from "../../client/game.js";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.js";
import type { Document } from "../../documents/document.js";
import { DialogV2 } from "../api/dialog.js";
import { h, localize } from "../dom.js";
import { createFormGroup, createSelectInput } from "../fields/inputs.js";

type Ownership = Record<string, number>;

const LEVELS = (["NONE", "LIMITED", "OBSERVER", "OWNER"] as const).map((name) => ({
  value: String(DOCUMENT_OWNERSHIP_LEVELS[name]),
  label: `OWNERSHIP.${name}`,
}));

/** A level for all players, and one for each player who differs. [article users] */
export async function configureOwnership(document: Document): Promise<void> {
  const stored = () => document._source.ownership as Ownership;
  const row = (name: string, label: string, blank?: string) => {
    const config = {
      name,
      value: stored()[name],
      options: LEVELS,
      blank,
      localize: true,
      dataset: { dtype: "Number" },
    };
    return createFormGroup({ label, input: createSelectInput(config), rootId: "ownership" });
  };
  const content = h(
    "div",
    {},
    h("p", { class: "hint" }, localize("OWNERSHIP.Hint")),
    row("default", localize("OWNERSHIP.AllPlayers")),
    ...game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => row(id, String(name), "OWNERSHIP.DEFAULT")),
  );
  const title = localize("OWNERSHIP.Title", { name: String(document._source.name) });
  const question = { window: { title }, content, modal: true, ok: { label: "SHEETS.Save" } };
  const chosen = (await DialogV2.input(question)) as Record<string, number | null> | null;
  if (!chosen) return;
  const levels = Object.entries({ ...stored(), ...chosen }).filter(([, level]) => level !== null);
  await document.update({ ownership: Object.fromEntries(levels) }, { recursive: false });
}
