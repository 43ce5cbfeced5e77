import { app } from 'electron';
import type { Settings } from '../../shared/settings.ts';
import { useLanguage } from '../../shared/words/index.ts';
import { firstSpoken, type LanguageTag } from '../../shared/words/languages.ts';

/** `--lang` overrides the system's language. */
export function systemLanguage(): LanguageTag {
  const asked = app.commandLine.getSwitchValue('lang');
  return firstSpoken(asked ? [asked] : app.getPreferredSystemLanguages());
}

/** Keeps main in the language of the settings, and says when that has changed. */
export class LanguageKeeper {
  private tag: LanguageTag | undefined;
  private loading = Promise.resolve();
  private readonly onChange: (tag: LanguageTag) => void;

  constructor(onChange: (tag: LanguageTag) => void) {
    this.onChange = onChange;
  }

  follow({ language }: Settings): Promise<void> {
    const tag = language === 'system' ? systemLanguage() : language;
    if (tag === this.tag) return this.loading;
    this.tag = tag;
    // In turn, so that the last one chosen is the last one loaded.
    const load = () => useLanguage(tag).then(() => this.onChange(tag));
    return (this.loading = this.loading.then(load, load));
  }
}
