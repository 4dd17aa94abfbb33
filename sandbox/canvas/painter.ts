import { Application, type DisplayObject, Graphics, MIPMAP_MODES, Sprite, Text, Texture, Ticker } from "pixi.js";

/** A number that changes whenever the picture of a display tree would. */
function signature(object: DisplayObject, seed: number): number {
  let hash = seed;
  const mix = (value: number): number => (hash = (Math.imul(hash, 31) + value) | 0);
  if (!object.visible || !object.renderable) return mix(1);
  mix(Reflect.get(object.transform, "_localID") + object.zIndex * 7 + object.alpha * 1000);
  if (object instanceof Graphics)
    mix(Reflect.get(object.geometry, "dirty") * 7 + object.geometry.id + Number(object.tint));
  if (object instanceof Text) for (const character of object.text) mix(character.charCodeAt(0) + object.style.styleID);
  else if (object instanceof Sprite) {
    const { baseTexture } = object.texture;
    mix(baseTexture.uid * 7 + baseTexture.dirtyId + object.tintValue);
  }
  for (const child of object.children ?? []) hash = signature(child as DisplayObject, mix(2));
  return hash;
}

/**
 * Foundry paints every frame, so code written for it never asks for a paint. Without a graphics card that takes
 * a whole core, so this application looks for a change first.
 */
export function createApplication(): Application<HTMLCanvasElement> {
  const app = new Application<HTMLCanvasElement>({
    resizeTo: window,
    antialias: true,
    autoDensity: true,
    resolution: devicePixelRatio,
    backgroundAlpha: 0,
  });
  app.ticker.remove(app.render, app);
  // PIXI's own clock only repeats pointer moves.
  Ticker.system.autoStart = false;
  Ticker.system.stop();

  let painted = 0;
  const paintIfChanged = (): void => {
    const current = signature(app.stage, app.screen.width * 4099 + app.screen.height);
    if (current === painted) return;
    app.render();
    painted = current;
  };
  // Nobody watches a page that a test drives, and a test paints it when it wants a picture.
  if (!navigator.webdriver) app.ticker.add(paintIfChanged, undefined, -25);
  // PIXI sends pointer events only to a stage that it has rendered.
  app.render();
  return app;
}

const textures = new Map<string, Promise<Texture | null>>();

/** Loads a picture scaled so that its longer side has `side` pixels. Null if it cannot be loaded. */
export function loadTexture(src: string, side: number): Promise<Texture | null> {
  const rasterize = async (): Promise<Texture> => {
    const image = Object.assign(new Image(), { src });
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    const scale = side / Math.max(image.width, image.height);
    const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
    const picture = Object.assign(document.createElement("canvas"), size);
    picture.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, size.width, size.height);
    return Texture.from(picture, { mipmap: MIPMAP_MODES.ON });
  };
  const key = `${side} ${src}`;
  const texture = textures.get(key) ?? rasterize().catch(() => null);
  textures.set(key, texture);
  return texture;
}

export function label(text: string, fontSize: number, style: Partial<Text["style"]> = {}): Text {
  const outline = { stroke: "#111111", strokeThickness: fontSize / 5, lineJoin: "round" } as const;
  const made = new Text(text, { fontFamily: "Signika", fontSize, fill: "#ffffff", ...outline, ...style });
  made.resolution = 2;
  made.texture.baseTexture.mipmap = MIPMAP_MODES.ON;
  return made;
}

export function destroyChildren(container: { removeChildren(): DisplayObject[] }): void {
  for (const child of container.removeChildren()) child.destroy({ children: true });
}
