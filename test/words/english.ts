// Tests and benchmarks word things in English unless they choose otherwise.
import { useLanguage } from '../../shared/words/index.ts';

await useLanguage('en');
