<!-- @component A traffic light or a speed sign, filling a square of 100 around the origin. -->
<script lang="ts">
  import { INK } from './palette.ts';

  const LAMPS = [
    { y: -29, colour: '#ff4136', means: 'stop' },
    { y: 0, colour: INK.gold, means: null },
    { y: 29, colour: '#35dd7a', means: 'roll' },
  ];

  const { shows }: { shows: 'lights' | 'stop' | 'roll' | 'speed-limit' | 'end-of-limit' } =
    $props();

  const isRed = $derived(shows === 'speed-limit');
</script>

{#if shows === 'lights' || shows === 'stop' || shows === 'roll'}
  <path
    d="M-33-42h66L20-25v12h13L20 4v12h13L20 33h-40l-13-17h13V4l-13-17h13v-12z"
    fill={INK.navy}
  />
  <rect x="-21" y="-50" width="42" height="100" rx="11" fill={INK.navy} />
  {#each LAMPS as { y, colour, means } (y)}
    {#if means === shows}
      <circle cy={y} r="15" fill={colour} stroke={INK.cream} stroke-width="3" />
    {:else}
      <circle cy={y} r="11" fill={shows === 'lights' ? colour : '#46557a'} />
    {/if}
  {/each}
{:else}
  <circle
    r={isRed ? 42 : 46}
    fill="#fff"
    stroke={isRed ? INK.red : INK.navy}
    stroke-width={isRed ? 14 : 5}
  />
  <text y="16" fill={isRed ? INK.navy : '#737d94'}>50</text>
  {#if !isRed}<path d="M-33 33L33-33" stroke={INK.navy} stroke-width="10" />{/if}
{/if}

<style>
  text {
    font: 800 45px var(--display-font);
    text-anchor: middle;
  }
</style>
