import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import { game } from "../../client/game.js";
import { TOKEN_DISPLAY_MODES } from "../../common/constants.js";
import { canvas } from "../canvas.js";
import { destroyChildren, label, loadTexture } from "../painter.js";
import type { Token } from "./token.js";

/** [api CONFIG.Canvas] */
export const DISPOSITION_COLORS = {
  SECRET: 0xa612d4,
  HOSTILE: 0xe72124,
  NEUTRAL: 0xf1d836,
  FRIENDLY: 0x43dfdf,
  PARTY: 0x33bc4e,
  CONTROLLED: 0xff9829,
};
const { SECRET, HOSTILE, NEUTRAL, FRIENDLY, CONTROLLED } = DISPOSITION_COLORS;
const BORDERS: Record<number, number> = { [-2]: SECRET, [-1]: HOSTILE, 0: NEUTRAL, 1: FRIENDLY };
const ART_PIXELS = 256;

export const loadArt = async (src: string | null): Promise<Texture | null> =>
  src ? loadTexture(src, ART_PIXELS) : null;

/** A sprite that fills with its picture when that has loaded. */
export function picture(src: string | null, width: number, height: number): Sprite {
  const sprite = new Sprite();
  sprite.anchor.set(0.5);
  const fill = async (): Promise<void> => {
    const texture = await loadArt(src);
    if (!texture || sprite.destroyed) return;
    sprite.texture = texture;
    sprite.scale.set(Math.min(width / texture.width, height / texture.height));
  };
  void canvas.track(fill());
  return sprite;
}

/** What a token looks like: art, border, bar, status icons, elevation, name and marks. */
export class TokenArt extends Container {
  #drawn = "";

  constructor(private readonly token: Token) {
    super();
  }

  refresh(): void {
    const look = this.#look();
    const key = JSON.stringify(look);
    if (key === this.#drawn) return;
    this.#drawn = key;
    destroyChildren(this);
    const { w, h, scale } = look;
    const under = this.addChild(new Graphics());
    if (look.isActing)
      under
        .lineStyle(5 * scale, 0xffd166)
        .beginFill(0xffd166, 0.25)
        .drawEllipse(w / 2, h / 2, w * 0.55, h * 0.55)
        .endFill();
    if (look.border !== null) under.lineStyle(4 * scale, look.border).drawRoundedRect(0, 0, w, h, 10 * scale);
    const art = this.addChild(picture(look.src, w * look.artScale, h * look.artScale));
    Object.assign(art, { x: w / 2, y: h / 2, alpha: look.alpha, tint: look.tint });

    const over = this.addChild(new Graphics());
    if (look.bar !== null) {
      const [x, y, width, height] = [w * 0.1, h - 10 * scale, w * 0.8, 9 * scale];
      const color = look.bar > 0.5 ? 0x5fbf62 : look.bar > 0.25 ? 0xe8b339 : 0xdd4b42;
      over
        .lineStyle(scale, 0x000000)
        .beginFill(0x000000, 0.65)
        .drawRoundedRect(x, y, width, height, 4 * scale);
      if (look.bar > 0) over.beginFill(color).drawRoundedRect(x, y, width * look.bar, height, 4 * scale);
    }
    for (const [index, { src, isOverlay }] of look.effects.entries()) {
      const side = isOverlay ? w * 0.6 : 28 * scale;
      const [x, y] = isOverlay
        ? [w / 2, h / 2]
        : [Math.floor(index / 3), index % 3].map((place) => (place + 0.5) * side);
      over
        .lineStyle(0)
        .beginFill(0x14151b, 0.75)
        .drawCircle(x, y, side / 2);
      this.addChild(picture(src, side * 0.8, side * 0.8)).position.set(x, y);
    }
    if (look.isTargeted) this.#drawTarget(over, w, h, 18 * scale);
    if (look.elevation) this.#write(look.elevation, 30 * scale, w / 2, -14 * scale);
    if (look.name) this.#write(look.name, 30 * scale, w / 2, h + 20 * scale);
  }

  /** Everything that the drawing depends on. */
  #look() {
    const { token } = this;
    const { document, actor, controlled, hover } = token;
    const bar = this.#isShown(document.displayBars) ? document.getBarAttribute("bar1") : null;
    const { elevation } = document.sourcePosition;
    return {
      w: token.w,
      h: token.h,
      scale: canvas.uiScale,
      src: token.mesh.elevation < (canvas.level?.elevation.base ?? 0) ? null : document.texture.src,
      artScale: Math.abs(document.texture.scaleX),
      tint: Number(document.texture.tint),
      alpha: document.hidden ? 0.45 : document.alpha,
      border: controlled ? CONTROLLED : hover ? BORDERS[document.disposition] : null,
      bar: bar?.max ? Math.min(1, Math.max(0, bar.value / bar.max)) : null,
      effects: (actor?.temporaryEffects ?? []).map((effect) => ({
        src: effect.img,
        isOverlay: effect.getFlag("core", "overlay"),
      })),
      elevation: elevation && `${elevation > 0 ? "+" : ""}${Number(elevation.toFixed(2))} ${token.scene.grid.units}`,
      name: this.#isShown(document.displayName) && document.name,
      isTargeted: token.isTargeted,
      // A combat that is not the active one has no turn marker [foundryvtt issue 13351].
      isActing: Boolean(game.combat?.active && game.combat.started) && game.combat?.combatant?.token === document,
    };
  }

  /** [api TOKEN_DISPLAY_MODES] */
  #isShown(mode: number): boolean {
    const { controlled, hover, isOwner } = this.token;
    const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = TOKEN_DISPLAY_MODES;
    const modes: Record<number, boolean> = {
      [CONTROL]: controlled,
      [OWNER_HOVER]: isOwner && hover,
      [HOVER]: hover,
      [OWNER]: isOwner,
      [ALWAYS]: true,
    };
    return modes[mode] ?? false;
  }

  #drawTarget(marks: Graphics, width: number, height: number, size: number): void {
    marks.lineStyle(2, 0x000000).beginFill(0xff5a4f);
    for (const [x, dx] of [
      [0, size],
      [width, -size],
    ]) {
      for (const [y, dy] of [
        [0, size],
        [height, -size],
      ])
        marks.drawPolygon([x + dx, y + dy, x - dx / 3, y + dy / 2, x + dx / 2, y - dy / 3]);
    }
  }

  #write(text: string, size: number, x: number, y: number): void {
    const written = this.addChild(label(text, size));
    written.anchor.set(0.5);
    written.position.set(x, y);
  }
}
