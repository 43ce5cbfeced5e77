import type { MilleBornes, View } from '../../../shared/games/mille-bornes/types.ts';
import type { GameScreen } from '../contract.ts';
import Board from './Board.svelte';
import { feel, reactions } from './feel.ts';
import HandResult from './HandResult.svelte';
import Illustration from './Illustration.svelte';
import ScoreSheet from './ScoreSheet.svelte';
import Summary from './Summary.svelte';
import { tips } from './tips.ts';
import { words } from './words/index.ts';
import { seatName } from './words/names.ts';
import { seatsAt } from '../../../shared/games/mille-bornes/table.ts';

const isBetweenHands = ({ phase }: View) => phase.name === 'between-hands';

export const gameScreen: GameScreen<MilleBornes> = {
  tint: '#16264a',
  Board,
  Summary,
  interlude: { isDue: isBetweenHands, Panel: HandResult },
  ScoreSheet,
  Illustration,
  isParting: isBetweenHands,
  seatNames: (view) => seatsAt(view).map((seat) => seatName(view, seat)),
  words,
  tips,
  feel,
  reactions,
};
