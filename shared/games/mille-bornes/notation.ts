import type { Card, Hazard } from './cards.ts';

/** From 0. Partners share a car: see `carOf`. With two or three players it is the seat's number. */
export type CarNumber = number;

/** With three cars a hazard always names its car, and with two never. */
export type MoveText =
  | 'draw'
  | `play ${Card}`
  | `play ${Hazard} on ${CarNumber}`
  | `discard ${Card}`
  | 'coup'
  | 'pass'
  | 'extend'
  | 'finish'
  | 'next';
