<script lang="ts">
  import Face from './art/Face.svelte';
  import Landscape from './art/Landscape.svelte';
  import { INK } from './art/palette.ts';
  import Roadster from './art/Roadster.svelte';

  const CARDS = ['flat-tire', 'driving-ace', 'roll', '200'];
</script>

<div class="country"><Landscape /></div>
<div class="road"></div>
{#each CARDS as card, index (card)}
  <div class="card" style:--place={index - 1.5}><Face {card} /></div>
{/each}
<svg viewBox="0 0 250 62">
  <Roadster colour={INK.red} />
  <g transform="translate(118 9)"><Roadster colour={INK.blue} /></g>
</svg>

<style>
  div,
  svg {
    position: absolute;
  }

  .country {
    inset: 0 0 16%;
    color-scheme: light;
  }

  .road {
    inset: 84% 0 0;
    border-top: 1cqh solid #fffaeb;
    background: #4b5268;
  }

  .card {
    --card-width: min(28cqw, 36cqh);
    top: 36%;
    left: 50%;
    translate: -50% -50%;
    rotate: calc(var(--place) * 13deg);
    transform-origin: 50% 260%;
  }

  svg {
    bottom: 3%;
    left: 50%;
    width: min(90cqw, 100cqh);
    translate: -50%;
  }
</style>
