import { checkFileSize, InputError, readUniversalVtt, type UniversalVttMap } from "../../core/index.js";
import { localize, notify } from "../host/text.js";
import { pictureData } from "../host/versions.js";
import { sceneData } from "./map-scene.js";
import { store } from "./uploads.js";

const MAP_EXTENSIONS = [".dd2vtt", ".uvtt", ".df2vtt"];

type Picture = NonNullable<UniversalVttMap["picture"]>;

async function decode({ type, base64 }: Picture): Promise<Blob> {
  try {
    const blob = await (await fetch(`data:${type};base64,${base64}`)).blob();
    (await createImageBitmap(blob)).close();
    return blob;
  } catch (cause) {
    throw new InputError(localize("FLEETFOOT.MapImport.BadPicture"), { cause });
  }
}

/** Stores the picture in the world's folder, under a name that no other has, and returns its path. */
async function upload(picture: Picture, name: string): Promise<string> {
  const blob = await decode(picture);
  const stem = `${name.replace(/[^a-z\d]+/gi, "-").slice(0, 60)}-${foundry.utils.randomID(8)}`;
  const file = new File([blob], `${stem}.${picture.type.split("/")[1]}`, { type: picture.type });
  const path = await store("maps", file);
  if (!path) throw new Error(localize("FLEETFOOT.MapImport.NotUploaded"));
  return path;
}

/** Makes a scene of a Universal VTT file. It throws, and makes nothing, if the file is not one. */
export async function importMap(file: File): Promise<Scene.Implementation> {
  if (!game.user.isGM) throw new InputError(localize("FLEETFOOT.Import.OnlyGM"));
  checkFileSize("map", file.size);
  const map = readUniversalVtt(await file.text());
  const name = file.name.replace(/(?<=.)\.\w+$/, "").normalize();
  // Foundry cannot delete an uploaded file, so the file is wholly read before that, and the scene is made in one step.
  const picture = map.picture && pictureData(name, await upload(map.picture, name));
  const scene = await Scene.implementation.create({ ...sceneData(map, name), ...picture });
  if (!scene) throw new Error(localize("FLEETFOOT.Import.NotCreated"));
  return scene;
}

async function importAndShow(files: File[]): Promise<void> {
  for (const file of files) {
    const progress = ui.notifications.info(localize("FLEETFOOT.MapImport.Working"), { progress: true });
    const scene = await importMap(file).catch((error: Error) => {
      notify("error", localize("FLEETFOOT.MapImport.Failed", { file: file.name, reason: error.message }));
    });
    ui.notifications.remove(progress);
    if (!scene) continue;

    const doors = scene.walls.filter(({ door }) => door !== CONST.WALL_DOOR_TYPES.NONE).length;
    const counts = { walls: scene.walls.size - doors, doors, lights: scene.lights.size };
    notify("info", localize("FLEETFOOT.MapImport.Done", { name: scene.name, ...counts }));
    // Foundry activates a world's first scene by itself.
    if (file === files.at(-1) && !scene.active) await scene.view();
  }
}

export function chooseMaps(): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    accept: MAP_EXTENSIONS.join(),
  });
  input.addEventListener("change", () => void importAndShow([...(input.files ?? [])]));
  input.click();
}

const isMap = ({ name }: File) => MAP_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));

/** Imports the maps that are dropped anywhere on the page. */
export function acceptDroppedMaps(): void {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const onDrop = (event: DragEvent) => {
    const maps = [...(event.dataTransfer?.files ?? [])].filter(isMap);
    if (maps.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    void importAndShow(maps);
  };
  document.addEventListener("drop", onDrop, { capture: true });
}
