import { type ConsequenceData, isForce, lineSchema, LONGEST_FORCE, usable } from "../data/consequences.js";
import { type ActionItem, isActionItem } from "../data/item-kinds.js";
import { isRepeatedClick } from "../host/clicks.js";
import { inOrder } from "../host/queue.js";
import { localize, notify } from "../host/text.js";
import { fieldOf, type FieldView, inSheetUnits, without } from "./form.js";

const LINE_FIELD = /^system\.consequences\.(\d+)\.(.+)$/;
const MOST_LINES = 20;
const HARM = ["dice", "damageType"];

const savePaths = (name: string, { ability }: ConsequenceData["save"]) => [
  `${name}.ability`,
  ...(ability ? [`${name}.difficulty`] : []),
];

/** The fields of a zone or an aura that say what it does to those in it. */
export const zonePaths = ({ status, save }: Pick<ConsequenceData, "status" | "save">): string[] => [
  "zone",
  ...HARM,
  "status",
  ...(status ? savePaths("save", save) : []),
];

/** No number follows a field that may be yet to appear, or a quick Tab would put the one's value in the other. */
function pathsOf(line: ConsequenceData): string[] {
  const lasting = ["duration", ...(line.duration === "rounds" ? ["rounds"] : [])];
  const [escape, save] = [savePaths("escape", line.escape), savePaths("save", line.save)];
  switch (line.kind) {
    case "zone":
      return [...zonePaths(line), ...lasting, "sustained", "ground"];
    case "grapple":
      return ["charge", ...escape, ...save];
    case "damage":
      return [...HARM, "charge", ...save];
    case "healing":
      return ["dice"];
    case "move":
    case "shift":
      return ["distance"];
    case "teleport":
      return ["distance", "needsSight", "allowsOccupied"];
    case "condition": {
      const [harm, ending] = [line.status === "ongoing" ? HARM : [], line.duration === "save" ? escape : []];
      return ["status", ...harm, ...lasting, ...ending, "onUser", "charge", ...save];
    }
    default:
      return ["distance", "charge", ...save];
  }
}

const linesOf = (item: ActionItem): ConsequenceData[] => structuredClone(item.system._source.consequences);

/** What `templates/items/consequences.hbs` draws. */
export function consequenceLines(sheetId: string, item: ActionItem): object[] {
  const schema = lineSchema();
  return linesOf(item).map((line, index) => {
    const isZone = line.kind === "zone";
    const view = (path: string): FieldView => {
      const place = { name: `consequences.${index}.${path}`, key: `consequences.${path}` };
      const field = fieldOf(sheetId, { schema, _source: line }, path, place);
      if (path === "distance" && isForce(line.kind)) return { ...field, max: inSheetUnits(LONGEST_FORCE) };
      if (!isZone) return field;
      if (path === "dice") return { ...field, isZoneHarm: true };
      if (!path.startsWith("save.")) return without(field, "save");
      return { ...without(field, "flat"), label: localize(`FLEETFOOT.Field.aura.${path}`), hint: undefined };
    };
    return {
      index,
      number: index + 1,
      fields: ["on", "kind", ...pathsOf(line)].map(view),
      needsArea: isZone && !item.system.area.shape,
    };
  });
}

/** Foundry replaces an array whole. A control drawn before a line was removed may now stand for another line. */
function changeLines(item: Item.Implementation, control: HTMLElement, change: (lines: ConsequenceData[]) => unknown) {
  const drawn = Number(control.closest<HTMLElement>("[data-lines]")?.dataset.lines ?? 0);
  return inOrder(item.uuid, async () => {
    if (!isActionItem(item)) return;
    const lines = linesOf(item);
    if (lines.length < drawn) return notify("warn", localize("FLEETFOOT.Sheet.LinesChanged"));
    change(lines);
    await item.update({ system: { consequences: lines.map(usable) } });
  });
}

export const isLineField = (name: string): boolean => LINE_FIELD.test(name);

export async function saveLineField(item: Item.Implementation, input: HTMLInputElement, value: unknown): Promise<void> {
  const [, index, path] = LINE_FIELD.exec(input.name) ?? [];
  await changeLines(item, input, (lines) => foundry.utils.setProperty(lines[Number(index)], path, value));
}

export const LINE_ACTIONS = {
  async addLine(this: { document: Item.Implementation }, event: MouseEvent, button: HTMLElement): Promise<void> {
    if (isRepeatedClick(event)) return;
    await changeLines(this.document, button, (lines) => {
      if (lines.length >= MOST_LINES)
        return notify("error", localize("FLEETFOOT.Sheet.TooManyLines", { max: MOST_LINES }));
      const last = lines.findLast(({ kind }) => kind !== "zone");
      lines.push(
        lineSchema().clean(last ? { on: last.on, save: { ...last.save } } : { kind: "damage" }) as ConsequenceData,
      );
    });
  },
  async removeLine(this: { document: Item.Implementation }, event: MouseEvent, button: HTMLElement): Promise<void> {
    if (isRepeatedClick(event)) return;
    await changeLines(this.document, button, (lines) => lines.splice(Number(button.dataset.line), 1));
  },
};
