import type { BossId, Description } from '../../../../shared/games/malatro/pieces.ts';
import { phrase } from '../../../../shared/words/messages.ts';
import type { Rule } from './rule.ts';

export interface Boss extends Description<BossId>, Rule {
  /** The first ante in which it may appear. Those from the last ante have it to themselves. */
  fromAnte: number;
}

export function boss(id: BossId, fromAnte: number, art: Boss['art'], rule: Rule): Boss {
  return { id, name: phrase(`boss.${id}`), fromAnte, art, ...rule };
}
