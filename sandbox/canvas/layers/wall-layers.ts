import { Container, Graphics } from "pixi.js";
import { ui } from "../../applications/ui.js";
import { game } from "../../client/game.js";
import { GRID_SNAPPING_MODES, WALL_DOOR_STATES, WALL_DOOR_TYPES } from "../../common/constants.js";
import { canvas, coalesced } from "../canvas.js";
import type { WallDocument } from "../documents/wall.js";
import { distanceBetween, distanceToSegment, lerp, type Point } from "../geometry.js";
import { layerControl, type SceneControl } from "../hud/scene-controls.js";
import { destroyChildren, label } from "../painter.js";
import { CanvasLayer, InteractionLayer, type CanvasEvent, type LayerOptions } from "./canvas-layer.js";

const DOOR_RADIUS = 24;
const DOOR_GLYPHS = ["\uf52a", "\uf52b", "\uf023"];
const ICON_FONT = "Font Awesome 7 Free";

const viewedWalls = (): WallDocument[] => canvas.viewed.walls.filter((wall) => wall.includedInLevel(canvas.level?.id));
const middleOf = (wall: WallDocument): Point => lerp(wall.a, wall.b, 0.5);

/** The doors' handles. A click opens or closes a door, and a GM's right click locks it [api DoorControl]. */
export class ControlsLayer extends CanvasLayer {
  protected override readonly shows = "Wall";
  override _zIndex = 1000;
  protected override readonly redraw = coalesced(() => this.#drawDoors());
  #doors: WallDocument[] = [];
  #handles = new Container();

  static override get layerOptions(): LayerOptions {
    return { name: "controls" };
  }

  override async _draw(): Promise<void> {
    await document.fonts.load(`900 20px "${ICON_FONT}"`, DOOR_GLYPHS[0]);
    this.#handles = this.addChild(new Container());
    this.#drawDoors();
  }

  /** What others have put on this layer outlasts the scene [foundryvtt issue 7356]. */
  override async _tearDown(): Promise<void> {
    this.#handles.destroy({ children: true });
  }

  /** Others put their own marks on this layer, so only the handles are drawn again. */
  #drawDoors(): void {
    destroyChildren(this.#handles);
    const isKnown = ({ door }: WallDocument): boolean => door === WALL_DOOR_TYPES.DOOR || (door > 0 && game.user.isGM);
    const isSeen = (wall: WallDocument): boolean => canvas.visibility.testVisibility(middleOf(wall), { tolerance: 4 });
    this.#doors = viewedWalls().filter((wall) => isKnown(wall) && isSeen(wall));
    for (const door of this.#doors) {
      const color = door.door === WALL_DOOR_TYPES.SECRET ? 0xc9a0ff : 0xf2e6cf;
      const handle = this.#handles.addChild(new Graphics().lineStyle(2, color, 0.8).beginFill(0x14151b, 0.8));
      const font = { fontFamily: ICON_FONT, fontWeight: "900", fill: color, strokeThickness: 0 } as const;
      handle
        .drawCircle(0, 0, DOOR_RADIUS)
        .addChild(label(DOOR_GLYPHS[door.ds], 24, font))
        .anchor.set(0.5);
      handle.position.copyFrom(middleOf(door));
      handle.scale.set(canvas.uiScale);
    }
  }

  doorAt(point: Point): WallDocument | undefined {
    return this.#doors.find((door) => distanceBetween(middleOf(door), point) <= DOOR_RADIUS * canvas.uiScale);
  }

  toggle(door: WallDocument): void {
    const { CLOSED, OPEN, LOCKED } = WALL_DOOR_STATES;
    if (door.ds === LOCKED) ui.notifications.info("The door is locked.");
    else void canvas.track(door.update({ ds: door.ds === OPEN ? CLOSED : OPEN }));
  }

  toggleLock(door: WallDocument): void {
    const { CLOSED, OPEN, LOCKED } = WALL_DOOR_STATES;
    if (game.user.isGM && door.ds !== OPEN)
      void canvas.track(door.update({ ds: door.ds === LOCKED ? CLOSED : LOCKED }));
  }
}

/** Shows walls to the GM, who drags to draw one, double-clicks to configure it, and deletes the one under the pointer. */
export class WallsLayer extends InteractionLayer {
  protected override readonly shows = "Wall";
  #preview?: Graphics;

  static override get layerOptions(): LayerOptions {
    return { name: "walls", zIndex: 700 };
  }

  static override prepareSceneControls(): SceneControl {
    const tools = { wall: ["Draw walls", "bars"], doors: ["Draw doors", "door-open"] };
    return { ...layerControl(this, "Wall controls", "trowel-bricks", tools), order: 5, visible: game.user.isGM };
  }

  override async _draw(options: object): Promise<void> {
    await super._draw(options);
    const lines = this.addChild(new Graphics());
    this.#preview = this.addChild(new Graphics());
    if (this.active) for (const wall of viewedWalls()) drawWall(lines, wall.a, wall.b, wall.door);
  }

  override _activate(): void {
    this.redraw();
  }

  override _deactivate(): void {
    this.redraw();
  }

  override _onClickLeft2({ interactionData }: CanvasEvent): void {
    void this.#wallAt(interactionData.origin)?.sheet?.render({ force: true });
  }

  override _onDragLeftMove(event: CanvasEvent): void {
    if (this.#preview) drawWall(this.#preview.clear(), ...endsOf(event), drawnDoorType());
  }

  override _onDragLeftDrop(event: CanvasEvent): void {
    this._onDragLeftCancel();
    const [a, b] = endsOf(event);
    const wall = { c: [a.x, a.y, b.x, b.y].map(Math.round), door: drawnDoorType() };
    if (distanceBetween(a, b) > 0) void canvas.track(canvas.viewed.createEmbeddedDocuments("Wall", [wall]));
  }

  override _onDragLeftCancel(): void {
    this.#preview?.clear();
  }

  override _onDeleteKey(): boolean {
    return Boolean(this.#wallAt(canvas.mousePosition)?.delete());
  }

  #wallAt(point: Point): WallDocument | undefined {
    return viewedWalls().find((wall) => distanceToSegment(point, wall) < 12 * canvas.uiScale);
  }
}

const drawnDoorType = (): number => (game.activeTool === "doors" ? WALL_DOOR_TYPES.DOOR : WALL_DOOR_TYPES.NONE);

function endsOf({ interactionData, shiftKey }: CanvasEvent): [Point, Point] {
  const snap = (point: Point): Point =>
    canvas.viewed.grid.getSnappedPoint(point, { mode: shiftKey ? 0 : GRID_SNAPPING_MODES.VERTEX });
  return [snap(interactionData.origin), snap(interactionData.destination)];
}

function drawWall(lines: Graphics, a: Point, b: Point, door: number): void {
  const color = [0xffffbb, 0x6699ff, 0xc9a0ff][door];
  for (const [width, shade] of [
    [10, 0x000000],
    [5, color],
  ]) {
    lines
      .lineStyle(width * canvas.uiScale, shade)
      .moveTo(a.x, a.y)
      .lineTo(b.x, b.y);
  }
}
