<!-- @component Whether a car is rolling, or what holds it up. -->
<script lang="ts">
  import type { Car } from '../../../shared/games/mille-bornes/types.ts';
  import { conditionOf } from './words/table.ts';

  const { car }: { car: Car } = $props();
</script>

<p class={{ rolling: car.rolling }}>{conditionOf(car)}</p>

<style>
  p {
    display: flex;
    gap: 0.35em;
    align-items: center;
    width: fit-content;
    padding: 0 0.55em 0 0.45em;
    border-radius: 1em;
    background: #fffaeb;
    color: #a5161c;
    font-size: 0.9em;
    font-weight: 800;
    white-space: nowrap;
  }

  p::before {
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
