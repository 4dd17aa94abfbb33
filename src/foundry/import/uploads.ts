const folders = new Map<string, Promise<unknown>>();

/** Stores a file in a folder of the world's, and gives its path, or undefined if Foundry refuses it. */
export async function store(folderName: string, file: File): Promise<string | undefined> {
  const files = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/${folderName}`;
  // This fails when the folder exists. Any other cause also fails the upload.
  const creating = folders.get(folder) ?? files.createDirectory("data", folder).catch(() => undefined);
  folders.set(folder, creating);
  await creating;
  folders.delete(folder);
  const result = await files.upload("data", folder, file, {}, { notify: false });
  return (result && "path" in result && result.path) || undefined;
}
