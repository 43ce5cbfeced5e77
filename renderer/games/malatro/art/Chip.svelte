<!-- @component A casino chip that stands for a blind. It fills the width it is given. -->
<script lang="ts">
  import type { Blind } from '../../../../shared/games/malatro/pieces.ts';
  import Icon from '../../../ui/Icon.svelte';

  const LOOKS = {
    small: { colour: 'var(--chips)', art: 'game-icons:clover' },
    big: { colour: '#b86a0c', art: 'game-icons:crown' },
    boss: { colour: 'var(--mult)', art: 'game-icons:horned-skull' },
  };

  const { kind, art }: { kind: Blind['kind']; art?: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="49" style:fill={LOOKS[kind].colour} />
  <circle class="notches" r="43" pathLength="16" />
  <circle class="centre" r="33" />
  <Icon name={art ?? LOOKS[kind].art} x="-24" y="-24" width="48" height="48" />
</svg>

<style>
  svg {
    color: #fffaea;
  }

  .notches {
    fill: none;
    stroke: currentcolor;
    stroke-dasharray: 0.7 1.3;
    stroke-width: 11;
  }

  .centre {
    fill: rgb(0 0 0 / 0.35);
    stroke: rgb(255 255 255 / 0.6);
    stroke-width: 1.5;
  }
</style>
