import { app, dialog, type Event, type MessageBoxOptions } from 'electron';
import { t } from '../../shared/words/index.ts';
import { parentWindow } from './pickers.ts';

interface Guarded {
  wouldLose(): boolean;
  backUp(): void;
}

const [STAY, BACK_UP, QUIT] = [0, 1, 2];

/** A listener for a quit, or the closing that leads to one. It asks first if a game would be lost. */
export function guardQuit({ wouldLose, backUp }: Guarded): (event: Event) => void {
  let isAgreed = false;
  let isAsking = false;

  async function ask(): Promise<void> {
    isAsking = true;
    // The system's own dialog, since on macOS there may be no window to ask in.
    const question: MessageBoxOptions = {
      type: 'warning',
      title: t('app.name'),
      message: t('unsaved.title'),
      detail: t('unsaved.text'),
      buttons: [t('unsaved.stay'), t('command.back-up'), t('unsaved.quit')],
      defaultId: STAY,
      cancelId: STAY,
      noLink: true,
    };
    // Without a parent it could slip behind the table, and then no quit would seem to work.
    const parent = parentWindow();
    const { response } = await (parent
      ? dialog.showMessageBox(parent, question)
      : dialog.showMessageBox(question));
    isAsking = false;
    isAgreed = response === QUIT;
    if (isAgreed) app.quit();
    if (response === BACK_UP) backUp();
  }

  return (event) => {
    if (isAgreed || !wouldLose()) return;
    event.preventDefault();
    if (!isAsking) void ask();
  };
}
