import { getContext, setContext } from 'svelte';
import type { RightOfWay } from '../../../shared/games/mille-bornes/info.ts';

const KEY = Symbol();

/** Tells every card on the board what Right of Way does at this table. */
export function setRightOfWay(source: () => RightOfWay): void {
  setContext(KEY, source);
}

/** Off the board, as on the rules page, it is the published card. */
export function getRightOfWay(): () => RightOfWay {
  return getContext<(() => RightOfWay) | undefined>(KEY) ?? (() => 'full');
}
