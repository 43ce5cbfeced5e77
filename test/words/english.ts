// Tests and benchmarks word things in English unless they choose otherwise.
import '../../electron/games/index.ts';
import { useLanguage } from '../../shared/words/index.ts';

await useLanguage('en');
