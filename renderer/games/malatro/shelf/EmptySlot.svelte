<!-- @component The outline of a place for a joker or a charm. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  const { art }: { art: string } = $props();
</script>

<span><Icon name={art} /></span>

<style>
  span {
    display: grid;
    align-content: center;
    width: var(--card-width);
    height: var(--slot-height, calc(var(--card-width) * 1.4));
    padding: calc(var(--card-width) * 0.22);
    border: 1px dashed var(--plum-edge);
    border-radius: var(--slot-corners, calc(var(--card-width) * 0.08));
    background: rgb(0 0 0 / 0.16);
    color: rgb(255 255 255 / 0.1);
  }
</style>
