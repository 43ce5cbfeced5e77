<!-- @component A label, its figure and what it covers, for use inside a <dl>. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    caption: string;
    large?: boolean;
  }

  const { label, value, caption, large = false }: Props = $props();
</script>

<div>
  <dt>{label}</dt>
  <!-- The record's benchmark stops its clock when this is painted. -->
  <dd class={['value', { large }]} elementtiming="ready">{value}</dd>
  <dd class="caption">{caption}</dd>
</div>

<style>
  /* Inline, so that copied text reads "Played 3" on one line. */
  dt,
  .value {
    display: inline-block;
    width: 100%;
    user-select: text;
  }

  dt {
    font-weight: 700;
  }

  .value {
    color: var(--accent);
    font-family: var(--display-font);
    font-size: 1.7rem;
    font-weight: 650;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .large {
    font-size: min(2.8rem, 5vw);
  }
</style>
