import type { MedalProgress } from '../../shared/medals.ts';
import { t } from '../../shared/words/index.ts';

export const medalName = ({ id }: MedalProgress): string => t(`medal.${id}`);

export const medalNote = ({ id, goal }: MedalProgress): string => t(`medal-note.${id}`, { goal });
