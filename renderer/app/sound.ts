import { app } from './connection.svelte.ts';
import { ASIDE_MS } from './motion.ts';

interface Note {
  pitch: number;
  /** Seconds. */
  length: number;
  after?: number;
  volume?: number;
  /** A brush of noise in place of a tone, as of card on cloth. */
  brush?: boolean;
  slide?: number;
}

function tune(pitches: number[], step: number, length: number): Note[] {
  return pitches.map((pitch, index) => ({ pitch, length, after: index * step }));
}

const flick = (after: number): Note => ({ pitch: 900, length: 0.04, after, brush: true });

const SOUNDS = {
  card: [flick(0), { pitch: 140, length: 0.05, volume: 0.5 }],
  draw: [{ pitch: 1400, length: 0.09, brush: true, volume: 0.6 }],
  deal: [0, 0.07, 0.14, 0.21, 0.28, 0.35].map(flick),
  select: [{ pitch: 660, length: 0.04, volume: 0.5 }],
  knock: tune([150, 140], 0.12, 0.06),
  refuse: tune([220, 185], 0.09, 0.1),
  hit: [{ pitch: 260, length: 0.3, slide: -1 }, flick(0)],
  chip: [{ pitch: 880, length: 0.07, volume: 0.6 }],
  boost: tune([587, 880], 0.05, 0.1),
  coins: tune([1319, 1760], 0.07, 0.18),
  fanfare: tune([523, 659, 784], 0.08, 0.25),
  win: tune([523, 659, 784, 1047, 1319], 0.11, 0.45),
  lose: tune([392, 349, 294], 0.2, 0.4),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const FULL_VOLUME = 0.35;
const SILENCE_BEFORE_SLEEP_MS = 2000;

let sleep: ReturnType<typeof setTimeout> | undefined;

/** zzfx takes its parameters by position. */
function parametersOf({ pitch, length, volume = 1, brush = false, slide = 0 }: Note): number[] {
  const [randomness, attack, sustain] = [brush ? 0.1 : 0, 0.004, 0];
  const [shape, curve] = [brush ? 4 : 0, 1];
  const loudness = brush ? volume * 0.25 : volume;
  return [loudness, randomness, pitch, attack, sustain, length, shape, curve, slide];
}

/** `rise` multiplies the pitch, for a run of sounds that climbs. */
export async function playSound(sound: Sound, rise = 1): Promise<void> {
  const { muted, volume } = app.settings;
  if (muted || volume === 0) return;

  // Loaded on first use, as it opens the audio device.
  const { ZZFX } = await import('zzfx');
  ZZFX.volume = (FULL_VOLUME * volume) / 100;

  const notes: Note[] = SOUNDS[sound];
  for (const note of notes) {
    const parameters = parametersOf({ ...note, pitch: note.pitch * rise });
    // Making the samples takes milliseconds, which the move's first frame should not wait for.
    const timing = { delay: ASIDE_MS + (note.after ?? 0) * 1000, priority: 'background' } as const;
    void scheduler.postTask(() => {
      void ZZFX.audioContext.resume();
      ZZFX.play(...parameters);
    }, timing);
  }

  // A running audio context works all the time, even in silence.
  clearTimeout(sleep);
  sleep = setTimeout(() => void ZZFX.audioContext.suspend(), SILENCE_BEFORE_SLEEP_MS);
}
