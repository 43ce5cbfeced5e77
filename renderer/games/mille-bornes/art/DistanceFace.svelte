<script lang="ts" module>
  import { INK } from './palette.ts';

  const LOOKS = {
    '25': { cap: '#b9770e', traveller: 'game-icons:snail' },
    '50': { cap: '#17808a', traveller: 'game-icons:duck' },
    '75': { cap: '#7a3f94', traveller: 'game-icons:rabbit' },
    '100': { cap: INK.blue, traveller: 'game-icons:cycling' },
    '200': { cap: INK.red, traveller: 'game-icons:race-car' },
  };
</script>

<script lang="ts">
  import type { Distance } from '../../../../shared/games/mille-bornes/cards.ts';
  import { t } from '../../../../shared/words/index.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Milestone from './Milestone.svelte';

  const { card }: { card: Distance } = $props();

  const { cap, traveller } = $derived(LOOKS[card]);
  const size = $derived(card === '200' ? 124 : 72);
</script>

<rect x="10" y="10" width="230" height="330" rx="11" fill={INK.sky} />
<circle cx="198" cy="54" r="28" fill={INK.gold} />
<path d="M24 62a14 14 0 0116-19 19 19 0 0136 2 10 10 0 013 17z" fill="#fff" />
<path d="M10 215q60-45 120-10t110-15v110H10z" fill="#9cc487" />
<path d="M10 280q110-35 230-8v57a11 11 0 01-11 11H21a11 11 0 01-11-11z" fill="#55965a" />
<g transform="translate(20 50) scale(1.05)">
  <Milestone figure={card} {cap} />
  <Icon
    name={traveller}
    color={INK.cream}
    x={100 - size / 2}
    y={(card === '200' ? 64 : 56) - size / 2}
    width={size}
    height={size}
  />
  <text x="100" y="226" fill={INK.navy}>{t('mille-bornes.unit')}</text>
</g>

<style>
  text {
    font: 800 38px var(--text-font);
    text-anchor: middle;
  }
</style>
