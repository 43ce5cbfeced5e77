// Larger tables and styles. The two-player figures are in ../mille-bornes.
import { printStrength } from './strength.ts';
import { printStyles } from './styles.ts';

const QUICK_SHARE = 1 / 20;

export async function run({ quick }) {
  const share = quick ? QUICK_SHARE : 1;
  await printStrength(share);
  await printStyles(share);
}
