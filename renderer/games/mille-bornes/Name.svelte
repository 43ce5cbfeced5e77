<!-- @component A name on one line, cut short if it must be. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<bdi title={name}>{name}</bdi>

<style>
  bdi {
    display: block;
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
