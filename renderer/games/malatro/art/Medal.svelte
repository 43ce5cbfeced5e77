<!-- @component A piece's picture on a brass disc. It fills the width it is given. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  const { art }: { art: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="46" />
  <Icon name={art} x="-31" y="-31" width="62" height="62" />
</svg>

<style>
  svg {
    color: #fff3d0;
  }

  circle {
    fill: var(--enamel, #55307a);
    stroke: #e3b85f;
    stroke-width: 7;
  }
</style>
