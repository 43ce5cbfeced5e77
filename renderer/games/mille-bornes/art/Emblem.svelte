<!-- @component The badge that a hazard, its remedy and its safety share: 100 across, on the origin. -->
<script lang="ts" module>
  const ICONS = {
    accident: 'game-icons:steering-wheel',
    'flat-tire': 'game-icons:car-wheel',
    'out-of-gas': 'game-icons:gas-pump',
  };
</script>

<script lang="ts">
  import type { Hazard } from '../../../../shared/games/mille-bornes/cards.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Signal from './Signal.svelte';

  const { family }: { family: Hazard } = $props();
</script>

{#if family === 'stop' || family === 'speed-limit'}
  <Signal shows={family === 'stop' ? 'lights' : family} />
{:else}
  <Icon name={ICONS[family]} x="-50" y="-50" width="100" height="100" />
{/if}
