// A made-up language: English in other letters, with every word 40% longer.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Language } from './messages.ts';

const LETTERS = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž';
const GROWTH = 0.4;

function stretchWord(word: string): string {
  const longer = word + word.slice(word.length - Math.round(word.length * GROWTH)).toLowerCase();
  return longer.replace(/[a-z]/gi, (letter) => {
    const other = LETTERS.charAt(parseInt(letter, 36) - 10);
    return letter === letter.toLowerCase() ? other : other.toUpperCase();
  });
}

function stretch(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (element.type === TYPE.literal)
      element.value = element.value.replace(/[a-z]+/gi, stretchWord);
    if ('children' in element) stretch(element.children);
    if ('options' in element) Object.values(element.options).forEach(({ value }) => stretch(value));
  }
}

function stretchMessage(message: string): string {
  const elements = parse(message);
  stretch(elements);
  return printAST(elements);
}

export function stretched(english: Language): Language {
  const entries = Object.entries(english.messages).map(([key, text]) => [
    key,
    stretchMessage(text),
  ]);
  // Greek has English's plurals, and writes its lists and months without a Latin letter.
  return { ...english, locale: 'el', messages: Object.fromEntries(entries) };
}
