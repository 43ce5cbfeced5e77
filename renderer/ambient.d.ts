declare const PARLOUR_VERSION: string;

interface Window {
  parlour: import('../shared/ipc.ts').Bridge;
}

declare module 'virtual:court-cards' {
  const addresses: Partial<Record<string, string>>;
  export default addresses;
}

declare module 'virtual:game-icons' {
  const outlines: Partial<Record<string, string[]>>;
  export default outlines;
}

declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    audioContext: AudioContext;
    play(...parameters: number[]): AudioBufferSourceNode;
  };
}
