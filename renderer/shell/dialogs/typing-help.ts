import { TABLE_TERMS } from '../../../shared/words/glossary.ts';
import { glossary, t } from '../../../shared/words/index.ts';

const HELP = 'help';
const RANDOM = 'r';

const rowOf = (...cells: string[]) => `| ${cells.join(' | ')} |`;
const asCode = (words: string) => `\`${words}\``;

/** The section of a rules page that lists typed moves, less the rows that hold in every game. */
function gameMovesIn(rules: string): string[] {
  const section = rules.split(/^## .*/m).find((one) => /^\| `/m.test(one)) ?? '';
  const lines = section.split('\n');
  const firstMove = lines.findIndex((line) => line.startsWith('| `'));
  const isCommon = (line: string) =>
    line.startsWith(`| ${asCode(RANDOM)}`) || /^\| [^`]*$/.test(line);
  return lines.filter((line, place) => place < firstMove || !isCommon(line));
}

function tableWordRows(): string[] {
  return TABLE_TERMS.map((term) => {
    const word = glossary()?.table[term][0] ?? term;
    const examples = term === 'random' ? [RANDOM, word] : [word];
    return rowOf(examples.map(asCode).join(', '), t(`typing.word.${term}`));
  });
}

/** What can be typed in the game of this rules page, as Markdown. An exercise takes only moves. */
export function typingHelp(rules: string, isExercise: boolean): string {
  return [
    ...gameMovesIn(rules),
    `## ${t('typing.any-game')}`,
    rowOf(t('typing.words'), t('typing.meaning')),
    rowOf('-', '-'),
    ...(isExercise ? [] : tableWordRows()),
    rowOf(asCode(glossary()?.help[0] ?? HELP), t('typing.word.help')),
  ].join('\n');
}
