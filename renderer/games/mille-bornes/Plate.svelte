<!-- @component Whose car it is, how far it has come and how it is doing. -->
<script lang="ts">
  import type { Car } from '../../../shared/games/mille-bornes/types.ts';
  import { t } from '../../../shared/words/index.ts';
  import { phrase } from '../../../shared/words/messages.ts';
  import Rich from '../../ui/Rich.svelte';
  import { carColour } from './art/palette.ts';
  import { conditionOf } from './words/table.ts';

  interface Props {
    isOwn: boolean;
    car: Car;
    hasTurn: boolean;
  }

  const { isOwn, car, hasTurn }: Props = $props();
</script>

<div class="plate" style:background-color={carColour(isOwn)}>
  <h2>
    {#if hasTurn}<span class="pointer">
        <span class="for-readers">{t('common.to-play')}</span>
      </span>{/if}
    {t('mille-bornes.seat', { you: isOwn })}
  </h2>
  <p class="miles"><Rich words={phrase('mille-bornes.miles', { miles: car.miles })} /></p>
  <p class={['condition', { rolling: car.rolling }]}>{conditionOf(car)}</p>
</div>

<style>
  .plate {
    display: grid;
    align-content: space-evenly;
    justify-items: center;
    border-radius: calc(var(--u) * 1.2);
    outline: calc(var(--u) * 0.25) solid #fffaeb;
    outline-offset: calc(var(--u) * -0.75);
    padding-block: calc(var(--u) * 0.8);
    color: #fffaeb;
    white-space: nowrap;
  }

  h2 {
    display: flex;
    gap: 0.25em;
    align-items: center;
    font-size: 1.05em;
  }

  .pointer {
    width: 0.55em;
    height: 0.7em;
    background: #ffd970;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }

  .miles {
    line-height: 1;
    text-align: center;
  }

  .miles :global(b) {
    display: block;
    font: 800 2.1em / 0.9 var(--display-font);
  }

  .condition {
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0 0.55em 0 0.45em;
    border-radius: 1em;
    background: #fffaeb;
    color: #a5161c;
    font-size: 0.9em;
    font-weight: 800;
  }

  .condition::before {
    content: '';
    width: 0.7em;
    height: 0.7em;
    background: currentcolor;
  }

  .rolling {
    color: #125c33;
  }

  .rolling::before {
    border-radius: 50%;
  }
</style>
