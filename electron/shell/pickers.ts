import { BrowserWindow, dialog, type OpenDialogOptions, type SaveDialogOptions } from 'electron';

let isPicking = false;

export const isPickingFile = () => isPicking;

/** One file picker at a time: a double click or a repeated command opens no second one. */
async function pickAlone<Answer>(pick: () => Promise<Answer>): Promise<Answer | null> {
  if (isPicking) return null;
  isPicking = true;
  try {
    return await pick();
  } finally {
    isPicking = false;
  }
}

export const parentWindow = () =>
  BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows().at(-1);

export async function askWhereToSave(options: SaveDialogOptions): Promise<string | undefined> {
  const parent = parentWindow();
  const answer = await pickAlone(() =>
    parent ? dialog.showSaveDialog(parent, options) : dialog.showSaveDialog(options),
  );
  return answer?.canceled ? undefined : answer?.filePath;
}

export async function askWhatToOpen(options: OpenDialogOptions): Promise<string | undefined> {
  const parent = parentWindow();
  const answer = await pickAlone(() =>
    parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options),
  );
  return answer?.canceled ? undefined : answer?.filePaths[0];
}
