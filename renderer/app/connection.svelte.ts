import type { AppState, Payload, Reply, RequestType, Update } from '../../shared/ipc.ts';
import { gameOn, HOME, tableOn } from '../../shared/screen.ts';
import { withFaces } from '../../shared/seats.ts';
import { defaultSettings, type Settings } from '../../shared/settings.ts';
import { locale, useLanguage, watchWords } from '../../shared/words/index.ts';
import { readNamesFrom, type Company } from '../words/seats.ts';

/** A mirror of what main holds. Only main's updates change it. */
class Mirror implements AppState {
  language = $state<AppState['language']>('en');
  settings = $state.raw(defaultSettings());
  guests = $state.raw<AppState['guests']>([]);
  screen = $state.raw(HOME);
  notices = $state.raw<AppState['notices']>([]);
  trouble = $state.raw<AppState['trouble']>(null);
  recordRevision = $state(0);

  readonly table = $derived(tableOn(this.screen));
}

export const app = new Mirror();

watchWords(() => void app.language);

// Compared as text, or every update would word each name again and repeat its announcement.
const companyText = $derived(
  JSON.stringify({
    seats: withFaces(gameOn(app.screen)?.seats ?? []),
    guests: app.guests,
    ownName: app.settings.name,
  } satisfies Company),
);
const company = $derived(JSON.parse(companyText) as Company);
readNamesFrom(() => company);

type Message = Exclude<Update, { type: 'state' }>;

let listener: ((message: Message) => void) | undefined;
const unheard: Message[] = [];

/** Null if main would not or could not answer. It has then shown the error itself. */
export async function request<Type extends RequestType>(
  type: Type,
  payload: Payload<Type>,
): Promise<Reply<Type> | null> {
  // Reactive proxies cannot cross IPC.
  const envelope = await window.parlour.request(type, $state.snapshot(payload) as Payload<Type>);
  return envelope.ok ? envelope.value : null;
}

export function changeSettings(changes: Partial<Settings>): void {
  void request('settings', changes);
}

/** Hears all that main says besides state, starting with what came before the call. */
export function listen(hear: (message: Message) => void): void {
  listener = hear;
  unheard.splice(0).forEach(hear);
}

async function speak(language: AppState['language']): Promise<void> {
  await useLanguage(language);
  document.documentElement.lang = locale();
}

/** `prepare` readies the page for a state. Updates wait for it, and keep their order. */
export async function connect(
  prepare?: (state: Partial<AppState>) => Promise<void>,
): Promise<void> {
  let latest = Promise.resolve();

  async function apply(update: Update): Promise<void> {
    if (update.type === 'state') {
      const { language } = update.changes;
      await Promise.all([language && speak(language), prepare?.(update.changes)]);
      Object.assign(app, update.changes);
    } else if (listener) listener(update);
    else unheard.push(update);
  }

  function receive(update: Update): void {
    latest = latest.then(() => apply(update)).catch(reportError);
  }

  window.parlour.onUpdate(receive);
  const state = await request('hello', null);
  receive({ type: 'state', changes: state ?? { language: 'en', settings: defaultSettings() } });
  await latest;
}
