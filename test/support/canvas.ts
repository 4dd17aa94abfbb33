import type { Locator, Page } from "playwright-core";

/** A token is named by its name or its id, and a place by its cell. On a gridless scene a cell is `grid.size` pixels. */
export type Cell = readonly [column: number, row: number, elevation?: number];

export interface TokenPlan {
  name: string;
  at: Cell;
  /** Whether every player owns it. It is then friendly and linked; otherwise hostile and unlinked. */
  player?: boolean;
  /** The actor's `system` data. */
  system?: object;
  /** More of the actor's data, or `null` for a token with no actor. */
  actor?: object | null;
  /** More of the token's data. */
  token?: object;
}

export interface ScenePlan {
  columns?: number;
  rows?: number;
  /** The scene's `grid` data; 100 px squares of 5 ft unless it says otherwise. */
  grid?: object;
  /** Ends in cells, `[x0, y0, x1, y1]`, with more of the wall's data. */
  walls?: ({ line: number[] } & Record<string, unknown>)[];
  /** A rectangle in cells, `[column, row, width, height]`, with the region's behaviors and more of its data. */
  regions?: ({ box: number[]; behaviors: object[] } & Record<string, unknown>)[];
  tokens?: TokenPlan[];
  /** Starts a combat with every token, in place of any other. */
  combat?: boolean;
  /** More of the scene's data, such as `tokenVision`. */
  scene?: object;
}

/** Waits until this page has nothing left to draw, search, save or animate for the canvas. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await canvas.idle();
    await game.system.api.allSaved();
    await canvas.idle();
  });
}

/** A page under test is painted only when this asks for it. */
export async function paint(page: Page): Promise<void> {
  await settle(page);
  await page.evaluate(() => canvas.app.render());
}

/** Makes a small scene as the GM, activates it, and waits until `viewers` show it too. Returns its id. */
export async function makeScene(gm: Page, plan: ScenePlan = {}, viewers: Page[] = []): Promise<string> {
  const id = await gm.evaluate(async ({ columns = 14, rows = 10, walls = [], regions = [], tokens = [], ...plan }) => {
    const grid = { type: 1, size: 100, distance: 5, units: "ft", ...plan.grid };
    const inPixels = (cells) => cells.map((cell) => Math.round(cell * grid.size));
    if (plan.combat) for (const combat of game.combats.contents) await combat.delete();
    const scene = await Scene.create({
      name: "Test scene",
      active: false,
      width: columns * grid.size,
      height: rows * grid.size,
      padding: 0,
      tokenVision: false,
      grid,
      walls: walls.map(({ line, ...wall }) => ({ c: inPixels(line), ...wall })),
      regions: regions.map(({ box, ...region }) => {
        const [x, y, width, height] = inPixels(box);
        return { name: "Region", shapes: [{ type: "rectangle", x, y, width, height }], ...region };
      }),
      ...plan.scene,
    });

    const placed = [];
    for (const { name, at, player = false, system = {}, actor: more = {}, token } of tokens) {
      const [j, i, elevation = 0] = at;
      const corner = scene.grid.isGridless
        ? { x: j * grid.size, y: i * grid.size }
        : scene.grid.getTopLeftPoint({ i, j });
      const side = { actorLink: player, disposition: player ? 1 : -1, sight: { enabled: player } };
      const data = { name, x: Math.round(corner.x), y: Math.round(corner.y), elevation, ...side, ...token };
      const ownership = { default: player ? 3 : 0 };
      const actor =
        more && (await Actor.create({ name, type: player ? "character" : "npc", system, ownership, ...more }));
      placed.push(actor ? (await actor.getTokenDocument(data)).toObject() : data);
    }
    await scene.createEmbeddedDocuments("Token", placed);
    await scene.activate();
    await canvas.idle();

    if (plan.combat) {
      const combatants = scene.tokens.map(({ id, actorId, hidden }) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        hidden,
      }));
      const combat = await Combat.create({ scene: scene.id, active: true, combatants });
      await combat.startCombat();
    }
    return scene.id;
  }, plan);

  for (const page of [gm, ...viewers]) {
    const isShown = ([id, combat]) => canvas.ready && canvas.scene.id === id && (!combat || game.combat?.started);
    await page.waitForFunction(isShown, [id, plan.combat], { polling: 50 });
    await settle(page);
  }
  return id;
}

async function idOf(page: Page, token: string): Promise<string> {
  await settle(page);
  const id = await page.evaluate(
    (key) => (canvas.scene.tokens.get(key) ?? canvas.scene.tokens.getName(key))?.id,
    token,
  );
  if (!id) throw new Error(`The viewed scene has no token "${token}".`);
  return id;
}

/** Where a token is, as `[column, row, elevation]`: its first cell, or on a gridless scene its corner. */
export async function placeOf(page: Page, token: string): Promise<number[]> {
  return page.evaluate(
    (id) => {
      const document = canvas.scene.tokens.get(id);
      const { x, y, elevation } = document._source;
      const [cell] = document.getOccupiedGridSpaceOffsets(document._source);
      return cell ? [cell.j, cell.i, elevation] : [x / canvas.grid.size, y / canvas.grid.size, elevation];
    },
    await idOf(page, token),
  );
}

/** The centre of a cell on screen. On a square grid, halves give edges and corners. */
export function pointOf(page: Page, [j, i]: Cell): Promise<{ x: number; y: number }> {
  return page.evaluate(
    ({ i, j }) => {
      const { grid } = canvas;
      const center = grid.isHexagonal
        ? grid.getCenterPoint({ i, j })
        : { x: (j + 0.5) * grid.size, y: (i + 0.5) * grid.size };
      return canvas.clientCoordinatesFromCanvas(center);
    },
    { i, j },
  );
}

export async function hoverCell(page: Page, cell: Cell): Promise<void> {
  const { x, y } = await pointOf(page, cell);
  await page.mouse.move(x, y);
  await settle(page);
}

/** Fails at once, and says why, if a window or a dialog covers the cell. */
async function pressCell(page: Page, cell: Cell, options: { button?: "left" | "right" } = {}): Promise<void> {
  await hoverCell(page, cell);
  const cover = await page.evaluate(
    ({ x, y }) => {
      const element = document.elementFromPoint(x, y);
      return element === canvas.app.view ? null : (element?.outerHTML.slice(0, 200) ?? "the edge of the window");
    },
    await pointOf(page, cell),
  );
  if (cover) throw new Error(`Cell ${cell} is covered by ${cover}`);
  await page.mouse.down(options);
}

export async function clickCell(page: Page, cell: Cell, options: { button?: "left" | "right" } = {}): Promise<void> {
  await pressCell(page, cell, options);
  await page.mouse.up(options);
  await settle(page);
}

/** Drags the mouse through cells: to paint, to draw, or to select the tokens in a box. */
export async function dragCells(page: Page, [first, ...rest]: Cell[]): Promise<void> {
  await pressCell(page, first);
  for (const cell of rest) await hoverCell(page, cell);
  await page.mouse.up();
  await settle(page);
}

async function cellOf(page: Page, token: string): Promise<Cell> {
  const [column, row] = await placeOf(page, token);
  return [column, row];
}

export async function hoverToken(page: Page, token: string): Promise<void> {
  await hoverCell(page, await cellOf(page, token));
}

/** Selects exactly these tokens, by a click and then clicks with Shift. */
export async function selectTokens(page: Page, ...tokens: string[]): Promise<void> {
  await page.evaluate(() => canvas.tokens.releaseAll());
  await page.keyboard.down("Shift");
  for (const token of tokens) await clickCell(page, await cellOf(page, token));
  await page.keyboard.up("Shift");
}

export async function targetToken(page: Page, token: string): Promise<void> {
  await hoverToken(page, token);
  await pressKeys(page, "t");
}

/** Presses keys one by one, letting each move end: "ArrowRight", "e" and "q" for elevation, "Control+z". */
export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** Opens a token's HUD with a right click. */
export async function openHud(page: Page, token: string): Promise<Locator> {
  await page.evaluate(() => canvas.tokens.hud.close().then(() => null));
  await clickCell(page, await cellOf(page, token), { button: "right" });
  const hud = page.locator("#token-hud");
  await hud.waitFor({ state: "attached" });
  return hud;
}

export async function setElevationInHud(page: Page, token: string, elevation: number): Promise<void> {
  const box = (await openHud(page, token)).locator("input[name=elevation]");
  await box.fill(`=${elevation}`);
  await box.press("Enter");
  await settle(page);
}

export async function chooseMovementAction(page: Page, token: string, action: string): Promise<void> {
  const hud = await openHud(page, token);
  await hud.locator("button[data-palette=movementActions]").click();
  await hud.locator(`[data-movement-action="${action}"]`).click();
  await settle(page);
}

export async function chooseTool(page: Page, control: string, tool?: string): Promise<void> {
  await page.locator(`#scene-controls [data-control="${control}"]`).click();
  if (tool) await page.locator(`#scene-controls [data-tool="${tool}"]`).click();
  await settle(page);
}

/** The text of each ruler label on this page, from the path's start to its end. */
export async function rulerLabels(page: Page): Promise<string[]> {
  await settle(page);
  const texts = await page.locator("#measurement .waypoint-label").allTextContents();
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

export interface Drag {
  /** Moves on; a third number is the elevation wanted there, reached with E and Q. */
  to(cell: Cell): Promise<void>;
  /** The text of the label at the path's end. */
  label(): Promise<string | undefined>;
  drop(): Promise<void>;
  cancel(): Promise<void>;
}

/** Drags a token's first cell along `path` and keeps the button down. Each cell but the last is a waypoint. */
export async function holdDrag(page: Page, token: string, ...path: Cell[]): Promise<Drag> {
  const [column, row, start] = await placeOf(page, token);
  const step = await page.evaluate(() => canvas.grid.distance);
  let elevation = start;
  await pressCell(page, [column, row]);
  // A drag begins only once the mouse has left where it was pressed.
  const grip = await pointOf(page, [column, row]);
  await page.mouse.move(grip.x + 7, grip.y);

  const drag: Drag = {
    async to(cell) {
      await hoverCell(page, cell);
      const presses = Math.round(((cell[2] ?? elevation) - elevation) / step);
      elevation += presses * step;
      await pressKeys(page, ...Array(Math.abs(presses)).fill(presses > 0 ? "e" : "q"));
    },
    label: async () => (await rulerLabels(page)).at(-1),
    async drop() {
      await page.mouse.up();
      await settle(page);
    },
    async cancel() {
      await page.keyboard.press("Escape");
      await drag.drop();
    },
  };
  for (const [index, cell] of path.entries()) {
    if (index > 0) await pressKeys(page, "f");
    await drag.to(cell);
  }
  return drag;
}

/** Drags and drops a token, and returns what the ruler said before the drop. */
export async function dragToken(page: Page, token: string, ...path: Cell[]): Promise<string | undefined> {
  const drag = await holdDrag(page, token, ...path);
  const label = await drag.label();
  await drag.drop();
  return label;
}
