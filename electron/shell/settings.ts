import * as v from 'valibot';
import { defaultSettings, settingsSchema, type Settings } from '../../shared/settings.ts';
import type { ParlourRecord } from '../record/index.ts';

/** The player's settings, kept in the record one by one so that a bad one spoils no other. */
export class SettingsStore {
  current: Settings = defaultSettings();
  private readonly record: ParlourRecord;
  private readonly onChange: (settings: Settings) => void;

  constructor(record: ParlourRecord, onChange: (settings: Settings) => void) {
    this.record = record;
    this.onChange = onChange;
  }

  load(): void {
    const stored = Object.entries(settingsSchema.entries).flatMap(([key, schema]) => {
      const parsed = v.safeParse(schema, this.record.setting(key));
      return parsed.success ? [[key, parsed.output] as const] : [];
    });
    this.current = { ...defaultSettings(), ...Object.fromEntries(stored) };
    this.onChange(this.current);
  }

  change(changes: Partial<Settings>): void {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    this.record.save([], Object.fromEntries(given));
    this.current = { ...this.current, ...Object.fromEntries(given) };
    this.onChange(this.current);
  }
}
